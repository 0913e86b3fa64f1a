import _thread
import signal
import threading

import pytest

from pytest_fmu_mt.agents.provider import BudgetSpent, Draft
from pytest_fmu_mt.errors import MtError
from pytest_fmu_mt.results.model import Usage
from tests.support.llm_answers import TANK, assigned, brief, cover, obliging, shown_relations
from tests.support.llm_server import completion, failure


def cited(proposals):
    return [relation["requirements"][0] for relation in proposals.relations]


def ids(count):
    return [f"R-{n}" for n in range(1, count + 1)]


def test_calls_run_at_once_up_to_the_limit_and_keep_their_order(serve, provider):
    three_at_once = threading.Barrier(3, timeout=20)

    def together(request):
        three_at_once.wait()
        return completion(obliging(request), delay=0.2 * ("R-1" in assigned(request)))

    server = serve(together)
    assert cited(provider(concurrency=3).propose(*cover(48))) == ids(48)
    assert (server.calls, server.most_at_once) == (6, 3)


def test_each_call_sees_every_requirement(serve, provider):
    server = serve(obliging)
    provider().propose(*cover(20))
    assert sorted(len(assigned(request)) for request in server.requests) == [6, 7, 7]
    assert all(request.enumerated("RequirementId") == ids(20) for request in server.requests)


def test_a_limit_makes_one_call(serve, provider):
    server = serve(obliging)
    assert cited(provider().propose(*cover(20, limit=5))) == ids(5)
    assert server.calls == 1
    assert "at most 5 new MRs" in server.requests[0].user


def test_an_unchanged_run_costs_nothing_and_still_names_the_model_that_answered(serve, provider):
    server = serve(lambda request: completion(obliging(request), model="who-answered"))
    first, second = provider(model="who-was-asked"), provider(model="who-was-asked", max_calls=0)
    assert first.propose(*cover(16)) == second.propose(*cover(16))
    assert server.calls == 2
    assert first.usage == {"mr_generator": Usage(calls=2, input_tokens=200, output_tokens=20)}
    assert second.usage == {"mr_generator": Usage(cached=2)}
    assert first.origin == second.origin == {"provider": "openai", "model": "who-answered"}


def test_another_model_effort_or_server_is_asked_afresh(serve, provider):
    server = serve(obliging)
    for settings in ({}, {"model": "other"}, {"agent_efforts": {"mr_generator": "low"}}):
        provider(**settings).propose(*cover())
    other = serve(obliging)
    provider().propose(*cover())
    assert (server.calls, other.calls) == (3, 1)


@pytest.mark.parametrize("damage", ["", '{"model": "m", "text": "{}"}'])
def test_a_damaged_cache_entry_is_replaced(serve, provider, tmp_path, damage):
    server = serve(obliging)
    provider().propose(*cover())
    next(tmp_path.rglob("*.json")).write_text(damage)
    assert cited(provider().propose(*cover())) == cited(provider().propose(*cover())) == ["R-1"]
    assert server.calls == 2


def test_the_finished_calls_of_a_failed_round_are_kept(serve, provider):
    all_begun = threading.Barrier(3, timeout=20)

    def one_fails(request):
        all_begun.wait()
        return failure(400, "no") if "R-9" in assigned(request) else completion(obliging(request), delay=0.2)

    server = serve(one_fails)
    with pytest.raises(MtError, match="refused the request"):
        provider().propose(*cover(24))
    server.answer = obliging
    assert cited(provider().propose(*cover(24))) == ids(24)
    assert server.calls == 4


def test_no_call_begins_after_a_failure(serve, provider):
    server = serve(lambda request: failure(401, "no"))
    with pytest.raises(MtError):
        provider(concurrency=1).propose(*cover(24))
    assert server.calls == 1


def test_the_budget_of_calls_holds_among_concurrent_calls_and_a_later_run_resumes(serve, provider):
    server = serve(obliging)
    with pytest.raises(BudgetSpent, match="2 LLM calls"):
        provider(max_calls=2).propose(*cover(32))
    assert server.calls == 2
    assert cited(provider(max_calls=2).propose(*cover(32))) == ids(32)


@pytest.mark.parametrize("tokens", [(90, 20), None])
def test_the_budget_of_tokens_holds_whether_or_not_the_server_counts(serve, provider, tokens):
    server = serve(lambda request: completion(obliging(request), tokens=tokens))
    with pytest.raises(BudgetSpent, match="100 LLM tokens"):
        provider(max_tokens=100, concurrency=1).propose(*cover(16))
    assert server.calls == 1


def test_a_truncated_answer_splits_the_work_and_is_not_paid_for_twice(serve, provider):
    def short_of_breath(request):
        return completion("{", finish_reason="length") if len(assigned(request)) > 2 else obliging(request)

    server = serve(short_of_breath)
    for _ in range(2):
        assert cited(provider(concurrency=1).propose(*cover(8))) == ids(8)
        assert (server.calls, server.most_at_once) == (7, 1)


def test_a_model_that_never_stops_is_given_up_on(serve, provider):
    server = serve(lambda request: completion("{", finish_reason="length"))
    with pytest.raises(MtError, match="ran out of tokens"):
        provider(concurrency=1).propose(*cover(100, limit=5))
    assert server.calls == 5


@pytest.fixture
def ctrl_c():
    """A shell's background job inherits an ignored SIGINT."""
    inherited = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, inherited)


def test_ctrl_c_does_not_wait_for_the_server(serve, provider, ctrl_c):
    released, answered = threading.Event(), threading.Event()

    def interrupted(request):
        _thread.interrupt_main()
        released.wait(20)
        answered.set()
        return failure(400, "too late")

    serve(interrupted)
    with pytest.raises(KeyboardInterrupt):
        provider().propose(*cover())
    assert not answered.is_set()
    released.set()


def test_a_truncated_review_is_split_too(serve, provider):
    def one_at_a_time(request):
        return completion("{", finish_reason="length") if shown_relations(request)[1:] else obliging(request)

    serve(one_at_a_time)
    drafts = [Draft({"scenario": name}) for name in "abc"]
    assert [refinement.relation["scenario"] for refinement in provider().refine(brief(), drafts)] == list("abc")


def test_a_request_too_long_for_the_server_is_made_smaller(serve, provider):
    def small_context(request):
        too_long = failure(400, "the request exceeds the available context size", code="exceed_context_size_error")
        return too_long if len(request.user) > 9_000 else obliging(request)

    serve(small_context)
    long, assignment = brief(400), cover(3)[1]
    assert [requirement.id for requirement in provider().extract(long.documents, TANK).requirements] == ids(400)
    assert cited(provider().propose(long, assignment)) == ids(3)


def test_a_request_that_can_never_fit_ends_with_the_server_s_reason(serve, provider):
    serve(lambda request: failure(400, "maximum context length is 512 tokens"))
    with pytest.raises(MtError, match=r"too long.*512 tokens"):
        provider().propose(*cover(2))
