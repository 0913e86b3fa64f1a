"""An FMU with its relations folder, as pytest, `fmu-mt` and `run_folder` all open it."""

from __future__ import annotations

import contextlib
import os
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Self

from pytest_fmu_mt.engine import Bench, Suite
from pytest_fmu_mt.engine.meter import Meter
from pytest_fmu_mt.errors import MtError, Place, Problem
from pytest_fmu_mt.files import keep_out_of_git
from pytest_fmu_mt.fmu.description import Fmu, UnsupportedStandardError
from pytest_fmu_mt.model.variables import Interface
from pytest_fmu_mt.relations.mr import Folder, MetamorphicRelation, Requirement, Simulation
from pytest_fmu_mt.results.model import GenerationFigures
from pytest_fmu_mt.settings import ProjectPaths, Settings
from pytest_fmu_mt.ssp import is_system, open_model
from pytest_fmu_mt.store.folder import default_folder, load_folder, own_file
from pytest_fmu_mt.store.model_file import read_model
from pytest_fmu_mt.traceability.inspection.findings import Disagreement, Inspection

if TYPE_CHECKING:
    from pytest_fmu_mt.engine.sanity import Sanity
    from pytest_fmu_mt.ssp.coupled import CoupledSystem


class Project:
    """Each part is opened when it is first used, and raises MtError if it cannot be."""

    def __init__(self, paths: ProjectPaths, settings: Settings, index: int = 0) -> None:
        self.paths, self.settings, self.index = paths, settings, index
        self.meter = Meter()
        # What `refresh` found:
        self.error: str | None = None  # why none of its tests can run
        self.stale: list[str] = []
        self.unfounded: list[str] = []  # the quotes that are not in the documents, and were never seen there
        self.warnings: list[str] = []
        self.found_requirements: tuple[Requirement, ...] = ()  # in the documents, for want of requirements.yaml
        self.inspection = Inspection()
        self.generation: GenerationFigures | None = None

    @cached_property
    def fmu(self) -> Fmu | CoupledSystem:
        return open_model(self.paths.fmu, self.settings.limits)

    @cached_property
    def declared(self) -> Interface:
        """The FMU's own interface, even if its standard cannot be simulated."""
        try:
            return self.fmu.interface
        except UnsupportedStandardError as error:
            if error.interface is None or is_system(self.paths.fmu):
                raise
            return error.interface

    @cached_property
    def bench(self) -> Bench:
        settings, disk = self.settings, None
        if settings.cache:
            from pytest_fmu_mt.engine.disk_cache import DiskCache

            with contextlib.suppress(MtError):  # the cache says so itself if it cannot write
                keep_out_of_git(settings.output_dir)
            disk = DiskCache(settings.cache_folder, settings.cache_size * 1e6)
        return Bench(self.fmu, settings.seed, settings.timeout, settings.limits, settings.workers, disk, self.meter)

    @cached_property
    def path(self) -> Path:
        """Where the relations folder is."""
        defaults = [base / default_folder(self.declared) for base in self.paths.bases]
        return self.paths.folder or next((path for path in defaults if path.is_dir()), defaults[0])

    @cached_property
    def folder(self) -> Folder:
        return load_folder(self.path, self.fmu.interface, self.settings.limits)

    @cached_property
    def mrs(self) -> list[MetamorphicRelation]:
        """The MRs that are to be run."""
        wanted = ("approved",) if self.settings.approved_only else ("approved", "draft")
        return [mr for mr in self.folder.relations if mr.status in wanted]

    @cached_property
    def suite(self) -> Suite:
        return Suite(self.mrs, self.bench, self.folder.interface, self.settings.tests_per_mr)

    @cached_property
    def sanity(self) -> Sanity:
        from pytest_fmu_mt.engine.sanity import Sanity

        return Sanity(self.bench.afresh(), self.folder.interface, self.folder.simulation)

    @cached_property
    def quotes(self) -> dict[str, str]:
        listed = self.folder.requirements.requirements if self.folder.requirements else ()
        cited = {name: quote for mr in self.folder.relations for name, quote in mr.quotes.items()}
        return cited | {requirement.id: requirement.quote for requirement in listed}

    @property
    def mr_warnings(self) -> list[str]:
        """Spellings that may mislead, and the inputs that sequences would move if they had a range."""
        cases = [(mr, case) for mr in self.mrs for case in (mr.template, *mr.tests)]
        signals = [each for _, case in cases for each in (*case.given_signals.values(), *case.when.values())]
        warnings = [warning for _, case in cases for each in case.then for warning in each.warnings]
        warnings += [warning for signal in signals for warning in signal.warnings]
        mrs = {mr.id: mr for mr, case in cases if case.single_run or case.has_sequences}
        if mrs:
            from pytest_fmu_mt.engine.sequences.freedom import range_warnings

            warnings += [warning for mr in mrs.values() for warning in range_warnings(mr, self.folder.interface)]
        return list(dict.fromkeys(warnings))

    @property
    def runs_sanity(self) -> bool:
        is_unread = self.paths.specs and self.folder.requirements is None
        return self.settings.sanity or not (self.folder.relations or self.folder.broken or is_unread)

    @property
    def failing_disagreements(self) -> tuple[Disagreement, ...]:
        return self.inspection.disagreements if self.settings.check_interface else ()

    @property
    def file_problems(self) -> list[Problem]:
        return [problem for error in self.folder.broken.values() for problem in error.problems]

    @property
    def problems(self) -> list[Problem]:
        """What fails the run, whichever tests are selected."""
        if self.error:
            return [Problem(self.error)]
        stale = [Problem(f"stale: {line}", Place(str(self.path))) for line in self.stale if self.settings.frozen]
        unfounded = [Problem(line, Place(str(self.path))) for line in self.unfounded if self.settings.strict]
        return self.file_problems + stale + unfounded

    def model(self) -> tuple[Interface, Simulation]:
        """The interface and the default simulation, by model.yaml if there is one. No MR is read."""
        file = own_file(self.path, "model")
        return read_model(file if file.exists() else {}, self.declared, self.settings.limits)

    def require_model(self) -> None:
        """Raise if model.yaml is broken: without its facts, every test would be a test of something else."""
        if error := self.folder.broken.get(own_file(self.path, "model")):
            raise error

    def require_relations(self) -> None:
        if not (self.folder.relations or self.folder.broken):
            raise MtError(f"{self.path} holds no *.mr.yaml; name the folder with --mt-dir, or start with 'fmu-mt init'")

    def relative(self, message: str) -> str:
        return message.replace(f"{self.settings.cwd}{os.sep}", "")

    def leave_parent(self) -> None:
        """In a forked process, set aside what simulates: its threads are gone, and its workers are the parent's."""
        self._of_parent = [vars(self).pop(name, None) for name in ("bench", "suite", "sanity")]
        self.meter = Meter()

    def close(self) -> None:
        if "bench" in vars(self):
            self.bench.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
