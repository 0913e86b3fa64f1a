"""The habits of real servers, each imitated on loopback."""

import json
import time

import httpx2
import pytest

from pytest_fmu_mt.agents.llm import client
from pytest_fmu_mt.agents.llm.endpoint import find_endpoint
from pytest_fmu_mt.campaign.configuration import read_settings
from pytest_fmu_mt.errors import MtError
from tests.support.llm_answers import TANK, brief, cover, obliging, proposals, relation
from tests.support.llm_server import LlmServer, Response, completion, failure, script

PAUSES = client.PAUSES  # before a fixture shortens them
GOOD = json.dumps(proposals(relation("R-1")))
KEY = "0123456789abcdef"
V1 = "/openai/v1/chat/completions"
DATED = "/openai/deployments/mine/chat/completions?api-version=2024-10-21"


def choice(**parts):
    return Response({"choices": [parts]})


def refusing(effort, words):
    return lambda request: failure(400, words) if request.body.get("reasoning_effort") == effort else obliging(request)


@pytest.mark.parametrize(
    "words",
    [
        "Budget 0 is invalid. This model only works in thinking mode.",
        "Reasoning is mandatory for this endpoint and cannot be disabled.",
        "Unsupported value: 'none' is not supported with this model.",
    ],
)
def test_a_refused_effort_concerns_that_effort_of_that_model(serve, provider, words):
    server = serve(refusing("none", words))
    llm = provider()
    llm.extract(brief().documents, TANK)
    llm.propose(*cover())
    assert [request.body.get("reasoning_effort") for request in server.requests] == ["none", None, "medium"]
    assert not llm.warnings


def test_a_chosen_effort_that_is_refused_is_reported_even_from_the_cache(serve, provider):
    server = serve(refusing("xhigh", "reasoning_effort must be low, medium or high"))
    for _ in range(2):
        llm = provider(agent_efforts={"mr_generator": "xhigh"})
        llm.propose(*cover())
        [warning] = llm.warnings
        assert "--mt-agent-effort mr_generator=xhigh was refused" in warning
    assert server.calls == 2


@pytest.mark.parametrize(
    "busy",
    [
        Response({"error": {"code": 429, "message": "try again shortly"}}),
        Response({"error": {"code": "rate_limit_exceeded", "message": "slow down"}}),
        choice(finish_reason="error", error={"code": 502, "message": "upstream"}, message={"content": "{"}),
    ],
)
def test_a_passing_error_inside_status_200_is_retried(serve, provider, busy):
    server = serve(script(busy, GOOD))
    assert len(provider().propose(*cover()).relations) == 1
    assert server.requests[0].body == server.requests[1].body


@pytest.mark.parametrize(("code", "words"), [(402, "quota is used up"), (403, "HTTP 403.*flagged")])
def test_a_lasting_error_inside_status_200_is_named(serve, provider, code, words):
    server = serve(script(Response({"error": {"code": code, "message": "flagged"}})))
    with pytest.raises(MtError, match=words):
        provider().propose(*cover())
    assert server.calls == 1


def test_a_quota_per_minute_without_retry_after_is_waited_out(serve, provider, monkeypatch):
    slept = []
    serve(lambda request: GOOD if sum(slept) >= 60 else failure(429, "You exceeded your current quota"))
    monkeypatch.setattr(client, "PAUSES", PAUSES)
    monkeypatch.setattr(time, "sleep", slept.append)
    assert len(provider().propose(*cover()).relations) == 1


@pytest.mark.parametrize(("requirements", "context"), [(1, 2048), (40, 4096), (200, 3000)])
def test_a_prompt_that_was_cut_is_an_error(serve, provider, tmp_path, requirements, context):
    serve(script(completion(GOOD, tokens=(context, 10))))
    with pytest.raises(MtError, match=f"cut the prompt .* to {context:,} tokens"):
        provider().propose(brief(requirements), cover()[1])
    assert not list(tmp_path.rglob("*.json"))


