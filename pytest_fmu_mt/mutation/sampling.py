"""What a random sample of mutants says about the rest."""

from __future__ import annotations

import bisect
import math

CONFIDENCE = 0.95


def fewest_among_untried(found: int, tried: int, untried: int) -> int:
    """The lower confidence limit on how many untried mutants share a fate that `found` of the tried ones had.

    It inverts the hypergeometric distribution, so it is exact for any size of sample.
    """
    total = tried + untried

    def is_plausible(more: int) -> bool:
        having = found + more
        ways = sum(math.comb(having, k) * math.comb(total - having, tried - k) for k in range(found, tried + 1))
        return ways / math.comb(total, tried) > (1 - CONFIDENCE) / 2

    return bisect.bisect_left(range(untried), True, key=is_plausible)
