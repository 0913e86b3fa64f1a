"""`fmu-mt review`."""

from __future__ import annotations

from argparse import Namespace
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Literal

from pytest_fmu_mt import files
from pytest_fmu_mt.campaign.project import Project
from pytest_fmu_mt.campaign.refresh import specifications
from pytest_fmu_mt.cli.printing import labelled, one_line
from pytest_fmu_mt.cli.review_view import listed_requirements, show_mr, show_requirement
from pytest_fmu_mt.errors import MtError, suggest
from pytest_fmu_mt.relations.mr import Folder, MetamorphicRelation
from pytest_fmu_mt.report.wording import counted
from pytest_fmu_mt.store.folder import load_samples
from pytest_fmu_mt.store.mr_file import read_mr
from pytest_fmu_mt.store.splicing import set_key
from pytest_fmu_mt.traceability.stale import stale_relations

Answer = Literal["approved", "rejected", "skipped", "all", "quit"]
_WORDS: dict[str, Answer] = {"approve": "approved", "reject": "rejected", "skip": "skipped", "quit": "quit"}
_ANSWERS: dict[str, Answer] = {"all": "all", **_WORDS, **{word[0]: answer for word, answer in _WORDS.items()}}
_FILTERS = ("requirement", "mr", "output", "category")
_UNCITED = ""


def run(arguments: Namespace, projects: Sequence[Project]) -> int:
    filled = [project for project in projects if project.folder.relations or project.folder.broken]
    if not filled:
        projects[0].require_relations()
    _check_filters(arguments, [project.folder for project in filled])
    status = 0
    for project in projects:
        if len(projects) > 1:
            print(f"\n{project.path}")
        review = _Review(arguments, project)
        status = max(status, _review_folder(arguments, project.folder, review))
        if review.has_quit:
            break
    return status


def _review_folder(arguments: Namespace, folder: Folder, review: _Review) -> int:
    for error in folder.broken.values():
        print(error)
    chosen = [mr for mr in _selected(arguments, folder) if not arguments.flagged or mr.flags or mr.id in review.stale]
    groups = _by_requirement(chosen, arguments, folder)
    for number, (id, mrs) in enumerate(groups.items(), 1):
        if arguments.approve or arguments.reject:
            review.in_bulk(mrs)
            continue
        print(f"\n[{number}/{len(groups)}]{'' if id else ' Citing no requirement'}")
        review.requirement(id, mrs)
        if review.has_quit:
            break
    decided = Counter(review.decided.values())
    left = sum(mr.status == "draft" and mr.id not in review.decided for mr in folder.relations)
    print(f"\n{decided['approved']} approved, {decided['rejected']} rejected, {counted(left, 'draft')} left")
    return 1 if folder.broken or review.failed else 0


def _check_filters(arguments: Namespace, folders: Sequence[Folder]) -> None:
    for name in _FILTERS:
        known = [value for folder in folders for mr in folder.relations for value in _values(name, mr)]
        known += [id for folder in folders for id in listed_requirements(folder)] if name == "requirement" else ()
        for pattern in (pattern for pattern in getattr(arguments, name) if not _matches(known, [pattern])):
            places = " or ".join(str(folder.path) for folder in folders)
            raise MtError(f"--{name}: nothing in {places} matches '{pattern}'{suggest(pattern, known)}")


def _stale(project: Project) -> dict[str, list[str]]:
    """Why each MR is stale. A rejected one may be approved here, so it counts too."""
    folder = replace(project.folder, relations=tuple(replace(mr, status="draft") for mr in project.folder.relations))
    try:
        return stale_relations(folder, specifications(project), project.settings.limits)
    except MtError as error:
        print(one_line(f"warning: the relations were not compared with the specification: {error}"))
        return stale_relations(folder, ())


def _selected(arguments: Namespace, folder: Folder) -> list[MetamorphicRelation]:
    chosen = [mr for mr in folder.relations if mr.status in (arguments.status or ["draft"])]
    for name in _FILTERS:
        patterns = getattr(arguments, name)
        chosen = [mr for mr in chosen if _matches(_values(name, mr), patterns)]
    return chosen


def _values(filter_name: str, mr: MetamorphicRelation) -> Sequence[str]:
    outputs = [each.output for case in (mr.template, *mr.tests) for each in case.then]
    category = [mr.category] if mr.category else []
    return {"requirement": list(mr.requirements), "mr": [mr.id], "output": outputs, "category": category}[filter_name]


