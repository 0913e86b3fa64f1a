"""How the views write numbers, lists and text that came from users."""

from __future__ import annotations

import math
import os
import re
import shlex
import subprocess
from collections.abc import Mapping, Sequence

from pytest_fmu_mt.engine.judging import Outcome
from pytest_fmu_mt.relations.account import Decision
from pytest_fmu_mt.relations.story import Moment
from pytest_fmu_mt.results.model import BaselineChange, CaseResult, ExpectationResult, MovedSignal

OUTCOME_WORDS: dict[Outcome, str] = {
    "failed": "failed",
    "error": "error",
    "inconclusive": "inconclusive",
    "known_failure": "known failure",
    "passed": "passed",
}

# Control characters, lone surrogates, and what XML forbids. An FMU's log may hold any of them.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_WORKFLOW_COMMAND = re.compile(r"(?<!\S):(?=:)|##(?=(?:vso)?\[)")


def printable(text: str) -> str:
    return _UNPRINTABLE.sub("\ufffd", text.replace("\r\n", "\n"))


def for_log(text: str) -> str:
    """Break up what a CI runner would take for a command, wherever the lines are wrapped later."""
    return _WORKFLOW_COMMAND.sub(r"\g<0> ", printable(text))


def one_line(text: str) -> str:
    return printable(" ".join(text.split()))


def shorten(text: str, width: int) -> str:
    text = one_line(text)
    return text if len(text) <= width else text[: max(width - 3, 0)].rstrip() + "..."


def command_line(words: list[str]) -> str:
    """`words` joined and quoted for this system's shell."""
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)


def quantity(value: float, unit: str = "", digits: int = 4) -> str:
    rounded = float(f"{value:.{digits}g}") + 0.0  # adding zero turns -0 into 0
    return f"{rounded:.{max(digits, 7)}g}" if unit in ("", "1") else f"{quantity(value, '', digits)} {unit}"


def instant(time: float) -> str:
    return f"t = {quantity(time, 's', digits=7)}"


def duration(seconds: float) -> str:
    return quantity(seconds * 1000, "ms", digits=3) if seconds < 0.1 else quantity(seconds, "s", digits=3)


def rough_duration(seconds: float) -> str:
    if seconds < 100:
        return f"{max(round(seconds), 1)} s"
    return f"{seconds / 60:.0f} min" if seconds < 6000 else f"{seconds / 3600:.1f} h"


def percent(part: int, whole: int) -> str:
    """A rounded percentage, in which only the whole is 100% and only nothing is 0%."""
    if not whole:
        return "n/a"
    share = 100 * part / whole
    return f"{min(max(share, 1), 99) if 0 < part < whole else share:.0f}%"


def fraction(part: int, whole: int) -> str:
    return f"{part:,} of {whole:,} ({percent(part, whole)})" if whole else "0 of 0"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def listing(items: Sequence[str], most: int | None = None) -> str:
    shown = items[:most]
    return ", ".join(shown) + (f" and {len(items) - len(shown):,} more" if len(shown) < len(items) else "")


def outcome_counts(counts: Mapping[Outcome, int]) -> str:
    """'2 failed, 1 error, 7 passed'."""
    parts = (
        counted(count, word) if outcome in ("error", "known_failure") else f"{count:,} {word}"
        for outcome, word in OUTCOME_WORDS.items()
        if (count := counts.get(outcome, 0))
    )
    return ", ".join(parts) or "no tests"


def phase(name: str) -> str:
    return " ".join("MR" if word == "mr" else word for word in name.split("_"))


def label(test: CaseResult | BaselineChange) -> str:
    return "-".join(part for part in (test.mr, test.test) if part) or test.nodeid


def _margin_unit(expectation: ExpectationResult) -> str:
    return expectation.unit if expectation.margin_unit is None else expectation.margin_unit


def violation(expectation: ExpectationResult) -> str:
    """Which output, when, and by how much."""
    when = "" if expectation.time is None else f" at {instant(expectation.time)}"
    margin = expectation.margin or 0.0
    amount = f" by {quantity(-margin, _margin_unit(expectation))}" if -math.inf < margin < 0 else ""
    return f"{expectation.output} violates {expectation.kind}{when}{amount}"


def moment(told: Moment) -> str:
    values = ", ".join(f"{name} = {value}" for name, value in told.values.items())
    return f"{told.text} ({values})" if values else told.text


def story(expectation: ExpectationResult) -> list[tuple[str, str]]:
    """Each moment's time and words."""
    return [(quantity(told.time, "s", digits=7), moment(told)) for told in expectation.story]


def story_title(expectation: ExpectationResult, test: CaseResult) -> str:
    return f"What happened in the {expectation.story[0].run}" if test.when else "What happened"


def standing(expectation: ExpectationResult) -> str:
    if not expectation.holds:
        return "violated"
    return "holds" if expectation.tested else "not tested"


def evidence(expectation: ExpectationResult) -> str:
    """The deciding sample, and how much room there was."""
    when = "" if expectation.time is None else f"At {instant(expectation.time)}: "
    has_margin = expectation.margin is not None and math.isfinite(expectation.margin)
    margin = f". Margin {quantity(expectation.margin or 0.0, _margin_unit(expectation))}" if has_margin else ""
    return f"{when}{expectation.finding}{margin}."


def ways(decision: Decision) -> str:
    """In which of its two values a comparison was seen to decide."""
    if decision.both_ways:
        return "decided both ways"
    if decision.when_true or decision.when_false:
        return f"decided only when {'true' if decision.when_true else 'false'}"
    return "never decided"


def why_unfired(never_true: Sequence[str]) -> str:
    """What kept an expectation from firing."""
    if not never_true:
        return "each part of its condition held, but not together, as an edge or for long enough"
    return f"never true: {', '.join(never_true)}"


def headline(test: CaseResult) -> str:
    """Why a test did not pass, in one line."""
    if not (violated := test.violated):
        return one_line(test.reason.strip().partition("\n")[0])
    return violation(violated[0]) + (f" (and {len(violated) - 1:,} more)" if len(violated) > 1 else "")


def movement(moved: MovedSignal) -> str:
    old, new = (quantity(value, moved.unit, digits=6) for value in (moved.old, moved.new))
    size = quantity(100 * moved.share, digits=2)
    return f"{moved.output} moved by {size}% in the {moved.run}: {old} to {new} at {instant(moved.time)}"


def baseline_change(change: BaselineChange) -> str:
    parts = []
    if change.old_outcome != change.new_outcome:
        parts.append(f"was {OUTCOME_WORDS[change.old_outcome]}, now {OUTCOME_WORDS[change.new_outcome]}")
    if change.moved:
        others = len({moved.output for moved in change.moved}) - 1
        largest = max(change.moved, key=lambda moved: moved.share)
        parts.append(movement(largest) + (f" (and {counted(others, 'other output')})" if others else ""))
    return "; ".join(filter(None, [*parts, one_line(change.note)]))
