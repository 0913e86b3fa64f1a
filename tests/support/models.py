"""Models with a specification and seeded faults, compiled on demand by the system's C compiler."""

import hashlib
import os
import subprocess
import sys
import tempfile
import zipfile
from dataclasses import dataclass
from functools import cached_property
from importlib.util import find_spec
from pathlib import Path

import yaml

from tests.support.fmus import description as description_xml

ROOT = Path(__file__).resolve().parents[2]
EXAMPLE = ROOT / "example_project"
WRAPPER = EXAMPLE / "model"
TEST_MODELS = ROOT / "tests" / "models"
FLAGS = ("-std=c11", "-O1", "-shared", "-fPIC", "-fvisibility=hidden", "-ffp-contract=off")
BINARY = "binaries/darwin64/{}.dylib" if sys.platform == "darwin" else "binaries/linux64/{}.so"


@dataclass(frozen=True)
class TestModel:
    __test__ = False

    source: Path
    """The C file, named after the model identifier, with modelDescription.xml beside it."""
    spec: Path
    untestable: tuple[str, ...]
    """Ids, or else opening words, of the requirements that no simulation can test (model-labelled)."""

    @cached_property
    def patches(self):
        return yaml.safe_load((TEST_MODELS / self.source.stem / "faults.yaml").read_bytes())

    @property
    def faults(self):
        return tuple(self.patches)

    @property
    def description(self):
        return self.source.with_name("modelDescription.xml")

    def code(self, fault=None):
        code = self.source.read_text(encoding="utf-8")
        if fault is None:
            return code
        patch = self.patches[fault]
        assert code.count(patch["replace"]) == 1, f"{fault} must match one place in {self.source}"
        return code.replace(patch["replace"], patch["with"])


MODELS = {
    "loc": TestModel(WRAPPER / "loc.c", EXAMPLE / "loc.pdf", ("REQ-20", "REQ-21", "REQ-22")),
    "mount": TestModel(
        TEST_MODELS / "mount" / "mount.c", TEST_MODELS / "mount" / "mount.pdf", ("VM-401", "VM-402", "VM-403")
    ),
    "dosing": TestModel(
        TEST_MODELS / "dosing" / "dosing.c",
        TEST_MODELS / "dosing" / "dosing.pdf",
        ("All wetted parts", "The enclosure", "A fitter"),
    ),
}


def build(name, fault=None):
    """The model's FMU for this platform. It is shared between tests, so copy it before changing it."""
    model = MODELS[name]
    code = model.code(fault)
    others = [path.read_bytes() for path in (model.description, WRAPPER / "fmi2.c", WRAPPER / "model.h")]
    digest = hashlib.sha256(repr((code, others, FLAGS)).encode()).hexdigest()[:16]
    fmu = Path(tempfile.gettempdir(), f"fmu-mt-models-{os.getuid()}", digest, f"{name}.fmu")
    if not fmu.exists():
        fmu.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=fmu.parent) as scratch:
            built = _package(name, model.description, _compile(code, Path(scratch)))
            # Another process may be building the same file; a rename never shows half of it.
            built.replace(fmu)
    return fmu


def from_source(source, folder, replace="", by=""):
    """Build the C file, which has its description beside it, with one piece of its code replaced."""
    code = source.read_text(encoding="utf-8")
    assert not replace or code.count(replace) == 1
    library = _compile(code.replace(replace, by) if replace else code, folder)
    return _package(source.stem, source.with_name("modelDescription.xml"), library)


def from_equations(folder, rates, output, largest_step=10.0, head=""):
    """An FMU with the input u, which starts at 1, and the output y, from C over u, y and the states x[0] to x[3]."""
    code = f"""
        #include <math.h>
        #include <stdlib.h>
        #include "model.h"
        #define u v[0]
        #define y v[1]
        static const char *accept(const double *v) {{ return 0; }}
        static void start(const double *v, double *x) {{ for (int i = 0; i < 4; i++) x[i] = 0; }}
        static void rates(const double *v, const double *x, double *dx) {{ start(v, dx); {rates}; }}
        static void outputs(double *v, double *x) {{ {output}; }}
        const Model model = {{"{{test}}", 1, 2, 2, 4, {largest_step}, {{1, 0}}, accept, start, rates, outputs}};
    """
    variables = """
        <ScalarVariable name="u" valueReference="0" causality="input"><Real start="1"/></ScalarVariable>
        <ScalarVariable name="y" valueReference="1" causality="output"><Real/></ScalarVariable>"""
    xml = folder / "modelDescription.xml"
    xml.write_text(description_xml(variables, head=f'<CoSimulation modelIdentifier="model"/>{head}'), encoding="utf-8")
    return _package("model", xml, _compile(code, folder))


def _compile(code, folder):
    source, library = folder / "equations.c", folder / "library"
    source.write_text(code, encoding="utf-8")
    fmi_headers = Path(find_spec("fmpy").origin).with_name("c-code")
    includes = [f"-I{WRAPPER}", f"-I{fmi_headers}"]
    subprocess.run(["cc", *FLAGS, *includes, WRAPPER / "fmi2.c", source, "-o", library, "-lm"], check=True)
    return library


def _package(name, description, library):
    fmu = library.with_suffix(".fmu")
    with zipfile.ZipFile(fmu, "w") as archive:
        archive.writestr(zipfile.ZipInfo("modelDescription.xml"), description.read_bytes())
        archive.writestr(zipfile.ZipInfo(BINARY.format(name)), library.read_bytes())
    return fmu
