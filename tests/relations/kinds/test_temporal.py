"""`whenever`, `upon` and `holds`: their verdicts, margins and accounts, and the claims that the reader refuses."""

import random
import time as clock
from fractions import Fraction

import numpy as np
import pytest
import yaml

from pytest_fmu_mt.errors import InputError
from pytest_fmu_mt.relations.anatomy import anatomy, claim_times
from pytest_fmu_mt.relations.claims import claims_of, contradicted_outputs
from pytest_fmu_mt.relations.expressions.robustness import robustness
from pytest_fmu_mt.relations.kinds import cannot_be_false
from pytest_fmu_mt.relations.mr import Case, Expectation, Simulation
from pytest_fmu_mt.relations.timing import timing_problems
from pytest_fmu_mt.relations.words import expectation_words
from pytest_fmu_mt.store.mr_file import read_mr
from tests.support import manual
from tests.support import plain_monitor as plain
from tests.support.models import ROOT
from tests.support.plant_room import ROOM, claim, expectations, judged, mr_of, parsed, rows

A, B, R = parsed("a"), parsed("b"), parsed("r")


def stretches(rng, size):
    signal, flips = [rng.random() < 0.5], rng.choice([0.1, 0.3, 0.6])
    while len(signal) < size:
        signal.append(signal[-1] != (rng.random() < flips))
    return signal


@pytest.mark.parametrize("seed", range(10))
def test_both_relations_agree_with_their_definitions(seed):
    rng, outcomes = random.Random(seed), set()
    for _ in range(100):
        step, size = Fraction(rng.choice(["0.1", "0.3", "2"])), rng.randint(2, 16)
        time, (a, b, r) = [row * step for row in range(size)], (stretches(rng, size) for _ in range(3))
        early, within = sorted(step * Fraction(rng.randint(0, 10), 2) for _ in range(2))
        lasting = step * Fraction(rng.randint(1, 8), 2)
        cases = [
            ("whenever", {"condition": A}, plain.whenever(time, a, r, within)),
            ("upon", {"event": A}, plain.upon(time, a, r, within)),
            ("upon", {"event": A, "not_before": float(early)}, plain.upon(time, a, r, within, early)),
            ("upon", {"event": A, "for": float(lasting)}, plain.upon(time, a, r, within, for_=lasting)),
            ("upon", {"event": A, "until": B}, plain.upon(time, a, r, within, until=b)),
        ]
        for kind, options, (violation, triggers) in cases:
            expectation = Expectation("r", kind, options | {"response": R, "within": float(within)})
            verdict = judged(expectation, rows(float(step), a=a, b=b, r=r))
            assert (verdict.holds, verdict.tested, verdict.account.triggers) == (
                violation is None,
                triggers > 0,
                triggers,
            )
            assert bool(verdict.account.events) != verdict.holds
            if violation is not None:
                assert verdict.time == pytest.approx(float(time[violation]))
            assert not verdict.tested or (verdict.margin >= 0) == verdict.holds
            outcomes.add((kind, verdict.holds, verdict.tested))
    assert len(outcomes) == 6


UPON = "relation: upon, event: a, response: r, within: 3"
WHENEVER = "relation: whenever, condition: a, response: r, within: 3"


@pytest.mark.parametrize(
    ("text", "r", "margin", "events"),
    [
        (UPON, "...#......", 1, ""),
        (UPON, "......#...", -2, "triggered 1, due 4, missed 4, responded 6"),
        (UPON, "..........", -6, "triggered 1, due 4, missed 4"),
        (UPON + ", not_before: 2", "..#.......", -1, "triggered 1, early 2, allowed 3"),
        (UPON + ", for: 5", "..##......", -3, "triggered 1, responded 2, dropped 4, held_until 7"),
        (UPON + ", until: b", "..##......", -4, "triggered 1, responded 2, dropped 4, held_until 8"),
        (WHENEVER, "..#######.", 2, ""),
        (WHENEVER, "......###.", -2, "triggered 1, due 4, missed 4, responded 6"),
        (WHENEVER, "..####.##.", -1, "triggered 1, due 4, dropped 6"),
        ("relation: holds, condition: not a or r", ".####...##", -3, "triggered 1, dropped 5"),
    ],
)
def test_the_margin_in_time_and_the_course_of_a_violation(text, r, margin, events):
    verdict = judged(claim(text), rows(a=".########.", b="........#.", r=r))
    assert (verdict.margin, verdict.margin_unit) == (margin, "s")
    assert ", ".join(f"{event.kind} {event.time:g}" for event in verdict.account.events) == events


