import hashlib
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from pytest_fmu_mt.errors import SimulationError
from pytest_fmu_mt.fmu.hosts import C_HOST
from pytest_fmu_mt.model.runs import Plan
from tests.support import fmus

PLAN = Plan(1, 50, ("y",))
PYTHON_MODEL = """
from {package} import {slave}, {slave_causality} as Causality, {real} as Real

class Tank({slave}):
    def __init__(self, **options):
        super().__init__(**options)
        self.inflow = self.level = 0.0
        self.register_variable(Real("inflow", causality=Causality.input))
        self.register_variable(Real("level", causality=Causality.output))

    def do_step(self, time, size):
        if self.inflow < 0:
            raise ValueError("the tank cannot drain")
        self.level += size * self.inflow
        return True
"""


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("FMU_MT_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def final(simulator):
    return simulator.run(PLAN)["y"][-1]


def load_error(simulator):
    with pytest.raises(SimulationError) as caught:
        simulator.run(PLAN)
    assert caught.value.cause == "load"
    return str(caught.value)


def edited(path, edit):
    return fmus.pack(path, dict(edit(name, data) for name, data in fmus.entries_of(path).items()))


def test_the_shipped_windows_host_was_built_from_the_shipped_source():
    recorded = dict(line.split()[::-1] for line in (C_HOST / "host.sha256").read_text().splitlines())
    assert {"host.exe", "stepping.c", "master.c", "windows.c", "job.h"} == set(recorded)
    actual = {name: hashlib.sha256((C_HOST / name).read_bytes()).hexdigest() for name in recorded}
    assert actual == recorded, "run build_windows.sh"


def test_racing_first_uses_leave_one_compiled_host(tmp_path, simulator_for, cache):
    simulators = [simulator_for(fmus.unruly(tmp_path)) for _ in range(3)]
    with ThreadPoolExecutor() as threads:
        assert list(threads.map(final, simulators)) == [2, 2, 2]
    assert [simulator.engine for simulator in simulators] == ["C loop"] * 3
    assert len(list(cache.iterdir())) == 1


def test_a_cache_that_cannot_be_written_is_done_without(tmp_path, simulator_for, cache):
    cache.write_text("a file in the way")
    simulator = simulator_for(fmus.unruly(tmp_path))
    assert (final(simulator), simulator.engine) == (2, "C loop")


@pytest.mark.parametrize(
    ("compiler", "reason"), [("absent", "no C compiler"), ("false", "the C compiler does not work")]
)
def test_the_python_loop_stands_in_for_a_compiler(tmp_path, simulator_for, cache, monkeypatch, compiler, reason):
    monkeypatch.setenv("CC", compiler)
    simulator = simulator_for(fmus.unruly(tmp_path))
    assert (final(simulator), simulator.engine) == (2, f"Python loop ({reason})")


@pytest.mark.parametrize("damage", [lambda p: p.write_bytes(p.read_bytes()[:-900]), lambda p: p.chmod(0o600)])
def test_a_damaged_host_is_built_again(tmp_path, simulator_for, cache, damage):
    with simulator_for(fmus.unruly(tmp_path)) as first:
        final(first)
    damage(next(cache.iterdir()))
    simulator = simulator_for(fmus.unruly(tmp_path))
    assert (final(simulator), simulator.engine) == (2, "C loop")
    assert "has been built again" in simulator.warnings[0]


def test_the_python_loop_stands_in_for_a_host_that_does_not_start(tmp_path, simulator_for, cache, monkeypatch):
    (tmp_path / "cross.sh").write_text('for last; do :; done; echo "for another processor" > "$last"')
    monkeypatch.setenv("CC", f"sh {tmp_path / 'cross.sh'}")
    simulator = simulator_for(fmus.unruly(tmp_path))
    assert (final(simulator), simulator.engine) == (2, "Python loop (the C loop does not start)")
    assert "the slower Python loop is used" in simulator.warnings[0]


def test_source_is_compiled_once(tmp_path, simulator_for, cache, monkeypatch, fmi):
    monkeypatch.setenv("FMU_MT_LOOP", "python")
    path = fmus.unruly(tmp_path, fmi, target="source")
    assert final(simulator_for(path)) == 2
    monkeypatch.setenv("CC", "false")
    simulator = simulator_for(path)
    assert final(simulator) == 2
    assert simulator.engine.endswith("compiled from source")


def test_source_that_does_not_compile_shows_why(tmp_path, simulator_for, cache):
    path = fmus.unruly(tmp_path, target="source")
    path = edited(path, lambda name, data: (name, b'#include "vendor.h"' if name.endswith(".c") else data))
    assert "vendor.h" in load_error(simulator_for(path))


def test_a_source_path_cannot_leave_the_fmu(tmp_path, simulator_for, cache):
    path = fmus.unruly(tmp_path, target="source")
    path = edited(path, lambda name, data: (name, data.replace(b'"model.c"', b'"../../model.c"')))
    assert "points outside the FMU" in load_error(simulator_for(path))


@pytest.mark.parametrize(
    ("entry", "remedy"),
    [
        ("binaries/win64/model.dll", "it has win64. To run it, install Wine"),
        ("binaries/win32/model.dll", "has only 32-bit binaries (win32), which are not supported; export it for 64"),
        ("sources/model.c", "it has source. To run it, install a C compiler"),
        ("readme.txt", "it has none at all"),
    ],
)
def test_a_missing_platform_says_what_to_install(tmp_path, simulator_for, monkeypatch, entry, remedy):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("CC", raising=False)
    simulator = simulator_for(fmus.pack(tmp_path / "m.fmu", {"modelDescription.xml": fmus.description(), entry: ""}))
    assert remedy in load_error(simulator)
    assert remedy in simulator.engine


def test_a_library_may_be_named_unlike_the_model(tmp_path, simulator_for):
    path = edited(fmus.unruly(tmp_path), lambda name, data: (name.replace("unruly", "export_v2"), data))
    assert final(simulator_for(path)) == 2


def test_a_missing_shared_library_is_named_and_a_bundled_one_found(tmp_path, simulator_for, target):
    compiler, name = (fmus.MINGW, "helper.dll") if target == "windows" else ("cc", "libhelper.so")
    (tmp_path / "helper.c").write_text("double helper(void) { return 2; }")
    subprocess.run([compiler, "-shared", "-fPIC", "helper.c", "-o", name], cwd=tmp_path, check=True)
    path = fmus.unruly(tmp_path, target=target, link=("-DNEEDS_HELPER", f"-L{tmp_path}", "-lhelper"))
    assert f"needs the shared library {name}" in load_error(simulator_for(path))
    entries = fmus.entries_of(path)
    folder = next(entry for entry in entries if entry.startswith("binaries/")).rpartition("/")[0]
    assert final(simulator_for(fmus.pack(path, entries | {f"{folder}/{name}": (tmp_path / name).read_bytes()}))) == 2


@pytest.mark.parametrize("loop", ["c", "fork"])
@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (b"\x7fELF", b"text", "cannot be loaded: .*invalid ELF header"),
        (b"fmi2DoStep", b"fmi2DoStop", "lacks the function fmi2DoStep"),
        (b'"{test}"', b'"other"', "could not be instantiated(.|\n)*wrong token other"),
    ],
)
def test_a_binary_that_does_not_fit_says_why(tmp_path, simulator_for, use_loop, loop, old, new, message):
    use_loop(loop)
    path = edited(fmus.unruly(tmp_path), lambda name, data: (name, data.replace(old, new)))
    with pytest.raises(SimulationError, match=message):
        simulator_for(path).run(PLAN)


