"""Requirements and their relations in words, for `fmu-mt review`."""

from __future__ import annotations

from collections.abc import Sequence

from pytest_fmu_mt.cli.printing import labelled, one_line, range_words
from pytest_fmu_mt.model.variables import Interface
from pytest_fmu_mt.relations.mr import Case, Folder, MetamorphicRelation, Requirement
from pytest_fmu_mt.relations.words import expectation_words, given_words, when_words

_MOST_TESTS = 10


def listed_requirements(folder: Folder) -> dict[str, Requirement]:
    return {each.id: each for each in (folder.requirements.requirements if folder.requirements else ())}


def show_requirement(id: str, mrs: Sequence[MetamorphicRelation], folder: Folder) -> None:
    """Its words, and what else tests it beside `mrs`."""
    quotes = [line for mr in mrs for line in _quotes(id, mr, folder)] or _quotes(id, None, folder)
    labelled(one_line(id), dict.fromkeys(quotes))
    shown = {mr.id for mr in mrs}
    others = [f"{mr.id} ({mr.status})" for mr in folder.relations if id in mr.requirements and mr.id not in shown]
    labelled("Also in", [", ".join(others)] if others else [])
    if not (mrs or others):
        requirement = listed_requirements(folder)[id]
        labelled(
            "No relation" if requirement.testable else "Not testable", [requirement.reason or "no reason is given"]
        )


def show_mr(mr: MetamorphicRelation, under: str, folder: Folder, *, with_samples: bool) -> None:
    """`under` is the requirement whose words are already on the screen."""
    interface, case = folder.interface, mr.template
    print(one_line(f"{mr.id}: {mr.scenario} ({'' if mr.status == 'draft' else f'{mr.status}, '}{mr.path})"))
    for cited in (cited for cited in mr.requirements if cited != under):
        labelled(one_line(cited), _quotes(cited, mr, folder))
    ranges = [
        f"{name} is {range_words(*ends, interface.variables[name]) or 'free'}" for name, ends in mr.ranges.items()
    ]
    labelled("Given", [*given_words(case, interface), *ranges, *(condition.text for condition in mr.assume)])
    labelled("When", when_words(case, interface))
    claims = [(expectation_words(each, interface), each.requirement) for each in case.then]
    labelled("Then", [words + (f" [{id}]" if id and len(mr.requirements) > 1 else "") for words, id in claims])
    if with_samples or not mr.has_samples:
        # A test that changes what is expected is always shown, since approving the file approves that too.
        shown = [test for number, test in enumerate(mr.tests) if number < _MOST_TESTS or test.then != case.then]
        unshown = [f"and {len(mr.tests) - len(shown)} more"] if len(shown) < len(mr.tests) else []
        labelled("Tests", [*(_test_words(test, case, interface) for test in shown), *unshown])
    else:
        labelled("Tests", [f"{len(mr.tests)} sampled; --tests shows them"])
    labelled("Known to fail", filter(None, [case.known_failure]))
    labelled("Assumes", mr.assumptions)
    labelled("Feedback", filter(None, [mr.feedback]))
    labelled("Look closely", mr.flags)


def _quotes(cited: str, mr: MetamorphicRelation | None, folder: Folder) -> list[str]:
    current = listed_requirements(folder).get(cited)
    made_from = mr.quotes.get(cited) if mr else None
    if current is None:
        return [f'"{made_from}"' if made_from else "(no quote)"]
    place = ", ".join(filter(None, [current.document, f"page {current.page}" if current.page else None]))
    lines = [f'"{current.quote}"' + (f" ({place})" if place else "")]
    if made_from and made_from.split() != current.quote.split():
        lines.append(f'but the relation was made from: "{made_from}"')
    return lines


def _test_words(test: Case, template: Case, interface: Interface) -> str:
    """What the test adds to its relation."""
    shared = given_words(template, interface)
    parts = {
        "": when_words(test, interface),
        "given ": [words for words in given_words(test, interface) if words not in shared],
        "then ": [
            expectation_words(expectation, interface) for expectation in test.then if expectation not in template.then
        ],
        "without: ": [
            expectation_words(expectation, interface) for expectation in template.then if expectation not in test.then
        ],
        "known to fail: ": [test.known_failure] if test.known_failure and not template.known_failure else [],
    }
    return f"{test.id}: " + "; ".join(lead + ", ".join(words) for lead, words in parts.items() if words)
