"""A real llama.cpp server. FMU_MT_LLAMA_SERVER names `llama-server`; FMU_MT_GGUF, SmolLM2-135M-Instruct as GGUF."""

import os
import socket
import subprocess
import time
import urllib.request
from contextlib import suppress
from pathlib import Path

import pytest

from pytest_fmu_mt.agents.llm.client import TooLong
from pytest_fmu_mt.store.mr_file import read_mr
from tests.support.llm_answers import TANK, cover

SERVER, GGUF = os.environ.get("FMU_MT_LLAMA_SERVER"), os.environ.get("FMU_MT_GGUF")
pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not (SERVER and GGUF), reason="set FMU_MT_LLAMA_SERVER and FMU_MT_GGUF"),
]


@pytest.fixture(scope="module")
def llama_url():
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [SERVER, "-m", GGUF, "--host", "127.0.0.1", "--port", str(port), "-c", "2048", "-np", "1", "-t", "1"]
    with subprocess.Popen([*command, "--temp", "0"], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as server:
        try:
            wait_until_healthy(server, f"http://127.0.0.1:{port}/health")
            yield f"http://127.0.0.1:{port}/v1"
        finally:
            server.kill()


def wait_until_healthy(server, url):
    deadline = time.monotonic() + 120
    while server.poll() is None and time.monotonic() < deadline:
        with suppress(OSError), urllib.request.urlopen(url):
            return
        time.sleep(0.2)
    pytest.fail("llama-server did not start")


@pytest.fixture(autouse=True)
def use_llama(llama_url, monkeypatch):
    monkeypatch.setenv("OPENAI_BASE_URL", llama_url)
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)


def test_a_tiny_model_keeps_to_the_schema(provider):
    llm = provider(small_model=True)
    answer = llm.propose(*cover(2))
    for relation in answer.relations:
        read_mr({"id": "MR", **relation}, TANK)
    assert sorted([*(mr["requirements"][0] for mr in answer.relations), *answer.unsure]) == ["R-1", "R-2"]
    assert llm.usage["mr_generator"].calls == 2
    assert llm.usage["mr_generator"].output_tokens > 20
    assert Path(GGUF).stem in llm.origin["model"]


def test_the_full_prompt_is_reported_as_too_long_for_its_context(provider):
    with pytest.raises(TooLong, match="too long"):
        provider().propose(*cover())
