import importlib
import os
import pkgutil

import pytest
from hypothesis import settings

import pytest_fmu_mt
from tests.support.project import Project

# pytester unloads what a run imported, while the parent package keeps it. Two copies of a class would then meet.
for module in pkgutil.walk_packages(pytest_fmu_mt.__path__, "pytest_fmu_mt."):
    if not module.name.endswith("__main__"):
        importlib.import_module(module.name)

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _own_environment(monkeypatch):
    """No test may reach the developer's LLM account, or write to the workflow that runs it."""
    for name in list(os.environ):
        if name == "CI" or name.startswith(("OPENAI_", "AZURE_OPENAI_", "GITHUB_")):
            monkeypatch.delenv(name)


@pytest.fixture
def project(pytester, monkeypatch):
    """A user's repository with the example's FMU in it."""
    return Project(pytester, monkeypatch)
