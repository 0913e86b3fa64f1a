"""Numbers that are pleasant in a file."""

from __future__ import annotations

import math

_ROUND_UP = (1, 1.5, 2, 3, 4, 5, 6, 8, 10)
_ROUND_DOWN = (5, 2, 1)


def tidy(value: float) -> float:
    """Round away the dust of binary arithmetic."""
    return float(f"{value:.12g}")


def to_multiple(value: float, quantum: float) -> float:
    return tidy(round(value / quantum) * quantum)


def up_to_multiple(value: float, quantum: float) -> float:
    return tidy(max(math.ceil(value / quantum - 1e-9), 1) * quantum)


def decade(value: float) -> float:
    return float(10.0 ** math.floor(math.log10(value) + 1e-9))


def round_up(value: float) -> float:
    return next(tidy(lead * decade(value)) for lead in _ROUND_UP if lead * decade(value) >= value * (1 - 1e-9))


def round_down(value: float) -> float:
    return next(tidy(lead * decade(value)) for lead in _ROUND_DOWN if lead * decade(value) <= value * (1 + 1e-8))
