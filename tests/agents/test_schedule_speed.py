"""Both schedules through the real LLM provider, against a loopback server that takes a fixed time per call."""

import itertools
import re
import time

import pytest

from pytest_fmu_mt.agents.llm.online import LlmProvider
from pytest_fmu_mt.agents.llm.rounds import Rounds
from tests.support import llm_answers
from tests.support.generation import FLOW, LOAD, REQUIREMENTS, VALVE, Project
from tests.support.llm_server import LlmServer


def always_something_new():
    """The adaptive schedule's worst case: every iteration gains an MR."""
    flows = itertools.count(41)

    def answer(request):
        if request.task == "Extraction":
            return llm_answers.extraction(requirements=[{"id": id, "quote": text} for id, text in REQUIREMENTS.items()])
        if request.task == "Proposals":
            relation = llm_answers.relation(
                *re.findall(r"REQ-\d+", request.user.rpartition(">\n\n")[2]),
                given=[{"variable": FLOW, "value": str(next(flows))}],
                when=[{"variable": LOAD, "change": "increase", "options": llm_answers.options(by="0.1")}],
                then=[{"output": VALVE, "relation": "eventually_increases", "options": []}],
            )
            return llm_answers.proposals(relation)
        if request.task == "Designs":
            test = {"given": [{"variable": LOAD, "value": "0.3"}], "when": []}
            shown = llm_answers.shown_relations(request)
            return {"relations": [{"number": mr["number"], "tests": [test]} for mr in shown]}
        return llm_answers.obliging(request)

    return answer


def run(schedule, delay, tmp_path_factory, bench, monkeypatch):
    project = Project(tmp_path_factory.mktemp(schedule), bench)
    with LlmServer(always_something_new(), delay=delay) as server:
        server.use(monkeypatch)
        start = time.perf_counter()
        figures = project.generate(LlmProvider(project.settings, Rounds(project.settings)), schedule=schedule)
        assert figures.rounds == server.rounds
        return figures.rounds, time.perf_counter() - start


@pytest.mark.parametrize("delay", [0, pytest.param(1.0, marks=pytest.mark.slow)])
def test_adaptive_takes_at_most_a_third_of_the_fixed_schedule(delay, tmp_path_factory, cooler_bench, monkeypatch):
    fixed_rounds, fixed_time = run("fixed", delay, tmp_path_factory, cooler_bench, monkeypatch)
    rounds, seconds = run("adaptive", delay, tmp_path_factory, cooler_bench, monkeypatch)

    print(f"adaptive {seconds:.1f} s, fixed {fixed_time:.1f} s")
    assert (rounds, fixed_rounds) == (5, 21)
    assert not delay or seconds <= fixed_time / 3