def test_a_prompt_with_few_tokens_for_its_length_is_not_taken_for_cut(serve, provider):
    serve(lambda request: completion(GOOD, tokens=(len(request.system + request.user) // 5, 10)))
    assert len(provider().propose(*cover()).relations) == 1


def test_a_model_whose_server_ignores_the_schema_is_shown_it_from_then_on(serve, provider):
    server = serve(lambda request: obliging(request) if '"properties"' in request.system else "- MR 1: more inflow")
    llm = provider()
    assert [len(llm.propose(*cover(count)).relations) for count in (1, 2)] == [1, 2]
    assert server.calls == 3


@pytest.mark.parametrize(
    "message",
    [
        {"content": "", "reasoning_content": GOOD},
        {"content": None, "reasoning": f"Let me see. {GOOD}"},
        {"content": GOOD, "reasoning": json.dumps(proposals())},
        {
            "content": [
                {"type": "thinking", "thinking": []},
                *({"type": "text", "text": t} for t in (GOOD[:9], GOOD[9:])),
            ]
        },
    ],
)
def test_the_answer_is_found_where_the_server_puts_it(serve, provider, message):
    server = serve(script(choice(message=message)))
    assert (len(provider().propose(*cover()).relations), server.calls) == (1, 1)


@pytest.mark.parametrize("host", ["127.0.0.1", "localhost"])
def test_a_loopback_server_is_never_reached_through_a_proxy(serve, provider, monkeypatch, host):
    server = serve(obliging)
    monkeypatch.setenv("OPENAI_BASE_URL", server.url.replace("127.0.0.1", host))
    with LlmServer(script(GOOD)) as proxy:
        for name in ("http_proxy", "all_proxy", "no_proxy"):
            for spelling in (name, name.upper()):
                monkeypatch.setenv(spelling, "" if name == "no_proxy" else proxy.url.removesuffix("/v1"))
        provider().propose(*cover())
        assert (server.calls, proxy.calls) == (1, 0)
        httpx2.post(server.url, json={})  # any other client does take the proxy
        assert (server.calls, proxy.calls) == (1, 1)


@pytest.mark.parametrize(
    ("host", "local"),
    [("[::1]", True), ("127.0.1.1", True), ("0.0.0.0", True), ("LLM.localhost", True), ("localhost.example", False)],
)
def test_which_addresses_are_on_this_machine(monkeypatch, host, local):
    monkeypatch.setenv("OPENAI_BASE_URL", f"http://{host}:8080/v1")
    assert find_endpoint().on_this_machine is local


@pytest.mark.parametrize(
    ("pasted", "version", "variable", "path", "header"),
    [
        ("/", "", "API_KEY", V1, "authorization"),
        ("/openai", "", "API_KEY", V1, "authorization"),
        ("/openai/v1/", "2024-10-21", "AD_TOKEN", V1, "authorization"),
        ("/openai/", "2024-10-21", "API_KEY", DATED, "api-key"),
        (DATED, "", "API_KEY", DATED, "api-key"),
        (DATED, "", "AD_TOKEN", DATED, "authorization"),
    ],
)
def test_azure(serve, provider, monkeypatch, pasted, version, variable, path, header):
    server = serve(obliging)
    monkeypatch.delenv("OPENAI_BASE_URL")
    monkeypatch.setenv("AZURE_OPENAI_ENDPOINT", server.url.removesuffix("/v1") + pasted)
    monkeypatch.setenv(f"AZURE_OPENAI_{variable}", KEY)
    monkeypatch.setenv("OPENAI_API_VERSION", version)
    provider(model="mine").propose(*cover())
    [request] = server.requests
    assert (request.path, request.headers[header].removeprefix("Bearer ")) == (path, KEY)


@pytest.mark.parametrize(("typed", "model"), [({}, "mine"), ({"mt_model": "other"}, "other")])
def test_the_deployment_in_an_azure_address_is_the_default_model(monkeypatch, tmp_path, typed, model):
    monkeypatch.delenv("OPENAI_BASE_URL", raising=False)
    monkeypatch.setenv("AZURE_OPENAI_ENDPOINT", f"http://127.0.0.1{DATED}")
    assert read_settings(typed, lambda key: [], tmp_path, tmp_path).model == model


@pytest.mark.slow
def test_a_lost_connection_is_an_error_and_no_fact_about_a_requirement(serve, project):
    broken = Response(completion(GOOD).body, headers={"Content-Length": "100000"})
    serve(lambda request: obliging(request) if request.task == "Extraction" else broken)
    project.write("spec.md", "R-1 The valve shall behave.\n")
    result = project.run("--spec=spec.md", "--mt-generate", process=True)
    assert result.ret != 0
    assert "cannot be reached" in result.stdout.str() + result.stderr.str()
    assert not any(
        "reason" in path.read_text(encoding="utf-8") for path in project.path.glob("mrs/*/requirements.yaml")
    )
