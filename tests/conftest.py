import os

import pytest
from hypothesis import settings

from tests.support.project import Project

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
