"""The committed example_project/loc.fmu."""

import zipfile

import numpy as np
import pytest

from tests.models.loc.claims import NOMINAL, RANGES, SIGNALS
from tests.support.models import EXAMPLE, MODELS, build
from tests.support.sweeps import open_rig, square_waves

COMMITTED = EXAMPLE / "loc.fmu"


def test_holds_the_committed_description_and_a_binary_for_each_platform():
    with zipfile.ZipFile(COMMITTED) as archive:
        assert archive.read("modelDescription.xml") == MODELS["loc"].description.read_bytes()
        assert archive.read("binaries/linux64/loc.so").startswith(b"\x7fELF")
        assert archive.read("binaries/win64/loc.dll").startswith(b"MZ")
        assert archive.read("binaries/darwin64/loc.dylib").startswith(b"\xca\xfe\xba\xbe\0\0\0\2")


def test_gives_the_results_of_the_committed_source():
    waves = square_waves(RANGES, 40, 1000, seed=1)
    with open_rig(COMMITTED, SIGNALS) as committed, open_rig(build("loc"), SIGNALS) as fresh:
        expected = fresh.run(NOMINAL, 1000, 1, **waves)
        for key, series in committed.run(NOMINAL, 1000, 1, **waves).items():
            assert series == pytest.approx(expected[key], abs=1e-10)


def test_conserves_energy():
    """Between two equal steady states, the water carries off exactly the heat that the engine gave."""
    step, rows = 0.1, 3000
    waves = square_waves(RANGES, 400, rows, seed=2)
    inputs = {name: np.append(wave, np.full(3 * rows, NOMINAL[name])) for name, wave in waves.items()}
    with open_rig(COMMITTED, SIGNALS) as rig:
        outlet = rig.run(NOMINAL, 4 * rows, step, wait=2000, **inputs)["outlet"]
    given = 100 + 300 * inputs["load"]
    carried_off = 4.18 * inputs["flow"] * ((outlet[1:] + outlet[:-1]) / 2 - inputs["water"])
    assert carried_off.sum() == pytest.approx(given.sum(), rel=1e-4)
