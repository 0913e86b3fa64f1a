import json

import pytest

from pytest_fmu_mt.agents.llm import answers
from pytest_fmu_mt.agents.llm.answer_text import CutOff, read_answer
from pytest_fmu_mt.agents.llm.job import BadAnswer
from tests.support.llm_answers import proposals, relation

SHAPE = answers.enumerated(answers.ProposalsShape)
GIVEN = [{"variable": "drain_open", "value": "true"}, {"variable": "inflow", "value": '{"from": 0, "to": "2 l/s"}'}]
CONTENT = proposals(relation("R-1", given=GIVEN, assume=["2 * inflow > area"]))
CLEAN = json.dumps(CONTENT)
NESTED = json.dumps(GIVEN[1]["value"])


@pytest.mark.parametrize(
    "text",
    [
        f'Sure! I used {{braces}} and {{"from": 1}}.\n\n```json\n{CLEAN}\n```\nAnything else? {{',
        f'<think>{{"relations": 1}}</think>{CLEAN}',
        f"json\nCopy code\n{CLEAN}\n{CLEAN}",
        CLEAN.replace("]}", "],}"),
        CLEAN.replace('"', "”").replace("{”", "{“"),
        CLEAN.replace('"', "&quot;").replace(">", "&gt;"),
        CLEAN.replace("_", "\\_").replace("*", "\\*").replace("[", "\\["),
        json.dumps(CONTENT, indent=2).replace("  ", "\u00a0\u200b"),
        json.dumps(CONTENT, indent=2).replace('"skipped"', '// none\n"skipped"'),
        CLEAN.replace('"true"', "true").replace(NESTED, GIVEN[1]["value"]),
        CLEAN.replace('"ranges": [], ', "").replace(', "options": []', "").replace('"skipped": []', '"skipped": null'),
    ],
)
def test_an_answer_as_a_chat_gives_it_equals_the_clean_one(text):
    assert read_answer(text, SHAPE) == SHAPE.model_validate(CONTENT)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("I cannot open the file.", "no JSON object with the keys relations, skipped"),
        (CLEAN + json.dumps(proposals()), "2 different JSON objects"),
        (CLEAN.replace('}], "skipped"', '}, ...], "skipped"'), "in place of entries"),
        (CLEAN.replace('"ranges"', '"range"'), "ranges: Field required"),
        (CLEAN.replace(NESTED, NESTED.replace("\\", "")), "not valid JSON"),
        ('{"relations": ' + "[" * 100_000, "nested too deeply"),
    ],
    ids=range(6),
)
def test_what_would_need_a_guess_is_refused(text, words):
    with pytest.raises(BadAnswer, match=words):
        read_answer(text, SHAPE)


def test_an_answer_cut_off_anywhere_is_never_completed():
    for end in range(len('{"relations":'), len(CLEAN)):
        with pytest.raises(CutOff):
            read_answer(CLEAN[:end], SHAPE)
