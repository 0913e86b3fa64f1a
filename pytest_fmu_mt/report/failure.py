"""The message of a test that did not pass."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator, Mapping, Sequence

from pytest_fmu_mt.report import wording
from pytest_fmu_mt.results.model import CaseResult, ExpectationResult

WIDTH = 76  # leaves room for the margin that pytest adds
MOST_ENTRIES = 10
MOST_STORIES = 5


def explain(result: CaseResult, quotes: Mapping[str, str]) -> str:
    """The whole message. Its first line stands alone, since pytest's short summary and most CI pages show no more."""
    paragraphs = (_findings(result), _scenario(result), _requirements(result, quotes), _advice(result))
    return wording.printable("\n\n".join(filter(None, map("\n".join, paragraphs))))


def _findings(result: CaseResult) -> Iterator[str]:
    violated = result.violated
    for place, expectation in enumerate(violated[:MOST_ENTRIES]):
        yield wording.violation(expectation)
        yield from _wrap("  expected: ", expectation.statement)
        is_told = bool(expectation.story) and place < MOST_STORIES
        if not (is_told and expectation.story_says_all):
            yield from _wrap("  found:    ", expectation.finding)
        if is_told:
            yield from _story(expectation, result)
    if len(violated) > MOST_ENTRIES:
        yield f"... and {len(violated) - MOST_ENTRIES:,} more"
    if result.reason:
        yield result.reason


def _story(expectation: ExpectationResult, result: CaseResult) -> Iterator[str]:
    yield f"  {wording.story_title(expectation, result)}:"
    lines = wording.story(expectation)
    width = max(len(time) for time, _ in lines)
    for time, words in lines:
        yield from _wrap(f"    {time:>{width}}  ", words)


def _scenario(result: CaseResult) -> Iterator[str]:
    if result.scenario:
        yield from _wrap(f"{wording.label(result)}: ", result.scenario, indent=2)
    then = sorted(result.then, key=lambda expectation: expectation.holds)
    yield from _step("Given", result.given)
    yield from _step("When", result.when)
    yield from _step("Then", [f"[{wording.standing(expectation)}] {expectation.statement}" for expectation in then])
    if result.extended and result.stop_time:
        horizon = wording.quantity(result.stop_time, "s", digits=7)
        yield from _wrap("", f"Judged at twice the horizon ({horizon}), since the outputs had not settled.")


def _step(keyword: str, entries: Sequence[str]) -> Iterator[str]:
    for index, entry in enumerate(entries[:MOST_ENTRIES]):
        yield from _wrap(f"  {'and' if index else keyword:>5} ", entry)
    if len(entries) > MOST_ENTRIES:
        yield f"    and {len(entries) - MOST_ENTRIES:,} more"


def _requirements(result: CaseResult, quotes: Mapping[str, str]) -> Iterator[str]:
    for name in result.requirements_at_stake:
        yield from _wrap("", f'Requirement {name}: "{quotes[name]}"' if quotes.get(name) else f"Requirement {name}", 2)


def _advice(result: CaseResult) -> Iterator[str]:
    if result.causes:
        yield "Likely causes:"
    for cause in result.causes:
        yield from _wrap("  - ", cause)
    if result.rerun:
        yield f"Rerun: {result.rerun}"  # never wrapped, so that it can be pasted


def _wrap(prefix: str, text: str, indent: int | None = None) -> list[str]:
    margin = " " * (len(prefix) if indent is None else indent)
    wrapper = textwrap.TextWrapper(WIDTH, prefix, margin, break_long_words=False, break_on_hyphens=False)
    return wrapper.wrap(wording.one_line(text))
