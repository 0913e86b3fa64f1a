import subprocess
import sys
import time
import traceback
from email.utils import formatdate

import pytest

from pytest_fmu_mt.agents.llm import destination
from pytest_fmu_mt.errors import MtError
from tests.support.llm_answers import TANK, brief, cover, obliging, proposals, relation
from tests.support.llm_server import ENVIRONMENT, LlmServer, Response, completion, failure, script

GOOD = proposals(relation("R-1"))
KEY = "sk-test-0123456789abcdef"
PAGE = "<!DOCTYPE html><html><body>Sign in</body></html>"


@pytest.fixture
def environment(monkeypatch):
    for name in ENVIRONMENT:
        monkeypatch.delenv(name, raising=False)
    return monkeypatch


def test_each_agent_has_its_model_and_effort_and_only_effort_none_has_a_temperature(serve, provider):
    server = serve(obliging)
    llm = provider(model="usual", agent_models={"mr_generator": "strong"}, agent_efforts={"mr_generator": "high"})
    llm.extract(brief().documents, TANK)
    llm.propose(*cover())
    sent = [{key: r.body.get(key) for key in ("model", "reasoning_effort", "temperature")} for r in server.requests]
    assert sent == [
        {"model": "usual", "reasoning_effort": "none", "temperature": 0},
        {"model": "strong", "reasoning_effort": "high", "temperature": None},
    ]


@pytest.mark.parametrize("status", [408, 429, 500, 503])
def test_a_busy_server_is_asked_again(serve, provider, status):
    server = serve(script(failure(status, "busy"), failure(status, "busy"), GOOD))
    llm = provider()
    assert len(llm.propose(*cover()).relations) == 1
    assert (server.calls, llm.usage["mr_generator"].calls) == (3, 1)


def test_retry_after_is_obeyed(serve, provider):
    arrivals = []

    def limited_once(request):
        arrivals.append(time.monotonic())
        return GOOD if arrivals[1:] else failure(429, "slow down", headers={"Retry-After": "0.4"})

    serve(limited_once)
    provider().propose(*cover())
    assert arrivals[1] - arrivals[0] >= 0.4


@pytest.mark.parametrize(
    ("response", "calls", "words"),
    [
        (failure(429, "You exceeded your quota", code="insufficient_quota"), 3, "quota is used up"),
        (failure(429, "later", headers={"Retry-After": "3600"}), 1, "asks to wait 3600 s"),
        (failure(429, "later", headers={"Retry-After": formatdate(4e9, usegmt=True)}), 1, "asks to wait"),
        (failure(429, "later", headers={"Retry-After-Ms": "300000"}), 1, "asks to wait over two minutes"),
        (failure(429, "slow down", headers={"Retry-After": "soon"}), 12, "HTTP 429 for over a minute"),
        (Response(PAGE, 502), 12, "HTTP 502 for over a minute, last with an HTML page"),
        (failure(401, "Incorrect API key"), 1, "check OPENAI_API_KEY"),
        (failure(403, "Region not supported"), 1, "Region not supported"),
        (failure(404, "no such model"), 1, r"check --mt-model \(gpt"),
        (Response(PAGE), 1, "an HTML page, not a chat completion"),
        (Response({"choices": []}), 1, "not a chat completion"),
        (completion(None, refusal="I cannot help"), 1, "refused the mr_generator's request.*I cannot help"),
        (completion("", finish_reason="content_filter"), 1, "content filter"),
        (completion('{"relations": [', finish_reason="length"), 1, "ran out of tokens"),
        (completion("Sure! Here you go"), 3, "no usable answer in 3 attempts.*no JSON object"),
        (completion(None), 3, "no usable answer"),
        (completion({"relations": 7}), 3, "relations: Input should be a valid array"),
    ],
)
def test_a_failure_is_one_short_line_and_is_not_cached(serve, provider, tmp_path, response, calls, words):
    server = serve(script(response))
    with pytest.raises(MtError, match=words) as raised:
        provider().propose(*cover())
    assert server.calls == calls
    assert "\n" not in str(raised.value)
    assert len(str(raised.value)) < 300
    assert not list(tmp_path.rglob("*.json"))


def test_a_malformed_answer_is_asked_for_again_with_its_fault(serve, provider):
    server = serve(script({"relations": []}, GOOD))
    llm = provider()
    assert len(llm.propose(*cover()).relations) == 1
    assert server.requests[1].user.endswith("skipped: Field required")
    assert llm.usage["mr_generator"].input_tokens == 200


def test_a_time_out_is_retried_by_the_sdk_alone(serve, provider):
    server = serve(script(completion(GOOD, delay=2)))
    with pytest.raises(MtError, match=r"no answer within 0\.5 s"):
        provider(llm_timeout=0.5).propose(*cover())
    assert server.calls == 3


