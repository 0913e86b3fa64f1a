from dataclasses import replace

import pytest

from pytest_fmu_mt.mutation.scores import Mutant, MutationSet
from pytest_fmu_mt.relations.account import Decision
from pytest_fmu_mt.report import failure, terminal, wording
from tests.support.reports import failing_run, make_results, make_test, passing_run


def text_of(results, verbose=False):
    return " ".join(" ".join(line for line, _ in terminal.summary(results, verbose)).split())


@pytest.mark.parametrize(
    "words",
    [
        "tank: 1 failed, 1 error, 1 inconclusive, 1 known failure, 2 passed",
        "MR001 1 failed, 1 passed",
        "Requirements: 1 of 3 (33%) covered; 1 of 2 (50%) of the testable not covered: REQ-2 not testable: REQ-3",
        "faults: 2 of 4 (50%) killed; 1 equivalent not counted by operator: stuck 2/2, gain 0/1, offset 0/1",
        "gain survives on pump remedy: add `follows` or `bounded`",
        "no fault of their own: MR002",
        "1 changed verdict and 2 moved by over 1% MR001-T2: was passed, now failed",
        "MRs: 4 generated, 2 refined, 1 dropped tests: 10 generated, 3 fixed, 0 dropped",
        "mr_generator: 3 calls (1 cached), 9,000 tokens in, 1,500 out",
        "extraction 3 s, MR generation 20 s",
        "generation per MR 5 s, generation per test 0.5 s",
        "Warning: tank.pdf has changed",
        "mrs/MR009.mr.yaml:4: unknown variable 'levl'",
    ],
)
def test_summary_says(words):
    assert words in text_of(failing_run())


def test_tones():
    tones = {line.split()[0]: tone for line, tone in terminal.summary(failing_run())}
    expected = {"tank:": "heading", "MR001": "bad", "MR003": "warning", "sanity": "good", "FAILED:": "bad"}
    assert {word: tones[word] for word in expected} == expected


def test_verbose_adds_breakdowns_and_reasons():
    brief, full = text_of(passing_run()), text_of(passing_run(), verbose=True)
    for words in ("by variable: level 1/1, pump 1/3", "kills by MR: MR001 2, MR002 1", "no MR cites it"):
        assert words in full
        assert words not in brief


def test_a_large_suite_stays_compact_and_hides_no_failure():
    test, _ = make_test()
    outcomes = ["inconclusive"] * 30 + ["passed"] * 169 + ["failed"]
    tests = [(replace(test, mr=f"MR{i:03}", outcome=outcome), None) for i, outcome in enumerate(outcomes)]
    mutants = tuple(Mutant("gain", f"plant.{'section.' * 12}y[{i}]", "survived", remedy="add one") for i in range(2000))
    results = make_results(tests, mutation={"faults": MutationSet("faults", mutants, tuple(t.mr for t, _ in tests))})
    assert len(terminal.summary(results)) < 70
    assert "MR199 1 failed" in text_of(results)
    assert "169 MRs passed in full" in text_of(results)
    assert "y[1999]" in "".join(text_of(results, verbose=True).split())
    assert max(len(line) for verbose in (False, True) for line, _ in terminal.summary(results, verbose)) < 80


def test_escape_codes_do_not_reach_the_terminal():
    results = make_results([make_test(scenario="a\x1b[2Jb")], warnings=("c\x1b[31m\rd\ne",))
    assert all(line.isprintable() for line, _ in terminal.summary(results))


def test_only_the_whole_is_100_percent():
    assert wording.fraction(1999, 2000) == "1,999 of 2,000 (99%)"


def test_failure_starts_with_the_violation_and_ends_with_the_command():
    result, _ = make_test(faulty=True, rerun="pytest " + "--option " * 20)
    message = failure.explain(result, {"REQ-1": "The level shall return."})
    assert message.startswith("level violates settles_within at t = ")
    parts = [
        "pressure violates equal_to at t = 901.5 s by 350 Pa",
        "Given inflow is 0.5 m3/s",
        "When inflow steps",
        "Then [violated] level",
        "[holds] pump",
        'REQ-1: "The level shall return."',
        "no integral action",
    ]
    places = [message.index(part) for part in parts]
    assert places == sorted(places)
    assert message.splitlines()[-1] == f"Rerun: {result.rerun}"


def test_an_error_starts_with_its_reason():
    assert failure.explain(failing_run().fmus[0].tests[2], {}).startswith("the FMU crashed (at t = 12 s)\nEnd of")


def test_many_faults_that_no_test_exercises_take_one_row():
    idle = [Mutant(name, "lamp", "survived", remedy=f"try {name}", exercised=False) for name in "abcd"]
    mutants = (*idle, Mutant("late", "pump", "survived", remedy="add a deadline"))
    results = make_results([make_test()], mutation={"logic": MutationSet("logic", mutants)})
    brief = text_of(results)
    assert "late survives on pump remedy: add a deadline no test exercises some faults on lamp;" in brief
    assert "try d" not in brief
    assert "try d" in text_of(results, verbose=True)


def test_a_claim_that_never_fired_is_not_hidden_among_many():
    test, _ = make_test()
    one_sided = (Decision("x > 1", "trigger", True, False),)
    fired = (replace(test.then[0], triggers=3, decisions=one_sided),)
    tests = [(replace(test, mr=f"MR{i:03}", then=fired), None) for i in range(20)]
    tests.append((replace(test, mr="MR999", then=(*fired, replace(test.then[1], triggers=0))), None))
    text = text_of(make_results(tests))
    assert "20 MRs passed in full" in text
    assert "MR999, line 11: fired 0 times" in text
