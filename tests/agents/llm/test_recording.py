import json
import subprocess
import sys
from pathlib import Path

import pytest

from pytest_fmu_mt.errors import MtError
from tests.benchmarks.record import Recorder, record
from tests.support.llm_answers import cover, obliging, proposals, relation
from tests.support.llm_server import completion, failure, replay, script


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "recording"


def test_a_recording_replays_from_the_command_and_credits_only_its_label(serve, provider, folder, monkeypatch):
    upstream = serve(lambda request: completion(obliging(request), model=request.body["model"]))
    recorder = Recorder(folder, upstream.url)
    serve(recorder)
    recorded = provider(model="asked-for").propose(*cover(12))
    recorder.finish()
    assert "asked-for" not in "".join(path.read_text(encoding="utf-8") for path in folder.iterdir())
    assert (folder / "requests.txt").read_text(encoding="utf-8").count("R-12: More inflow") == 1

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
        recorder.finish()
    answers = [json.loads(path.read_bytes())["answer"] for path in folder.glob("*.json")]
    assert sorted(len(answer["relations"]) for answer in answers) == [2, 3]
    assert upstream.calls == 3


def test_recording_a_model_replaces_its_relations_only_on_success(serve, folder, tmp_path):
    when = [{"variable": "engine_load", "change": "increase", "options": []}]
    then = [{"output": "position_valve", "relation": "eventually_increases", "options": []}]
    answers = {"Proposals": failure(400, "not now")}
    upstream = serve(lambda request: answers.get(request.task) or obliging(request))
    old = tmp_path / "mrs" / "MR099.mr.yaml"
    old.parent.mkdir()
    old.touch()
    with pytest.raises(MtError, match="not now"):
        record("loc", Recorder(folder, upstream.url), old.parent)
    assert old.exists()

    answers["Proposals"] = proposals(relation("REQ-07", when=when, then=then))
    record("loc", Recorder(folder, upstream.url), old.parent)
    [made] = old.parent.glob("*.mr.yaml")
    assert "model: model-written" in made.read_text(encoding="utf-8")
    assert [request.task for request in upstream.requests].count("Extraction") == 1


def test_an_upstream_failure_is_passed_on_and_not_recorded(serve, provider, folder):
    serve(Recorder(folder, serve(script(failure(401, "no"))).url))
    with pytest.raises(MtError, match="did not accept the key"):
        provider().propose(*cover())
    assert not folder.exists()


def test_a_request_that_was_not_recorded_is_refused(serve, provider, folder):
    serve(replay(folder))
    with pytest.raises(MtError, match="is not in the recording"):
        provider().propose(*cover())
