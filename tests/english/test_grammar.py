import random
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest
import yaml

from pytest_fmu_mt.english import Interpreter
from pytest_fmu_mt.english.binding import Binder
from pytest_fmu_mt.english.notation import Grammar, ParseChart
from pytest_fmu_mt.english.tokens import Amount, tokenise
from pytest_fmu_mt.relations.mr import Requirement
from pytest_fmu_mt.store.mr_file import read_mr
from tests.benchmarks.sentences import interface_of, is_right, measure
from tests.support.wording import RIG, interface, read, variable

DEVELOPMENT = Path(__file__).parent / "sentences" / "development.yaml"


@pytest.mark.parametrize(
    ("text", "amounts"),
    [
        ("from −5 to 40 °C in a day", [Amount(-5), Amount(40, "°C"), Amount(1, "day")]),
        ("10–20 bar", [Amount(10), Amount(20, "bar")]),
        ("within half a second", [Amount(0.5, "second")]),
        ("1,500 litres per minute (2,5 m³/h)", [Amount(1500, "litres per minute"), Amount(2.5, "m³/h")]),
        ("by 5 in the tank", [Amount(5)]),
    ],
)
def test_amounts(text, amounts):
    assert [token.amount for token in tokenise(text) if token.amount] == amounts


def test_the_notation_matches_inflections_and_merges_features():
    grammar = Grammar(
        "Up = rise {sign=1} <up>  # a comment\n  | 'raised' {sign=1}\nTwo = Up:first and? (Up | fall {sign=-1})"
    )

    def matches(text):
        return ParseChart(grammar, tokenise(text), {}).matches("Two", 0)

    assert matches("rising and rose") == [(3, {"sign": 1, "first": ("up",), "it": ("up",)})]
    assert matches("rises and falls") == matches("raises rise") == []


@pytest.mark.parametrize(
    ("words", "names"),
    [
        ("coolant inlet temperature", ["INPUT_coolantTempIn"]),
        ("temperature of the coolant entering", ["INPUT_coolantTempIn"]),
        ("motor speed", ["mot.spd"]),
        ("motor speed reference", ["mot.spd_ref"]),
        ("drum level", []),
        ("bearing temperature", []),
        ("coolant temperature", ["INPUT_coolantTempIn", "coolant_temp_out"]),
    ],
)
def test_binding(words, names):
    binder = Binder(
        interface(
            variable("INPUT_coolantTempIn", "input"),
            variable("coolant_temp_out", "output"),
            variable("mot.spd", "output"),
            variable("mot.spd_ref", "input"),
            variable("p_drum", "output", "Drum pressure"),
        )
    )
    assert [v.name for v in binder.best(binder.mention(words))] == names


def test_figures_on_the_development_set():
    score = measure(DEVELOPMENT)
    assert score.precision >= 0.99, "\n".join(score.misses)
    assert score.recall >= 0.9, "\n".join(score.misses)


@pytest.mark.parametrize(
    "other",
    [
        {"kind": "decreases"},
        {"kind": "not_below"},
        {"change": "decrease"},
        {"cause": "area"},
        {"effect": "v"},
        {"seconds": 5},
        {"conditions": []},
        {"conditions": ["p_supply > 1.1e7"]},
        {"conditions": ["p_supply > 1e7", "pumpOn == true"]},
    ],
)
def test_the_measure_tells_a_right_relation_from_a_wrong_one(other):
    (proposal,) = read("Above 100 bar, more solenoid current raises the flow.").proposals
    claim = {
        "cause": "i_coil",
        "change": "increase",
        "effect": "q",
        "kind": "increases",
        "conditions": ["p_supply > 1e7"],
    }
    assert is_right(proposal, [claim], RIG)
    assert not is_right(proposal, [claim | other], RIG)


@pytest.mark.slow
def test_spliced_sentences_give_valid_relations_or_a_reason():
    draw, outcomes = random.Random(0), Counter()
    for entry in yaml.safe_load(DEVELOPMENT.read_text(encoding="utf-8"))["fields"]:
        variables = interface_of(entry).variables.values()
        model = interface(*(replace(v, range_stated=True) for v in variables))  # a document's ranges, not the FMU's
        reader = Interpreter([], model)
        for _ in range(6):
            first, second = (draw.choice(entry["sentences"])["text"].split() for _ in range(2))
            text = " ".join(first[: draw.randrange(len(first))] + second[draw.randrange(len(second)) :])
            reading = reader.read(Requirement("R1", text))
            assert bool(reading.proposals) != bool(reading.reason), text
            for proposal in reading.proposals:
                read_mr({"id": "MR", **proposal}, model)
            outcomes["read" if reading.proposals else "refused"] += 1
    # Some splices are sentences and most are nonsense: a reader that refuses all, or takes all, fails here.
    assert 0.1 < outcomes["read"] / outcomes.total() < 0.5, outcomes
