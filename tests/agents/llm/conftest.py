from contextlib import ExitStack

import pytest

from pytest_fmu_mt.agents import make_provider
from pytest_fmu_mt.agents.llm import client, online
from pytest_fmu_mt.settings import Settings
from tests.support.llm_server import LlmServer


@pytest.fixture
def serve(monkeypatch):
    """Start a server, and point the environment at it."""
    monkeypatch.setattr(client, "PAUSES", (0.001,) * len(client.PAUSES))
    monkeypatch.setattr("openai._base_client.INITIAL_RETRY_DELAY", 0.001)
    with ExitStack() as stack:
        yield lambda answer, **options: stack.enter_context(LlmServer(answer, **options)).use(monkeypatch)


@pytest.fixture
def provider(tmp_path, monkeypatch):
    """Make a provider; all those of one test share a cache. Start the server first."""
    monkeypatch.setattr(online, "REQUIREMENTS_PER_CALL", 8)  # so that a short list makes several calls
    return lambda **settings: make_provider(Settings(provider="openai", output_dir=tmp_path, **settings), tmp_path)