def _matches(values: Iterable[str], patterns: Sequence[str]) -> bool:
    """A bracket stands for itself, as in an array's element."""
    wanted = [pattern.casefold().replace("[", "[[]") for pattern in patterns]
    return not patterns or any(fnmatchcase(value.casefold(), pattern) for value in values for pattern in wanted)


def _by_requirement(
    mrs: Sequence[MetamorphicRelation], arguments: Namespace, folder: Folder
) -> dict[str, list[MetamorphicRelation]]:
    """In the document's order. Each MR stands once, under the first requirement that it cites and that is asked for."""
    groups: dict[str, list[MetamorphicRelation]] = {id: [] for id in listed_requirements(folder)}
    for mr in mrs:
        first = next((id for id in mr.requirements if _matches([id], arguments.requirement)), _UNCITED)
        groups.setdefault(first, []).append(mr)
    show_all = arguments.list and not (arguments.mr or arguments.output or arguments.category or arguments.flagged)
    return {id: group for id, group in groups.items() if group or (show_all and _matches([id], arguments.requirement))}


class _Review:
    def __init__(self, arguments: Namespace, project: Project) -> None:
        self.stale = _stale(project)
        self._arguments, self._folder, self._limits = arguments, project.folder, project.settings.limits
        self._samples = load_samples(project.folder, self._limits)
        self._seen: dict[str, bytes] = {}  # each MR's file, as it was shown
        self.decided: dict[str, str] = {}
        self.failed = self.has_quit = False

    def requirement(self, id: str, mrs: Sequence[MetamorphicRelation]) -> None:
        """Show it with all its MRs, and ask about each."""
        if id:
            show_requirement(id, mrs, self._folder)
        shown = [mr for mr in mrs if self._show(mr, id)]
        standing: Answer | None = None
        for position, mr in enumerate(() if self._arguments.list else shown):
            answer = standing or _ask(mr, len(shown) - position)
            # A file that was edited meanwhile is shown again, so that nothing is approved unseen.
            while answer not in ("skipped", "quit") and not self._is_as_shown(mr):
                print("The file has changed. It now says:")
                answer = _ask(mr, len(shown) - position) if self._show(mr, _UNCITED) else "skipped"
            if answer == "quit":
                self.has_quit = True
                return
            if answer == "all":
                answer = standing = "approved"
            if answer != "skipped":
                self._store(mr, answer)

    def in_bulk(self, mrs: Sequence[MetamorphicRelation]) -> None:
        arguments = self._arguments
        for mr in mrs:
            doubt = "stale" if mr.id in self.stale else "flagged" if mr.flags else None
            if arguments.approve and doubt and not (arguments.flagged or mr.id in arguments.mr):
                print(one_line(f"{mr.id} is {doubt}, and is left as it is; name it with --mr, or add --flagged"))
            elif self._store(mr, status := "approved" if arguments.approve else "rejected"):
                print(one_line(f"{mr.id} {status}: {mr.scenario}"))
            labelled("Stale", self.stale.get(mr.id, ()))

    def _show(self, mr: MetamorphicRelation, under: str) -> bool:
        folder = self._folder
        try:
            self._seen[mr.id] = files.read_bytes(_path(mr))
            current = read_mr(_path(mr), folder.interface, folder.simulation, self._limits, self._samples)
        except MtError as error:
            return self._fail(error)
        show_mr(current, under, folder, with_samples=self._arguments.tests)
        labelled("Stale", self.stale.get(mr.id, ()))
        return True

    def _is_as_shown(self, mr: MetamorphicRelation) -> bool:
        return _path(mr).is_file() and files.read_bytes(_path(mr)) == self._seen[mr.id]

    def _store(self, mr: MetamorphicRelation, status: str) -> bool:
        try:
            files.edit_text(_path(mr), lambda text: set_key(text, "status", status))
        except MtError as error:
            return self._fail(error)
        self.decided[mr.id] = status
        return True

    def _fail(self, error: MtError) -> bool:
        print(error)
        self.failed = True
        return False


def _path(mr: MetamorphicRelation) -> Path:
    assert mr.path, "it was read from a folder"
    return mr.path


def _ask(mr: MetamorphicRelation, remaining: int) -> Answer:
    bulk = f", approve [all] {remaining}" if remaining > 1 else ""
    while True:
        try:
            typed = input(f"{one_line(mr.id)}: [a]pprove{bulk}, [r]eject, [s]kip or [q]uit? ").strip().casefold()
        except EOFError:
            return "quit"
        if typed in _ANSWERS:
            return _ANSWERS[typed]