def test_a_violation_is_explained_in_one_sentence():
    words = judged(claim(UPON), rows(a=".#......", r="......#.")).explain("")
    assert "a became true at 1 s; r was due by 4 s, and was true at 6 s" in words


@pytest.mark.parametrize(("peak", "margin"), [(1.5e5, 5e4), (2.3e5, -3e4)])
@pytest.mark.parametrize("text", ["holds, condition: r and p < 2 bar", "whenever, condition: r, response: p < 2 bar"])
def test_a_comparison_gives_the_margin_in_its_own_unit(text, peak, margin):
    verdict = judged(claim(f"relation: {text}"), rows(r="####", p=[1e5, 1e5, peak, 1e5]))
    assert (verdict.margin, verdict.margin_unit, verdict.time) == (margin, "Pa", 2)


def test_a_response_with_no_value_is_a_violation():
    verdict = judged(claim("relation: whenever, condition: a, response: sqrt(y) < 2", "y"), rows(a="###", y=[1, 1, -1]))
    assert (verdict.holds, verdict.margin) == (False, -1)


def test_times_come_from_each_run_s_parameters_in_their_units():
    expectation = claim("relation: whenever, condition: a, response: r, within: t_min + 1 s")
    assert [judged(expectation, rows(a="######", r="....##", t_min=t)).holds for t in (0.05, 0.03)] == [True, False]
    assert claim_times(expectation, {"t_min": 0.05}) == [4]


@pytest.mark.parametrize(
    "text",
    [
        "relation: holds, condition: not a or r",
        "relation: holds, condition: r or not a",
        "relation: holds, condition: 'if(a, r, true)'",
        "relation: holds, condition: r, while: a",
        "relation: bounded, min: 1, while: a",
    ],
)
def test_a_premise_is_counted_and_must_occur(text):
    assert judged(claim(text), rows(a=".##.#", r=".####")).account.triggers == 2
    never = judged(claim(text), rows(a=".....", r=".####"))
    assert (never.tested, never.account.triggers) == (False, 0)


def test_a_comparison_of_the_clock_is_no_decision():
    account = judged(claim("relation: whenever, condition: a and time > 0, response: r"), rows(a=".#", r="##")).account
    assert [each.text for each in account.decisions if each.role == "trigger"] == ["a"]


def test_a_comparison_decides_only_where_no_other_hides_it():
    expectation = claim("relation: whenever, condition: a and 1 < x < 5 or duration(b) > 9, response: r")
    account = judged(expectation, rows(a="####.", x=[0, 2, 0, 2, 9], b=".#...", r="#####")).account
    seen = {each.text: (each.when_true, each.when_false) for each in account.decisions if each.role == "trigger"}
    both = (True, True)
    assert seen == {
        "a": (True, False),
        "1 < x": both,
        "x < 5": (True, False),
        "b": both,
        "duration(b) > 9": (False, True),
    }


