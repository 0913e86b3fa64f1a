"""The FMI behaviour that the models' descriptions promise."""

from importlib import import_module

import numpy as np
import pytest
from fmpy import read_model_description
from fmpy.fmi1 import FMICallException

from tests.models.loc.claims import NOMINAL, SIGNALS
from tests.support.models import MODELS, build
from tests.support.sweeps import open_rig


@pytest.mark.parametrize("name", MODELS)
def test_declared_starts_are_those_of_the_binary(name):
    variables = [v for v in read_model_description(build(name)).modelVariables if v.start is not None]
    declared = [float({"true": 1, "false": 0}.get(v.start, v.start)) for v in variables]
    with open_rig(build(name), {}) as rig:
        assert rig.slave.getReal([v.valueReference for v in variables]) == declared


@pytest.mark.parametrize("name", MODELS)
def test_results_hardly_depend_on_the_communication_step(name):
    document = import_module(f"tests.models.{name}.claims")
    with open_rig(build(name), document.SIGNALS) as rig:
        coarse = rig.run(document.NOMINAL, 20, 7 * document.STEP)
        fine = rig.run(document.NOMINAL, 20 * 140, document.STEP / 20)
    for key, series in coarse.items():
        assert series == pytest.approx(fine[key][::140], abs=1e-4 * np.abs(series).max())


def test_saved_state_is_restored():
    with open_rig(build("loc"), SIGNALS) as rig:
        rig.run(NOMINAL, 40, 1)
        saved, everything = rig.slave.getFMUState(), range(8)
        rig.slave.doStep(40, 10)
        expected = rig.slave.getReal(everything)
        rig.slave.setReal([2], [1.0])
        rig.slave.doStep(50, 10)
        rig.slave.setFMUState(saved)
        rig.slave.freeFMUState(saved)
        rig.slave.doStep(40, 10)
        assert rig.slave.getReal(everything) == expected


def test_unphysical_parameter_is_refused():
    with open_rig(build("loc"), {"mass": ("mass_oil_sump", 1, 0)}) as rig, pytest.raises(FMICallException):
        rig.run({"mass": 0}, 1, 1)
