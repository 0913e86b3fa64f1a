"""The layout of one level of a system as a block diagram.

Blocks stand in columns, in the direction of the signals. Each signal has a vertical lane of its own in the gaps between
columns, and one that skips a column or runs back takes a track of its own below the blocks.
"""

from __future__ import annotations

from collections import Counter, deque
from dataclasses import dataclass, field

from pytest_fmu_mt.model.structure import Level
from pytest_fmu_mt.report.wording import counted, shorten

_LETTER = 7  # the width of one, in the diagram's monospaced type
_ROW = 20
_HEAD = 40
_LANE = 10
_MARGIN = 20
_LONGEST_LABEL = 28
_MOST_SINGLE_LINES = 16  # in a level with more, the connections between two blocks are drawn as one line
_MOST_BLOCKS = 60


@dataclass(eq=False)
class Box:
    title: str
    subtitle: str
    style: str  # fmu, system or boundary
    inputs: list[str] = field(default_factory=list)
    outputs: list[str] = field(default_factory=list)
    column: int = 0
    x: int = 0
    y: int = 0
    width: int = 0

    @property
    def height(self) -> int:
        return _HEAD + _ROW * max(len(self.inputs), len(self.outputs)) + _ROW // 4

    def row_y(self, row: int) -> int:
        return self.y + _HEAD + _ROW * row + _ROW // 2


_Net = tuple[Box, int]  # an output: its box and its row
_Point = tuple[int, int]


@dataclass(frozen=True)
class Line:
    path: str
    title: str
    is_bundle: bool


@dataclass(frozen=True)
class _Signal:
    source: Box
    source_row: int
    target: Box
    target_row: int
    title: str
    is_bundle: bool

    @property
    def net(self) -> _Net:
        return self.source, self.source_row

    @property
    def is_direct(self) -> bool:
        return self.target.column == self.source.column + 1


@dataclass(frozen=True)
class Diagram:
    width: int
    height: int
    boxes: list[Box]
    lines: list[Line]
    junctions: list[_Point]  # where a signal branches


def diagram(level: Level) -> Diagram | None:
    """None for a level that is empty, or too large to be read as a picture."""
    if not 0 < len(level.blocks) <= _MOST_BLOCKS:
        return None
    entry, leaving = Box("inputs", "", "boundary"), Box("outputs", "", "boundary")
    blocks = {
        block.name: Box(
            _label(block.name), _label(block.source.rpartition("/")[2] or "system"), "fmu" if block.source else "system"
        )
        for block in level.blocks
    }
    signals = _signals(level, blocks, entry, leaving)
    boxes = [*([entry] if entry.outputs else []), *blocks.values(), *([leaving] if leaving.inputs else [])]
    columns = _columns(boxes, signals)
    # Gap n lies left of column n. A lane belongs to one output, so lines that share one carry the same signal.
    lanes: list[dict[_Net, int]] = [{} for _ in range(len(columns) + 1)]
    for signal in sorted(signals, key=lambda each: -each.source_row):
        for gap in (signal.source.column + 1, signal.target.column):
            lanes[gap].setdefault(signal.net, 0)
    x = 0
    for gap, nets in enumerate(lanes):
        x += _MARGIN if nets or 0 < gap < len(columns) else 1
        for net in nets:
            nets[net], x = x, x + _LANE
        x += _MARGIN if nets else 0
        if gap < len(columns):
            x += _place(columns[gap], x, gap)
    bottom = max(box.y + box.height for box in boxes)
    detours = dict.fromkeys(signal.net for signal in signals if not signal.is_direct)
    tracks = {net: bottom + _MARGIN + _LANE * index for index, net in enumerate(detours)}
    lines, corners = [], []
    for signal in signals:
        source, target, net = signal.source, signal.target, signal.net
        leaves, arrives = source.row_y(signal.source_row), target.row_y(signal.target_row)
        first, last = lanes[source.column + 1][net], lanes[target.column][net]
        detour = [] if signal.is_direct else [(first, tracks[net]), (last, tracks[net])]
        path = f"M{source.x + source.width} {leaves}H{first}" + (f"V{tracks[net]}H{last}" if detour else "")
        lines.append(Line(f"{path}V{arrives}H{target.x}", signal.title, signal.is_bundle))
        corners += [(net, point) for point in ((first, leaves), *detour, (last, arrives))]
    return Diagram(x, max(tracks.values(), default=bottom) + _LANE, boxes, lines, _junctions(corners, tracks))


