"""A system as a Mermaid flowchart, which GitHub draws in a job summary."""

from __future__ import annotations

import re
from collections.abc import Iterator

from pytest_fmu_mt.model.structure import Level
from pytest_fmu_mt.report.wording import listing

_MOST_ARROWS = 100


def flowchart(level: Level) -> Iterator[str]:
    """The lines of a fenced block, with one arrow for each pair of blocks; none if it is too large to draw."""
    arrows: dict[tuple[str, str], list[str]] = {}
    nodes = {block.name: f"n{index}" for index, block in enumerate(level.blocks)}
    for each in level.connections:
        ends = nodes.get(each.source.block, "inputs([inputs])"), nodes.get(each.target.block, "outputs([outputs])")
        arrows.setdefault(ends, []).append(each.source.connector)
    if not 0 < len(arrows) + len(nodes) <= _MOST_ARROWS:
        return
    yield from ("```mermaid", "flowchart LR")
    for block in level.blocks:
        label = _quoted(f"{level.name}.{block.name}" if level.name else block.name)
        yield f"  {nodes[block.name]}[{label if block.source else f'[{label}]'}]"
    for (source, target), names in arrows.items():
        yield f"  {source} -->|{_quoted(listing(list(dict.fromkeys(names)), 3))}| {target}"
    yield from ("```", "")


def _quoted(text: str) -> str:
    return '"' + re.sub(r"[^\w .,]", lambda found: f"#{ord(found[0])};", text) + '"'
