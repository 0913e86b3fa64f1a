"""Brings a project's relations up to date: decides whether to generate, generates, and finds what is stale."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from pytest_fmu_mt.campaign.project import Project
from pytest_fmu_mt.engine.meter import Phase
from pytest_fmu_mt.errors import InputError, MtError, Place, Problem
from pytest_fmu_mt.files import keep_out_of_git, safe_name, write_atomically
from pytest_fmu_mt.fmu.description import UnsupportedStandardError
from pytest_fmu_mt.model.variables import Interface
from pytest_fmu_mt.relations.mr import MetamorphicRelation
from pytest_fmu_mt.report.wording import counted
from pytest_fmu_mt.settings import Settings
from pytest_fmu_mt.ssp import open_model
from pytest_fmu_mt.store.folder import mr_files


def intentions(project: Project) -> list[str]:
    """Lines that name the FMU and say whether `refresh` will generate, and with what."""
    settings = project.settings
    try:
        fmu, engine, folder = project.fmu, project.bench.runner.engine, settings.shown(project.path)
        idle = "no request is written without --mt-generate" if settings.provider == "files" else "no LLM is called"
        origin = f"generating with {_provider_words(settings)}" if _wants_generation(project) else idle
    except MtError:
        return []  # `refresh` reports it
    return [
        f"fmu-mt: {settings.shown(project.paths.fmu)} ({fmu.standard}), {engine}",
        f"fmu-mt: relations in {folder}; {origin}",
        *_cache_words(project),
    ]


def _cache_words(project: Project) -> list[str]:
    if not (shelf := project.bench.shelf):
        return []
    held = f"{counted(shelf.held, 'simulation')} of this FMU can be reused" if shelf.held else "nothing to reuse yet"
    return [f"fmu-mt: cache in {project.settings.shown(project.settings.cache_folder)}; {held}"]


def refresh(project: Project, only_listing: bool, say: Callable[[str], None], progress: Callable[[str], None]) -> None:
    """Generate if need be, check the folder, and note on `project` what was found. One process of a run does this."""
    try:
        project.warnings += project.fmu.warnings
        for spec in project.paths.specs:
            if not spec.exists():
                raise MtError(f"{spec}: no such specification")
        if _wants_generation(project):
            if only_listing and (_uses_llm(project.settings) or not project.settings.generate):
                project.warnings.append("relations are not generated while tests are only listed")
                project.require_model()
                return
            _generate(project, say, progress)
        _check_folder(project)
        if project.settings.coverage_under is not None and project.folder.requirements is None:
            _find_requirements(project)
    except MtError as error:
        project.error = project.relative(str(error))
        if isinstance(error, UnsupportedStandardError) and not only_listing:
            _list_requirements(project, say)
    if (project.paths.specs or project.settings.baseline) and (project.settings.check_interface or not only_listing):
        _inspect(project)


def _inspect(project: Project) -> None:
    """Also where the tests cannot run: an FMU for another platform has an interface all the same."""
    from pytest_fmu_mt.campaign.inspecting import inspect_project

    try:
        project.inspection = inspect_project(project, specifications(project))
    except MtError as error:
        project.error = project.error or project.relative(str(error))


def _find_requirements(project: Project) -> None:
    from pytest_fmu_mt.documents import read_document
    from pytest_fmu_mt.traceability.diff import as_cited
    from pytest_fmu_mt.traceability.finding import stated_requirements

    documents = [read_document(spec, project.settings.limits) for spec in specifications(project)]
    project.found_requirements = as_cited(stated_requirements(documents), project.folder.relations)


def _uses_llm(settings: Settings) -> bool:
    return settings.provider != "rules"


def _provider_words(settings: Settings) -> str:
    from pytest_fmu_mt.agents.llm import destination

    if not _uses_llm(settings):
        return "rules (offline; the documents stay on this machine)"
    if settings.provider == "files":
        return "files (you carry each request to an assistant; nothing is sent)"
    return f"openai ({settings.model}); the documents are sent to {destination()}"


def _wants_generation(project: Project) -> bool:
    if project.settings.generate or project.settings.frozen:
        return project.settings.generate
    forbidden = project.settings.provider == "openai" and _in_ci()
    return bool(project.paths.specs) and not forbidden and not mr_files(project.path)


def specifications(project: Project) -> list[Path]:
    """The documents to read. An FMU that is named as one stands for the documentation inside it."""
    paths: list[Path] = []
    for spec in project.paths.specs or ((project.paths.fmu,) if project.settings.generate else ()):
        paths += (
            _documentation(project, spec)
            if spec == project.paths.fmu or spec.suffix.lower() in (".fmu", ".ssp")
            else [spec]
        )
    return paths


def _documentation(project: Project, path: Path) -> list[Path]:
    from pytest_fmu_mt.documents import SUFFIXES

    files = open_model(path, project.settings.limits).documentation()
    folder = project.settings.output_dir / "documentation" / safe_name(path.stem)
    copies = {folder / safe_name(n): data for n, data in files.items() if Path(n).suffix.lower() in SUFFIXES}
    if not copies:
        raise MtError(f"{path}: holds no readable documentation; name a specification with --spec")
    keep_out_of_git(project.settings.output_dir)
    for copy, data in copies.items():
        write_atomically(copy, data)
    return sorted(copies)


def _generate(project: Project, say: Callable[[str], None], progress: Callable[[str], None]) -> None:
    from pytest_fmu_mt import agents
    from pytest_fmu_mt.campaign.inspecting import converted
    from pytest_fmu_mt.campaign.next_steps import next_steps
    from pytest_fmu_mt.traceability.finding import listing_warnings

    specs = specifications(project)
    say(f"fmu-mt: reading {', '.join(spec.name for spec in specs)} with {_provider_words(project.settings)}")
    documents = [converted(spec, project.settings, fresh=True) for spec in specs]
    project.warnings += [line for document in documents for line in (*document.warnings, *listing_warnings(document))]
    try:
        with project.meter.during(Phase.GENERATION):
            figures = agents.generate(project.settings, project.bench, documents, project.path, progress)
    except MtError:
        _list_requirements(project, say)
        raise
    project.generation = figures
    project.warnings[:0] = next_steps(project)
    project.warnings += figures.warnings


def _list_requirements(project: Project, say: Callable[[str], None]) -> None:
    """Leave something to go on from, where generation was wanted and cannot be done."""
    from pytest_fmu_mt.agents.listing import list_requirements
    from pytest_fmu_mt.campaign.inspecting import converted

    with suppress(MtError):  # the first error is the one to tell
        documents = (
            [converted(spec, project.settings) for spec in specifications(project)]
            if _wants_generation(project)
            else []
        )
        if documents and list_requirements(documents, project.declared, project.path, project.settings.limits):
            say(f"fmu-mt: wrote requirements.yaml and model.yaml in {project.settings.shown(project.path)}")


def _check_folder(project: Project) -> None:
    project.require_model()
    folder, settings = project.folder, project.settings
    if folder.relations or folder.broken:
        if not project.mrs and not folder.broken:
            which = "approved" if settings.approved_only else "draft or approved"
            raise MtError(f"{project.path}: no relation is {which}, so there is nothing to run")
        project.warnings += _resting_out_of_range(project.mrs, folder.interface)
        if folder.requirements or specifications(project):
            _check_staleness(project)
    elif project.generation:
        return  # it found none. What every FMU owes is checked, and a gate fails the run
    elif settings.frozen or settings.approved_only or project.paths.specs or project.paths.folder:
        if not settings.sanity or settings.frozen or project.paths.specs:
            raise InputError(Problem(f"holds no relations (*.mr.yaml); {_remedy(project)}", Place(str(project.path))))
    else:
        project.warnings.append(
            f"{settings.shown(project.path)} holds no relations, so only what every FMU owes is checked; "
            "give --spec, or start with `fmu-mt init`"
        )


def _check_staleness(project: Project) -> None:
    from pytest_fmu_mt.traceability.ownership import lost_samples
    from pytest_fmu_mt.traceability.stale import REMEDY, find_stale, unfounded_quotes, unread_documents

    folder, settings, specs = project.folder, project.settings, specifications(project)
    project.stale = find_stale(folder, specs, settings.limits)
    project.warnings += [f"stale: {line}" for line in project.stale if not settings.frozen]
    project.warnings += [REMEDY] if project.stale and not settings.frozen else []
    project.unfounded = unfounded_quotes(folder, specs, settings.limits)
    project.warnings += [] if settings.strict else project.unfounded
    project.warnings += [*unread_documents(folder, project.paths.specs), *lost_samples(folder)]


def _remedy(project: Project) -> str:
    if project.settings.frozen:
        return "--mt-frozen never generates, so generate them without it and commit them"
    if project.paths.specs and project.settings.provider == "openai" and _in_ci():
        return "where CI is set, only --mt-generate calls an LLM"
    return "give --spec to generate them, or start with `fmu-mt init`"


def _resting_out_of_range(mrs: Sequence[MetamorphicRelation], interface: Interface) -> Iterator[str]:
    """A warning per input that rests outside its range, as happens when an exporter starts them all at 0."""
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
