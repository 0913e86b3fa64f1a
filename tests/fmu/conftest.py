import pytest

from pytest_fmu_mt.fmu import Simulator, open_fmu
from tests.support import fmus


@pytest.fixture
def use_loop(monkeypatch):
    """Select one of the four ways to run a co-simulation FMU, and return the target to build it for."""

    def select(name):
        monkeypatch.setenv("FMU_MT_LOOP", "python" if name in ("fork", "spawn") else "c")
        monkeypatch.setenv("FMU_MT_START", name)
        return "windows" if name == "wine" else "native"

    return select


@pytest.fixture(params=["c", "fork", "spawn", pytest.param("wine", marks=fmus.needs_wine)])
def target(request, use_loop):
    return use_loop(request.param)


@pytest.fixture(params=[2, 3], ids=["fmi2", "fmi3"])
def fmi(request):
    return request.param


@pytest.fixture
def simulator_for():
    simulators = []

    def start(path, timeout=30, **options):
        simulators.append(Simulator(open_fmu(path), timeout, **options))
        return simulators[-1]

    yield start
    for simulator in simulators:
        simulator.close()
