"""The diagrams of a system."""

import itertools
import re

from hypothesis import given, settings
from hypothesis import strategies as st

from pytest_fmu_mt.model.structure import Block, Connection, Level, Terminal
from pytest_fmu_mt.report.html.diagram import diagram
from pytest_fmu_mt.report.mermaid import flowchart

NAMES = ["", *"abcde"]


def segments(path):
    x, y = map(int, re.match(r"M(\d+) (\d+)", path).groups())
    for direction, to in re.findall(r"([HV])(\d+)", path):
        start, (x, y) = (x, y), (int(to), y) if direction == "H" else (x, int(to))
        yield (*sorted((start[0], x)), *sorted((start[1], y)))


@settings(max_examples=60)
@given(st.lists(st.tuples(st.sampled_from(NAMES), st.sampled_from("xy"), st.sampled_from(NAMES)), max_size=24))
def test_no_line_crosses_a_block_or_lies_on_another_signal(ends):
    wired = (Connection(Terminal(a, out), Terminal(b, f"u{n}")) for n, (a, out, b) in enumerate(ends))
    drawn = diagram(Level("", tuple(Block(name, "f.fmu") for name in NAMES[1:]), tuple(wired)))
    pieces = [(line.path.partition("H")[0], piece) for line in drawn.lines for piece in segments(line.path)]
    for (_, (left, right, top, bottom)), box in itertools.product(pieces, drawn.boxes):
        assert 0 <= left <= right <= drawn.width
        assert not (left < box.x + box.width and right > box.x and top < box.y + box.height and bottom > box.y)
    for (one, a), (other, b) in itertools.combinations(pieces, 2):
        shared = min(a[1], b[1]) - max(a[0], b[0]), min(a[3], b[3]) - max(a[2], b[2])
        assert one == other or min(shared) < 0 or max(shared) == 0


def test_a_name_stays_text_in_mermaid():
    lines = list(flowchart(Level("", (Block('a"]\n```<b>', "f.fmu"),), ())))
    assert lines[2] == '  n0["a#34;#93;#10;#96;#96;#96;#60;b#62;"]'
