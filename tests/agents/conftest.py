import pytest

from pytest_fmu_mt.engine import Bench
from pytest_fmu_mt.fmu import open_fmu
from tests.support.generation import Project
from tests.support.models import build


@pytest.fixture(scope="session")
def cooler_bench():
    """Shared, so that each probe is simulated once."""
    with Bench(open_fmu(build("loc"))) as bench:
        yield bench


@pytest.fixture
def cooler_project(tmp_path, cooler_bench):
    return Project(tmp_path, cooler_bench)
