"""One FMU under test: opening it, generating its relations if need be, and loading them."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from pytest_fmu_mt import agents
from pytest_fmu_mt.agents.llm import destination
from pytest_fmu_mt.documents import SUFFIXES, read_document
from pytest_fmu_mt.engine import Bench, Suite
from pytest_fmu_mt.engine.sanity import Sanity
from pytest_fmu_mt.errors import InputError, MtError, Place, Problem
from pytest_fmu_mt.files import keep_out_of_git, safe_name, write_atomically
from pytest_fmu_mt.fmu import Fmu, open_fmu
from pytest_fmu_mt.model.variables import Interface
from pytest_fmu_mt.relations.mr import Folder, MetamorphicRelation
from pytest_fmu_mt.results.generation import GenerationFigures
from pytest_fmu_mt.settings import Settings, Source
from pytest_fmu_mt.store.folder import default_folder, load_folder, own_file, relation_files
from pytest_fmu_mt.traceability.stale import REMEDY, find_stale, unread_documents


class Target:
    def __init__(self, source: Source, settings: Settings, index: int) -> None:
        self.source, self.settings, self.index = source, settings, index
        self.error: str | None = None  # why none of its tests can run
        self.stale: list[str] = []
        self.warnings: list[str] = []
        self.generation: GenerationFigures | None = None

    @cached_property
    def fmu(self) -> Fmu:
        return open_fmu(self.source.fmu, self.settings.limits)

    @cached_property
    def bench(self) -> Bench:
        settings = self.settings
        return Bench(self.fmu, settings.seed, settings.timeout, settings.limits, settings.workers)

    @cached_property
    def path(self) -> Path:
        """Of the relations folder."""
        defaults = [base / default_folder(self.fmu.interface) for base in self.source.bases]
        return self.source.folder or next((path for path in defaults if path.is_dir()), defaults[0])

    @cached_property
    def folder(self) -> Folder:
        folder = load_folder(self.path, self.fmu.interface, self.settings.limits)
        # Without its nominal values and units, every test would be a test of something else.
        if error := folder.broken.get(own_file(self.path, "model")):
            raise error
        return folder

    @cached_property
    def relations(self) -> list[MetamorphicRelation]:
        wanted = ("approved",) if self.settings.approved_only else ("approved", "draft")
        return [mr for mr in self.folder.relations if mr.status in wanted]

    @cached_property
    def suite(self) -> Suite:
        return Suite(self.relations, self.bench, self.folder.interface, self.settings.tests_per_mr)

    @cached_property
    def sanity(self) -> Sanity:
        return Sanity(self.bench, self.folder.interface, self.folder.simulation)

    @cached_property
    def quotes(self) -> dict[str, str]:
        listed = self.folder.requirements.requirements if self.folder.requirements else ()
        cited = {name: quote for mr in self.folder.relations for name, quote in mr.quotes.items()}
        return cited | {requirement.id: requirement.quote for requirement in listed}

    @property
    def runs_sanity(self) -> bool:
        return self.settings.sanity or not (self.folder.relations or self.folder.broken or self.source.specs)

    @property
    def problems(self) -> list[Problem]:
        """What fails the run, whichever tests are selected."""
        if self.error:
            return [Problem(self.error)]
        problems = [problem for error in self.folder.broken.values() for problem in error.problems]
        stale = [Problem(f"stale: {line}", Place(str(self.path))) for line in self.stale if self.settings.frozen]
        return problems + stale

    def header(self) -> list[str]:
        shown = self.settings.shown
        try:
            lines = [f"fmu-mt: {shown(self.source.fmu)} (FMI {self.fmu.fmi_version}), {self.bench.runner.engine}"]
            origin = f"generating with {self._provider_words()}" if self._wants_generation() else "no LLM is called"
            return [*lines, f"fmu-mt: relations in {shown(self.path)}; {origin}"]
        except MtError:
            return []  # `prepare` reports it

    def prepare(self, only_listing: bool, say: Callable[[str], None], progress: Callable[[str], None]) -> None:
        """Generate and check. Only one process of a run does this; the others `adopt` what it found."""
        try:
            self.warnings += self.fmu.warnings
            for spec in self.source.specs:
                if not spec.exists():
                    raise MtError(f"{spec}: no such specification")
            if self._wants_generation() and only_listing and (self._uses_llm or not self.settings.generate):
                self.warnings.append("relations are not generated while tests are only listed")
                return
            if self._wants_generation():
                self._generate(say, progress)
            self._check_folder()
        except MtError as error:
            self.error = self.relative(str(error))

    def findings(self) -> dict[str, Any]:
        return {"error": self.error, "stale": self.stale, "relations": not self.error and bool(self.folder.relations)}

    def adopt(self, findings: dict[str, Any]) -> None:
        self.error, self.stale = findings["error"], findings["stale"]
        try:
            if not self.error and not self.folder.relations and findings["relations"]:
                raise MtError(f"{self.path}: this worker does not have the relations")
        except MtError as error:
            self.error = self.relative(str(error))

    def relative(self, message: str) -> str:
        return message.replace(f"{self.settings.cwd}{os.sep}", "")

    def close(self) -> None:
        if "bench" in vars(self):
            self.bench.close()

    @property
    def _uses_llm(self) -> bool:
        return self.settings.provider != "rules"

    def _provider_words(self) -> str:
        if not self._uses_llm:
            return "rules (offline; the documents stay on this machine)"
        return f"openai ({self.settings.model}); the documents are sent to {destination()}"

    def _wants_generation(self) -> bool:
        if self.settings.generate or self.settings.frozen:
            return self.settings.generate
        forbidden = self._uses_llm and _in_ci()
        return bool(self.source.specs) and not forbidden and not relation_files(self.path)

    def _specs(self) -> list[Path]:
        """An FMU that is named as a specification stands for the documentation inside it."""
        paths: list[Path] = []
        for spec in self.source.specs or ((self.source.fmu,) if self.settings.generate else ()):
            paths += self._documentation(spec) if spec == self.source.fmu or spec.suffix.lower() == ".fmu" else [spec]
        return paths

    def _documentation(self, path: Path) -> list[Path]:
        files = open_fmu(path, self.settings.limits).documentation()
        folder = self.settings.output_dir / "documentation" / safe_name(path.stem)
        copies = {folder / safe_name(n): data for n, data in files.items() if Path(n).suffix.lower() in SUFFIXES}
        if not copies:
            raise MtError(f"{path}: holds no readable documentation; name a specification with --spec")
        keep_out_of_git(self.settings.output_dir)
        for copy, data in copies.items():
            write_atomically(copy, data)
        return sorted(copies)

    def _generate(self, say: Callable[[str], None], progress: Callable[[str], None]) -> None:
        specs = self._specs()
        say(f"fmu-mt: reading {', '.join(spec.name for spec in specs)} with {self._provider_words()}")
        documents = [read_document(spec, self.settings.limits) for spec in specs]
        figures = agents.generate(self.settings, self.bench, documents, self.path, progress)
        self.generation = figures
        self.warnings += [*(warning for document in documents for warning in document.warnings), *figures.warnings]

    def _check_folder(self) -> None:
        folder, settings = self.folder, self.settings
        if folder.relations or folder.broken:
            if not self.relations and not folder.broken:
                which = "approved" if settings.approved_only else "draft or approved"
                raise MtError(f"{self.path}: no relation is {which}, so there is nothing to run")
            self.warnings += _resting_out_of_range(self.relations, folder.interface)
            self.stale = find_stale(folder, self._specs(), settings.limits)
            self.warnings += [f"stale: {line}" for line in self.stale if not settings.frozen]
            self.warnings += [REMEDY] if self.stale and not settings.frozen else []
            self.warnings += unread_documents(folder, self.source.specs)
        elif settings.frozen or settings.approved_only or self.source.specs or self.source.folder:
            if not settings.sanity or settings.frozen or self.source.specs:
                raise InputError(Problem(f"holds no relations (*.mr.yaml); {self._remedy()}", Place(str(self.path))))
        else:
            self.warnings.append(
                f"{settings.shown(self.path)} holds no relations, so only what every FMU owes is checked; "
                "give --spec, or start with `fmu-mt init`"
            )

    def _remedy(self) -> str:
        if self.settings.frozen:
            return "--mt-frozen never generates, so generate them without it and commit them"
        if self.source.specs and self._uses_llm and _in_ci():
            return "where CI is set, only --mt-generate calls an LLM"
        return "give --spec to generate them, or start with `fmu-mt init`"


def _resting_out_of_range(mrs: Sequence[MetamorphicRelation], interface: Interface) -> Iterator[str]:
    """Exporters often start every input at 0, where the specification promises nothing."""
    for variable in interface.inputs:
        value, low, high = variable.resting_value, variable.minimum, variable.maximum
        outside = not isinstance(value, str) and (
            (low is not None and value < low) or (high is not None and value > high)
        )
        if outside and any(
            variable.name not in (*case.given, *mr.ranges) for mr in mrs for case in mr.tests or [mr.template]
        ):
            yield f"{variable.name} rests at {value:g}, outside its range; give it a `nominal` value in model.yaml"


def _in_ci() -> bool:
    return os.environ.get("CI", "").lower() not in ("", "0", "false")
