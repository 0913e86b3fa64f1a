"""`fmu-mt review`."""

from __future__ import annotations

from argparse import Namespace
from collections import Counter
from pathlib import Path
from typing import Literal

from pytest_fmu_mt import files
from pytest_fmu_mt.campaign.project import Project
from pytest_fmu_mt.cli.printing import labelled, one_line, range_words
from pytest_fmu_mt.errors import MtError
from pytest_fmu_mt.limits import Limits
from pytest_fmu_mt.model.variables import Interface
from pytest_fmu_mt.relations.mr import Case, Folder, MetamorphicRelation
from pytest_fmu_mt.relations.words import expectation_words, given_words, when_words
from pytest_fmu_mt.report.wording import counted
from pytest_fmu_mt.settings import ProjectPaths, Settings
from pytest_fmu_mt.store.mr_file import read_mr
from pytest_fmu_mt.store.splicing import set_key

Decision = Literal["approved", "rejected", "skipped", "quit", "failed"]
_ANSWERS: dict[str, Decision] = {"approve": "approved", "reject": "rejected", "skip": "skipped", "quit": "quit"}
_MOST_TESTS = 10


def run(arguments: Namespace, settings: Settings) -> int:
    project = Project(ProjectPaths(arguments.fmu, folder=arguments.mt_dir), settings)
    project.require_relations()
    folder = project.folder
    for error in folder.broken.values():
        print(error)
    drafts = [mr.path for mr in folder.relations if mr.status == "draft" and mr.path]
    decisions: Counter[Decision] = Counter()
    for number, path in enumerate(drafts, 1):
        print(f"\n[{number}/{len(drafts)}] {path}")
        try:
            decision = _review(path, folder, settings.limits)
        except MtError as error:
            print(error)
            decision = "failed"
        if decision == "quit":
            break
        decisions[decision] += 1
    left = len(drafts) - decisions["approved"] - decisions["rejected"]
    print(f"\n{decisions['approved']} approved, {decisions['rejected']} rejected, {counted(left, 'draft')} left")
    return 1 if folder.broken or decisions["failed"] else 0


def _review(path: Path, folder: Folder, limits: Limits) -> Decision:
    """Show an MR and store the decision. A file that is edited meanwhile is shown again, so none goes unseen."""
    while True:
        seen = files.read_bytes(path)
        _show(read_mr(path, folder.interface, folder.simulation, limits), folder)
        decision = _ask()
        if decision not in ("approved", "rejected"):
            return decision
        if files.read_bytes(path) == seen:
            break
        print("The file has changed. It now says:")
    files.edit_text(path, lambda text: set_key(text, "status", decision))
    return decision


def _ask() -> Decision:
    while True:
        try:
            typed = input("[a]pprove, [r]eject, [s]kip or [q]uit? ").strip().casefold()
        except EOFError:
            return "quit"
        for word, decision in _ANSWERS.items():
            if typed in (word, word[0]):
                return decision


def _show(mr: MetamorphicRelation, folder: Folder) -> None:
    interface, case = folder.interface, mr.template
    print(one_line(f"{mr.id}: {mr.scenario}"))
    for cited in mr.requirements:
        labelled(one_line(cited), _quotes(cited, mr, folder))
    ranges = [
        f"{name} is {range_words(*ends, interface.variables[name]) or 'free'}" for name, ends in mr.ranges.items()
    ]
    labelled("Given", [*given_words(case, interface), *ranges, *(condition.text for condition in mr.assume)])
    labelled("When", when_words(case, interface))
    labelled("Then", [expectation_words(expectation, interface) for expectation in case.then])
    # A test that changes what is expected is always shown, since approving the file approves that too.
    shown = [test for number, test in enumerate(mr.tests) if number < _MOST_TESTS or test.then != case.then]
    unshown = [f"and {len(mr.tests) - len(shown)} more"] if len(shown) < len(mr.tests) else []
    labelled("Tests", [*(_test_words(test, case, interface) for test in shown), *unshown])
    labelled("Known to fail", filter(None, [case.known_failure]))
    labelled("Assumes", mr.assumptions)
    labelled("Feedback", filter(None, [mr.feedback]))
    labelled("Look closely", mr.flags)


def _quotes(cited: str, mr: MetamorphicRelation, folder: Folder) -> list[str]:
    listed = folder.requirements.requirements if folder.requirements else ()
    current = next((requirement for requirement in listed if requirement.id == cited), None)
    made_from = mr.quotes.get(cited)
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