def test_the_anatomy_names_what_inputs_can_be_aimed_at():
    parts = anatomy(
        claim(
            "relation: upon, event: duration(abs(T - T_set) > 2 degC) > 2 min, within: 5, until: count(a) >= 3,"
            " response: 'y > lookup(2 * p, [1 bar, 3 bar], [0, 1])'"
        )
    )
    assert [(each.text, each.role) for each in parts.comparisons[:2]] == [
        ("abs(T - T_set) > 2 degC", "trigger"),
        ("duration(abs(T - T_set) > 2 degC) > 2 min", "trigger"),
    ]
    assert parts.comparisons[0].thresholds("T", {"T_set": 300}) == (298, 302)
    assert parts.tables[0].thresholds("p", {}) == (5e4, 1.5e5)
    assert [(each.source, each.value({})) for each in parts.times] == [("within", 5), ("duration", 120)]
    assert parts.counts == (3,)


def test_robustness_for_a_search_rises_all_the_way_to_the_trigger():
    run = rows(p=[5e5, 4e5, 3e5, 1e5, 1e5, 1e5, 1e5], a="#######")
    climb = robustness(parsed("a and duration(p < 2 bar) > 2.5 s"), run, spans={"p": 1e6})
    assert (np.diff(climb) > 0).all()
    assert (climb > 0).tolist() == [False] * 6 + [True]


@pytest.mark.parametrize(
    ("text", "empty"),
    [
        ("whenever, condition: r, response: r, within: 2", True),
        ("whenever, condition: rose(r), response: r", True),
        ("whenever, condition: duration(r) > 2 s, response: r", True),
        ("whenever, condition: r, within: 3, response: duration(r) >= 2", True),
        ("whenever, condition: r, response: elapsed(r) < 1", True),
        ("whenever, condition: a, response: b", True),
        ("whenever, condition: r, response: 'not latch(a, r)'", True),
        ("holds, condition: count(r) >= 0 and duration(r) >= 0", True),
        ("upon, event: r, within: 1, response: r", True),
        ("upon, event: r, within: 0, response: r, until: not r", True),
        ("upon, event: a, within: 1, response: b, not_before: 1", True),
        ("whenever, condition: r, within: 1, response: duration(r) >= 2", False),
        ("whenever, condition: r, response: previous(r)", False),
        ("whenever, condition: r, response: a", False),
        ("upon, event: r, within: 0, response: r, until: reset", False),
        ("upon, event: r, within: 0, response: r, for: 2", False),
        ("upon, event: a, within: 2, response: r, not_before: 1", False),
    ],
)
def test_claims_that_cannot_be_false_are_known_by_their_form(text, empty):
    assert cannot_be_false(claim(f"relation: {text}"), ROOM) == empty


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("whenever, condition: rose(a) and b, within: 2, response: r", "use `upon`"),
        ("whenever, condition: x > 2 and x < 1, response: r", "can never be true"),
        ("whenever, condition: p, response: r", "not a condition"),
        ("whenever, condition: a, response: duration(r)", "not a condition"),
        ("whenever, condition: a, response: r, within: x", "x is not a parameter"),
        ("whenever, condition: a, response: r, within: time", "known before the run"),
        ("whenever, condition: a, response: r, within: dT", "cannot be converted"),
        ("whenever, condition: a, response: r, within: t_on > 1", "true or false"),
        ("whenever, condition: a, response: r, within: 1 s - 2 s", "must not be negative"),
        ("whenever, condition: a, response: r, within: 50 ms", "a step of 0.1 s cannot resolve"),
        ("holds, condition: duration(r) < 0.02", "0.02 s in duration(...)"),
        ("upon, event: true, response: r, within: 1", "cannot rise"),
        ("upon, event: a, response: r", "within"),
        ("upon, event: a, response: r, within: 1, not_before: 2", "later than `within`"),
        ("upon, event: a, response: r, within: 0.28, not_before: 0.22", "no sample between"),
        ("upon, event: a, response: a or r, within: 2, not_before: 1", "`not_before` forbids"),
        ("upon, event: a, response: r, within: 1, for: 1, until: b", "not both"),
        ("upon, event: a, response: rose(r), within: 1, for: 1", "cannot stay true"),
    ],
)
def test_an_impossible_claim_is_an_error_at_its_line(tmp_path, text, words):
    path = tmp_path / "MR1.yaml"
    head = "version: 1\nid: MR1\nscenario: A claim\nsimulation: {step_size: 0.1}\n"
    path.write_text(f"{head}then:\n  r: {{relation: {text}}}\n", encoding="utf-8")
    with pytest.raises(InputError) as raised:
        read_mr(path, ROOM)
    assert "MR1.yaml:6" in str(raised.value)
    assert words in str(raised.value)


