import pytest

from pytest_fmu_mt.documents import Block, Document, find_quote, normalise, sentences, text_hash, to_markdown
from pytest_fmu_mt.documents.hyphens import Joiner


def document(*blocks):
    return Document("spec", "", tuple(Block("paragraph", b) if isinstance(b, str) else b for b in blocks))


def table(*rows):
    return Block("table", rows=rows)


def test_normalise():
    assert (
        normalise(" The “ﬂow”\u00a0is −5\u2009m³/h,\n tem\u00adper\u200bate at 20 ℃ ")
        == 'The "flow" is -5 m3/h, temperate at 20 °C'
    )
    assert normalise("10³, 10⁻³, 1½") == "10^3, 10^-3, 1 1/2"


@pytest.mark.parametrize(
    "parts",
    [
        ["It stays at 0.5 bar.", "It settles in 5 min.", "Then it stops."],
        ["3.1. Use approx. 5 K, e.g. In1, see Fig. 2.", "It is max. 5 K."],
        ["REQ-1. Is it (really) on?", "flow_in rises."],
        [],
    ],
)
def test_sentences(parts):
    assert sentences(" ".join(parts)) == parts


@pytest.mark.parametrize(
    ("lines", "elsewhere", "expected"),
    [
        (["the tempera-", "ture"], "temperature", "the temperature"),
        (["the tempera-", "ture"], "", "the temperature"),
        (["the set-", "point"], "a set-point", "the set-point"),
        (["the set-", "point"], "a setpoint", "the setpoint"),
        (["steady-", "state"], "in steady state", "steady-state"),
        (["non-", "linear"], "", "non-linear"),
        (["mea\u00ad", "sured"], "", "measured"),
        (["REQ-", "07"], "", "REQ-07"),
        (["pre-", "and post-heating"], "", "pre- and post-heating"),
        (["a -", "b"], "", "a - b"),
        (["mass_", "flow in kg/", "s"], "", "mass_flow in kg/s"),
    ],
)
def test_line_ends(lines, elsewhere, expected):
    assert Joiner([elsewhere, *lines]).join(lines) == expected


def test_markdown_marks_pages():
    blocks = [
        Block("heading", "1 Scope", 1, 2),
        Block("item", "a_b", 1, 2),
        Block("table", page=2, rows=(("A", "B"), ("|x|", "")), row_pages=(2, 3)),
        Block("item", "a) Stop", 3, 1),
    ]
    assert to_markdown(blocks) == (
        "<!-- page 1 -->\n\n## 1 Scope\n\n  - a_b\n\n<!-- page 2 -->\n\n"
        "| A | B |\n| --- | --- |\n| \\|x\\| |  | <!-- page 3 -->\n\na) Stop\n"
    )


def test_the_hash_ignores_layout():
    assert text_hash(document("The set-point’s 5 °C.", "It holds.")) == text_hash(
        document("The setpoint's 5°C. It holds.")
    )


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("5 mW", "5 MW"),
        ("at 5", "at -5"),
        ("1 5", "15"),
        ("103", "10³"),
        ("a - b", "a b"),
        (table(("Min", "Max"), ("5", "")), table(("Min", "Max"), ("", "5"))),
    ],
)
def test_the_hash_notices_a_change_of_meaning(before, after):
    assert text_hash(document(before)) != text_hash(document(after))


@pytest.mark.parametrize(
    ("quote", "is_found"),
    [
        ('the "flow"\nsettles', True),
        ("within 700 s if:\n- it runs", True),
        ("| Speed | 0 | 15 |", True),
        ("Speed 0 15", True),
        ("settles within 70", False),
        ("settles within 7", False),
        ("flow settles quickly", False),
        ("reaches 2", False),
        ("", False),
    ],
)
def test_quotes(quote, is_found):
    spec = document(
        "Then the “ﬂow” settles within 700\u00a0s if:",
        Block("item", "it runs and reaches 2.5 bar", level=1),
        table(("Name", "Min", "Max"), ("Speed", "0", "15")),
    )
    assert (find_quote(spec, quote) is not None) == is_found
