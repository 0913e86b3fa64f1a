import subprocess

import pytest

from pytest_fmu_mt.errors import SimulationError
from pytest_fmu_mt.fmu.platforms import NATIVE
from pytest_fmu_mt.model.runs import Plan
from tests.support import fmus
from tests.support.systems import component, simulate, write_ssd

MODEL = """
double answer(void);
void *fmi2Instantiate() { return ""; }
int fmi2GetReal(void *m, void *references, long count, double *values) { *values = answer(); return 0; }
#define OK(name) int fmi2##name() { return 0; }
OK(SetupExperiment) OK(EnterInitializationMode) OK(ExitInitializationMode) OK(DoStep)
"""
OUTPUT = '<ScalarVariable name="y" valueReference="0" causality="output"><Real/></ScalarVariable>'
MAIN = '<SourceFileSet><SourceFile name="model.c"/></SourceFileSet>'


@pytest.fixture
def answer(tmp_path, simulator_for, monkeypatch):
    monkeypatch.setenv("FMU_MT_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("FMU_MT_LOOP", "python")

    def run(entries, *configurations):
        entries = {"modelDescription.xml": fmus.description(OUTPUT), "sources/model.c": MODEL, **entries}
        if configurations:
            listed = "".join(
                f'<BuildConfiguration modelIdentifier="model">{c}</BuildConfiguration>' for c in configurations
            )
            entries["sources/buildDescription.xml"] = f"<fmiBuildDescription>{listed}</fmiBuildDescription>"
        return simulator_for(fmus.pack(tmp_path / "m.fmu", entries)).run(Plan(1, 1, ("y",)))["y"][-1]

    return run


def test_headers_are_found_in_any_folder_and_hide_none_of_the_systems(answer):
    code = '#include <math.h>\n#include "a.h"\n#include "util/b.h"\n#include "part.c"\n'
    entries = {
        "sources/all_of_it.c": code,
        "sources/part.c": "double answer(void) { return sqrt(A + B); }",
        "sources/lib/deep/a.h": "#define A 4",
        "sources/include/util/b.h": "#define B 5",
        "sources/include/util/math.h": "#error not the system's",
    }
    assert answer(entries) == 3


def test_each_set_of_files_has_its_own_options(answer):
    entries = {
        "sources/a.c": "int b(void); double answer(void) { return N + b(); }",
        "sources/b.c": "int b(void) { return N * ((char)-1 > 0); }",
    }
    file_set = '<SourceFileSet compiler="{}" compilerOptions="{}"><SourceFile name="{}"/></SourceFileSet>'.format
    for_windows = file_set("VisualC", "/Od", "absent.c")
    own = file_set("gcc", "-c -Werror -DN=1", "a.c") + file_set("gcc", "-funsigned-char '-DN=(4 * 5)'", "b.c") + MAIN
    assert answer(entries, for_windows, own) == 21


@pytest.mark.parametrize("kind", ["static", "shared", "external"])
def test_libraries_are_linked(tmp_path, answer, monkeypatch, kind):
    (tmp_path / "a.c").write_text("double answer(void) { return 7; }")
    name = f"libvendor{NATIVE.suffix}" if kind == "shared" else "libvendor.a"
    build = f"cc -shared -fPIC a.c -o {name}" if kind == "shared" else f"cc -c -fPIC a.c && ar rc {name} a.o"
    subprocess.run(build, shell=True, cwd=tmp_path, check=True)
    if is_external := kind == "external":
        monkeypatch.setenv("LIBRARY_PATH", str(tmp_path))
    entries = {} if is_external else {f"binaries/{NATIVE.folders[0]}/{name}": (tmp_path / name).read_bytes()}
    assert answer(entries, f'{MAIN}<Library name="vendor" external="{str(is_external).lower()}"/>') == 7


def test_two_components_do_not_share_the_library_that_their_source_is_linked_with(tmp_path, answer):
    (tmp_path / "a.c").write_text("double answer(void) { static int calls; return ++calls; }")
    name = f"libvendor{NATIVE.suffix}"
    subprocess.run(["cc", "-shared", "-fPIC", "a.c", "-o", name], cwd=tmp_path, check=True)
    alone = answer(
        {f"binaries/{NATIVE.folders[0]}/{name}": (tmp_path / name).read_bytes()}, f'{MAIN}<Library name="vendor"/>'
    )
    system = write_ssd(tmp_path / "s.ssd", [component(each, "m.fmu") for each in "ab"])
    assert simulate(system, "a.y", "b.y", steps=1) == [[1, alone]] * 2


def test_the_compilers_first_error_leads_the_message(answer):
    code = "vendor_real first;\n" + "".join(f"int later{n} = unknown{n};\n" for n in range(40))
    with pytest.raises(SimulationError, match=r"^the FMU's source could not be compiled: .*a.c:1:.*vendor_real"):
        answer({"sources/a.c": code})