def test_a_server_that_has_stopped_is_named(serve, provider, monkeypatch):
    with LlmServer(obliging) as server:
        server.use(monkeypatch)
    with pytest.raises(MtError, match=f"{server.url} cannot be reached"):
        provider().propose(*cover())


def test_a_missing_certificate_file_is_named(serve, provider, monkeypatch, tmp_path):
    serve(obliging)
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "missing.pem"))
    with pytest.raises(MtError, match="check SSL_CERT_FILE"):
        provider().propose(*cover())


def test_rejected_parameters_are_left_out_from_then_on(serve, provider):
    def picky(request):
        if "reasoning_effort" in request.body:
            return failure(400, "Unrecognized request argument supplied: reasoning_effort")
        if "temperature" in request.body:
            return failure(400, "Only the default (1) value is supported.", param="temperature")
        return obliging(request)

    server = serve(picky)
    llm = provider()
    assert len(llm.extract(brief().documents, TANK).requirements) == 1
    llm.extract(brief(2).documents, TANK)
    assert server.calls == 4


def test_a_server_without_structured_output_gets_the_schema_in_the_prompt(serve, provider):
    wrapped = '<think>{"no": 1}</think>\n```json\n{"relations": [], "skipped": []}\n```'
    server = serve(script(failure(400, "response_format type is unavailable"), wrapped))
    assert list(provider().propose(*cover()).unsure) == ["R-1"]
    assert '"enum": ["R-1"]' in server.requests[1].system


@pytest.mark.parametrize("status", [400, 401, 500])
def test_a_key_that_the_server_repeats_is_not_shown(serve, provider, monkeypatch, status):
    serve(script(failure(status, f"{'x' * 185} {KEY} is wrong")))
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    with pytest.raises(MtError) as raised:
        provider().propose(*cover())
    assert KEY[:10] not in "".join(traceback.format_exception(raised.value))


def test_the_key_is_sent_but_neither_kept_nor_logged(serve, provider, monkeypatch, tmp_path, caplog):
    server = serve(script(proposals(relation("R-1", scenario=f"Use {KEY}"))))
    monkeypatch.setenv("OPENAI_API_KEY", f"{KEY}\n")
    caplog.set_level("DEBUG")
    assert provider().propose(*cover()).relations[0]["scenario"] == "Use ***"
    assert server.requests[0].headers["authorization"] == f"Bearer {KEY}"
    [cached] = tmp_path.rglob("*.json")
    assert KEY not in cached.read_text() + caplog.text


def test_the_destination_has_no_credentials(environment):
    assert destination() == "https://api.openai.com/v1"
    environment.setenv("OPENAI_BASE_URL", "http://me:secret@127.0.0.1:8080/v1/?key=secret")
    assert destination() == "http://127.0.0.1:8080/v1"


@pytest.mark.parametrize("url", ["127.0.0.1:8080", "http://", "http://127.0.0.1:port/v1", "http://[::1"])
def test_a_malformed_address_is_refused(environment, url):
    environment.setenv("OPENAI_BASE_URL", url)
    with pytest.raises(MtError, match="OPENAI_BASE_URL is not an address"):
        destination()


def test_a_missing_key_is_refused_before_any_call(environment, provider):
    with pytest.raises(MtError, match="needs OPENAI_API_KEY"):
        provider()


def test_a_mangled_key_is_refused_before_any_call(serve, provider, monkeypatch):
    serve(obliging)
    monkeypatch.setenv("OPENAI_API_KEY", f"“{KEY}”")
    with pytest.raises(MtError, match="OPENAI_API_KEY holds"):
        provider()


def test_the_destination_is_known_without_importing_openai():
    code = (
        "import sys; from pytest_fmu_mt.agents.llm import destination; print({'openai', 'pydantic'} & {*sys.modules})"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "set()\n"


def test_a_long_wait_is_not_sat_out_when_the_last_retry_asks_for_it(serve, provider, monkeypatch):
    slept = []
    busy = failure(429, "busy")
    serve(script(busy, busy, failure(429, "later", headers={"Retry-After": "3600"}), GOOD))
    monkeypatch.setattr(time, "sleep", slept.append)
    with pytest.raises(MtError, match="asks to wait 3600 s"):
        provider().propose(*cover())
    assert sum(slept) < 1


def test_a_connection_that_times_out_is_not_blamed_on_a_slow_model(serve, provider, monkeypatch):
    def hang(*arguments, **options):
        raise TimeoutError("timed out")

    serve(script(GOOD))
    monkeypatch.setattr("socket.create_connection", hang)
    with pytest.raises(MtError, match="cannot be reached"):
        provider().propose(*cover())