def _junctions(corners: list[tuple[_Net, _Point]], tracks: dict[_Net, int]) -> list[_Point]:
    """The corners that lie between two others of their signal, on a lane or on its track."""
    runs: dict[object, set[_Point]] = {}
    for net, (x, y) in corners:
        runs.setdefault(x, set()).add((x, y))
        if y == tracks.get(net):
            runs.setdefault(net, set()).add((x, y))
    return [point for points in runs.values() for point in sorted(points)[1:-1]]


def _label(text: str) -> str:
    return shorten(text, _LONGEST_LABEL)


def _signals(level: Level, blocks: dict[str, Box], entry: Box, leaving: Box) -> list[_Signal]:
    counts = Counter((each.source.block, each.target.block) for each in level.connections)
    rows: dict[tuple[Box, bool, object], int] = {}

    def row(box: Box, is_input: bool, key: object, label: str) -> int:
        labels = box.inputs if is_input else box.outputs
        if (box, is_input, key) not in rows:
            rows[box, is_input, key] = len(labels)
            labels.append(_label(label))
        return rows[box, is_input, key]

    signals = []
    for each in level.connections:
        pair = each.source.block, each.target.block
        source, target = blocks.get(pair[0], entry), blocks.get(pair[1], leaving)
        if len(level.connections) > _MOST_SINGLE_LINES and counts[pair] > 1:
            title = counted(counts[pair], "signal")
            ends = row(source, False, pair, title), row(target, True, pair, title)
        else:
            title = f"{each.source} to {each.target}"
            ends = (
                row(source, False, each.source, each.source.connector),
                row(target, True, each.target, each.target.connector),
            )
        signals.append(_Signal(source, ends[0], target, ends[1], title, (source, False, pair) in rows))
    return list(dict.fromkeys(signals))


def _columns(boxes: list[Box], signals: list[_Signal]) -> list[list[Box]]:
    """Put each block one column after the nearest that feeds it, starting from those that nothing feeds."""
    inner = [box for box in boxes if box.style != "boundary" or box.outputs]
    placed: set[Box] = set()
    first = 1 if boxes[0].style == "boundary" else 0
    for start in sorted(inner, key=lambda box: bool(box.inputs)):
        if start in placed:
            continue
        start.column = 0 if start.style == "boundary" else first
        placed.add(start)
        waiting = deque([start])
        while waiting:
            box = waiting.popleft()
            for signal in signals:
                # What the level's inputs feed is placed by the other blocks, so that a loop reads from left to right.
                if signal.source is box and box.style != "boundary" and signal.target in set(inner) - placed:
                    signal.target.column = box.column + 1
                    placed.add(signal.target)
                    waiting.append(signal.target)
    if boxes[-1] not in inner:
        boxes[-1].column = max(box.column for box in inner) + 1
    return [[box for box in boxes if box.column == n] for n in range(max(box.column for box in boxes) + 1)]


def _place(column: list[Box], x: int, number: int) -> int:
    """Stack the column's boxes, and return its width."""
    letters = (
        max(
            len(box.title) + 2,
            len(box.subtitle),
            sum(max(map(len, side), default=0) for side in (box.inputs, box.outputs)) + 2,
        )
        for box in column
    )
    width = _LETTER * max(letters) + _MARGIN
    # Neighbouring columns are half a row apart, so that no line out of one lies on a line into the next.
    y = 1 + number % 2 * _ROW // 2
    for box in column:
        box.x, box.y, box.width = x, y, width
        y += (box.height // _ROW + 2) * _ROW
    return width