@pytest.mark.parametrize(
    ("package", "prefix", "real"), [("pythonfmu", "Fmi2", "Real"), ("pythonfmu3", "Fmi3", "Float64")]
)
def test_a_model_written_in_python_gets_a_python_host(tmp_path, simulator_for, use_loop, package, prefix, real):
    names = {"package": package, "slave": f"{prefix}Slave", "slave_causality": f"{prefix}Causality", "real": real}
    (tmp_path / "tank.py").write_text(PYTHON_MODEL.format(**names))
    subprocess.run([sys.executable, "-m", package, "build", "-f", "tank.py"], cwd=tmp_path, check=True)
    for start in ("c", "spawn"):
        use_loop(start)
        simulator = simulator_for(tmp_path / "Tank.fmu")
        assert simulator.engine == "Python loop (the FMU is written in Python)"
        with pytest.raises(SimulationError, match="DoStep returned"):
            simulator.run(Plan(0.5, 3, ("level",), {"inflow": -1}))
        assert simulator.run(Plan(0.5, 3, ("level",), {"inflow": 2}))["level"].tolist() == [0, 1, 2, 3]
    broken = edited(
        tmp_path / "Tank.fmu", lambda name, data: (name, data.replace(b"class Tank", b"import steam\nclass Tank"))
    )
    with pytest.raises(SimulationError, match="No module named 'steam'"):
        simulator_for(broken).run(Plan(1, 1, ("level",)))


def test_opening_an_fmu_does_not_import_fmpy(tmp_path):
    code = (
        "import sys; from pytest_fmu_mt.fmu import *; Simulator(open_fmu(sys.argv[1]), 1).engine; print(*sys.modules)"
    )
    modules = subprocess.check_output([sys.executable, "-c", code, fmus.unruly(tmp_path)], text=True).split()
    assert "lxml" in modules
    assert "fmpy" not in modules
