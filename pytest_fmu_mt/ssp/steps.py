"""The communication step."""

from __future__ import annotations

import math
from collections.abc import Iterable
from fractions import Fraction


def common_step(steps: Iterable[float]) -> float:
    """The longest step of which each of these is a whole multiple."""
    steps = list(steps)
    shortest = min(steps)
    # 0.0333333 stands for a third of 0.1, so the simplest ratio within the digits that exporters print is taken.
    return shortest / math.lcm(*(_simplest(step / shortest).denominator for step in steps))


def _simplest(ratio: float) -> Fraction:
    fractions = (Fraction(ratio).limit_denominator(10**digits) for digits in range(8))
    return next((each for each in fractions if math.isclose(each, ratio, rel_tol=2e-6)), Fraction(ratio))