@pytest.mark.parametrize(("t_on", "words"), [(1.05, "cannot resolve"), (0.5, "-0.5 s in `within`"), (2.0, None)])
def test_a_time_from_parameters_is_checked_with_the_test_s_values(t_on, words):
    then = (claim("relation: upon, event: a, response: r, within: t_on - 1"),)
    problems = timing_problems(Case("T1", {"t_on": t_on}, {}, then, Simulation(step_size=0.1)), ROOM)
    assert [words in problem.message for problem in problems] == [True] * bool(words)


def test_a_target_with_units_is_in_the_output_s_unit():
    expectation = claim("relation: follows, expression: 'if(a, 70 degC, T_c + 5 K)', tolerance: 0.01", "T_supply")
    assert judged(expectation, rows(a="#.", T_c=20, T_supply=[343.15, 298.15])).holds
    assert claim("relation: bounded, max: 60 degC", "T_supply").options == {"max": 333.15}


def test_both_relations_are_put_into_words():
    words = [expectation_words(claim(text), ROOM) for text in (WHENEVER, UPON + ", not_before: t_on, until: b")]
    assert words == [
        "r is true whenever a has held for 3 s",
        "r is true between t_on and 3 s after a becomes true, and that lasts until b",
    ]


def test_a_claim_is_the_same_however_it_is_spelled_and_contradicts_its_opposite():
    def claims(condition, response, **more):
        return claims_of(
            mr_of({"r": {"relation": "whenever", "condition": condition, "response": response, **more}}), ROOM
        )

    low = claims("p < 2 bar", "r")
    assert low == claims("(p<200 kPa)", "r", within=0) != claims("p < 2 bar", "r", within=1)
    assert contradicted_outputs(low, claims("p < 200000", "not r", within=5)) == ["r"]
    assert contradicted_outputs(low, claims("p > 2 bar", "not r")) == []


def test_the_manual_s_recipes_are_claims_that_can_be_false():
    blocks = [yaml.safe_load(text) for _, text in manual.blocks("yaml", [ROOT / "docs" / "time.md"])]
    found = [each for block in blocks for each in expectations(block)]
    assert len(found) > len(blocks) > 5
    assert not any(cannot_be_false(each, ROOM) for each in found)


def million_row_costs(size=1_000_000):
    """CPU seconds to judge each form on one run."""
    rng = np.random.default_rng(0)
    run = rows(0.01, **{name: rng.random(size) < 0.5 for name in "abr"}, x=rng.random(size), y=rng.random(size))
    calls = ["previous(x)", "delayed(x, 2)", "rose(a)", "fell(a)", "duration(a)", "elapsed(a)", "latch(a, b)"]
    calls += [
        "captured(x, a)",
        "count(a)",
        "lookup(x, [0, 0.2, 0.5, 1], [1, 3, 2, 0])",
        "lookup(x, [0, y, 1], [1, 3, 2])",
    ]
    texts = [f"relation: holds, condition: 'y < {call}'" for call in calls]
    texts += [WHENEVER.replace("3", "0.02"), UPON, UPON + ", not_before: 1, for: 100", UPON + ", until: b"]
    costs = {}
    for text, expectation in zip(texts, map(claim, texts), strict=True):
        start = clock.process_time()
        judged(expectation, run)
        costs[text] = clock.process_time() - start
    return costs


@pytest.mark.slow
def test_the_cost_grows_no_faster_than_the_rows():
    assert sum(million_row_costs().values()) < 40 * sum(million_row_costs(100_000).values())
