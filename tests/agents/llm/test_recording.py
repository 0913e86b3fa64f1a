import json
import subprocess
import sys
from pathlib import Path

import pytest

from pytest_fmu_mt.errors import MtError
from tests.benchmarks.record import Recorder, record
from tests.support.llm_answers import cover, obliging, proposals, relation
from tests.support.llm_keys import Keys, agent_of
from tests.support.llm_server import Request, completion, failure, replay, script
from tests.support.scenarios import GenerationFailed, snapshot


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "recording"


def test_a_recording_replays_from_the_command_and_credits_only_its_label(serve, provider, folder, monkeypatch):
    upstream = serve(lambda request: completion(obliging(request), model=request.body["model"]))
    serve(Recorder(folder, upstream.url))
    recorded = provider(model="asked-for").propose(*cover(12))
    assert "asked-for" not in "".join(path.read_text(encoding="utf-8") for path in folder.iterdir())

    command = [sys.executable, "-m", "tests.support.llm_server", folder, "0"]
    with subprocess.Popen(command, cwd=Path(__file__).parents[3], stdout=subprocess.PIPE, text=True) as server:
        try:
            monkeypatch.setenv("OPENAI_BASE_URL", server.stdout.readline().rpartition("=")[2])
            llm = provider()
            assert llm.propose(*cover(12)) == recorded
        finally:
            server.kill()
    assert llm.origin["model"] == "model-written"
    assert llm.usage["mr_generator"].calls == upstream.calls == 2


def test_recording_again_asks_only_what_is_new_and_removes_what_is_unused(serve, provider, folder):
    upstream = serve(obliging)
    for counts in ((1, 2), (2, 3)):
        recorder = Recorder(folder, upstream.url)
        serve(recorder)
        for count in counts:
            provider().propose(*cover(count))
        recorder.remove_unused()
    answers = [json.loads(path.read_bytes())["answer"] for path in folder.glob("*.json")]
    assert sorted(len(answer["relations"]) for answer in answers) == [2, 3]
    assert upstream.calls == 3


@pytest.mark.slow
def test_recording_a_model_replaces_its_relations_only_on_success(serve, folder, tmp_path):
    when = [{"variable": "engine_load", "change": "increase", "options": []}]
    then = [{"output": "position_valve", "relation": "eventually_increases", "options": []}]
    answers = {"mr_generator": failure(400, "not now")}
    upstream = serve(lambda request: answers.get(agent_of(request)) or obliging(request))
    old = tmp_path / "mrs" / "MR099.mr.yaml"
    old.parent.mkdir()
    old.touch()
    with pytest.raises(GenerationFailed, match="not now"):
        record("loc", Recorder(folder, upstream.url), old.parent)
    assert old.exists()

    answers["mr_generator"] = proposals(relation("REQ-07", when=when, then=then))
    record("loc", Recorder(folder, upstream.url), old.parent)
    [made] = old.parent.glob("*.mr.yaml")
    assert "model: model-written" in made.read_text(encoding="utf-8")
    assert list(map(agent_of, upstream.requests)).count("extractor") == 1


def test_an_answer_can_be_recorded_from_a_file(serve, provider, folder, tmp_path):
    recorder = Recorder(folder, exchange=tmp_path / "asked")
    serve(recorder)
    with pytest.raises(MtError, match="waiting for an answer"):
        provider().propose(*cover())
    [request] = recorder.waiting
    name = request.stem.removeprefix("request-")
    answer = {"request": name, **proposals(relation("R-1"))}
    request.with_name(f"answer-{name}.json").write_text(json.dumps(answer), encoding="utf-8")
    assert len(provider().propose(*cover()).relations) == 1
    assert [json.loads(path.read_bytes())["answer"] for path in folder.iterdir()] == [answer]


def test_an_upstream_failure_is_passed_on_and_not_recorded(serve, provider, folder):
    serve(Recorder(folder, serve(script(failure(401, "no"))).url))
    with pytest.raises(MtError, match="did not accept the key"):
        provider().propose(*cover())
    assert not folder.exists()


def test_a_request_that_was_not_recorded_is_refused(serve, provider, folder):
    serve(replay(folder))
    with pytest.raises(MtError, match="is not in the recording"):
        provider().propose(*cover())


@pytest.fixture
def asked(serve, provider):
    """A real request of the MR generator, on R-1 and R-2."""
    server = serve(obliging)
    provider().propose(*cover(2))
    [request] = server.requests
    return request


def altered(request, *replacements):
    text = json.dumps(request.body)
    for old, new in replacements:
        assert old in text
        text = text.replace(old, new)
    return Request(json.loads(text), headers=request.headers)


def reworded(request):
    """With other instructions, another task and another name for the answer's class."""
    task = request.user.rpartition(">\n\n")[2]
    changes = [(request.system, "Be brief."), (task, "Cover R-2 and R-1."), (request.task, "Renamed")]
    return altered(request, *((json.dumps(old)[1:-1], new) for old, new in changes))


def test_rewording_a_prompt_changes_the_snapshot_and_keeps_the_answer_with_its_first_hash(serve, asked, folder):
    upstream = serve(obliging)
    answer = Recorder(folder, upstream.url)(asked)
    [path] = folder.iterdir()

    recorder = Recorder(folder, upstream.url)
    assert recorder(reworded(asked)) == answer
    assert (upstream.calls, recorder.outdated) == (1, [path.name])
    assert json.loads(path.read_bytes())["prompt_hash"] == asked.digest
    assert snapshot("tank", [reworded(asked)])["mr_generator.txt"] == "Be brief.\n"


def test_renewing_asks_again_only_where_the_prompt_has_changed(serve, asked, folder):
    upstream = serve(lambda request: proposals())
    for request in (asked, asked, reworded(asked)):
        recorder = Recorder(folder, upstream.url, renew=True)
        recorder(request)
    [path] = folder.iterdir()
    assert (upstream.calls, recorder.outdated) == (2, [])
    assert json.loads(path.read_bytes())["prompt_hash"] == reworded(asked).digest


def test_a_key_tells_the_subject_and_the_round_and_a_repeated_request_keeps_its_own(asked):
    keys = Keys()
    requests = [asked, reworded(asked), asked, altered(reworded(asked), ("Cover R-2 and R-1.", "Cover R-2 and R-12."))]
    assert [(key.agent, key.subject, key.round) for key in map(keys.of, requests)] == [
        ("mr_generator", ("R-1", "R-2"), 1),
        ("mr_generator", ("R-1", "R-2"), 2),
        ("mr_generator", ("R-1", "R-2"), 1),
        ("mr_generator", ("R-2",), 1),
    ]
