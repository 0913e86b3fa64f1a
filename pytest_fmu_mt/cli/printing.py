"""Text for the terminal."""

from __future__ import annotations

import shutil
import textwrap
from collections.abc import Iterable, Sequence

from pytest_fmu_mt.model.variables import Variable
from pytest_fmu_mt.relations.words import value_words
from pytest_fmu_mt.report.wording import for_log

_LABEL_WIDTH = 13


def one_line(text: str) -> str:
    """`text` without line breaks or control characters, which a document could use to redraw the screen."""
    return for_log(" ".join("".join(c if c.isprintable() else " " for c in text).split()))


def labelled(label: str, texts: Iterable[str], indent: int = 2) -> None:
    """Print each text wrapped in a column, with the label beside the first."""
    width = max(shutil.get_terminal_size().columns, 60)
    margin = " " * (indent + _LABEL_WIDTH)
    head = f"{' ' * indent}{label} ".ljust(len(margin))
    for text in texts:
        wrapper = textwrap.TextWrapper(width, head, f"{margin}  ", break_long_words=False, break_on_hyphens=False)
        print(wrapper.fill(one_line(text)))
        head = margin


def table(rows: Sequence[Sequence[str]]) -> None:
    """Print rows under the first as their header, leaving out the columns with nothing below it."""
    columns = [[one_line(cell) for cell in column] for column in zip(*rows, strict=True) if any(column[1:])]
    widths = [max(map(len, column)) for column in columns]
    for row in zip(*columns, strict=True):
        print("  " + "  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip())


def range_words(low: float | None, high: float | None, variable: Variable) -> str:
    ends = [value_words(end, variable) for end in (low, high) if end is not None]
    if len(ends) == 1:
        return f"{'at most' if low is None else 'at least'} {ends[0]}"
    return " to ".join(ends)


def declared_values(variable: Variable) -> str:
    return ", ".join(variable.items) or range_words(variable.minimum, variable.maximum, variable)
