"""The whole path with the offline rules, from real documents."""

import pytest

from pytest_fmu_mt.agents import generate
from pytest_fmu_mt.documents import read_document
from pytest_fmu_mt.engine import Bench, run_mrs
from pytest_fmu_mt.fmu import open_fmu
from pytest_fmu_mt.settings import Settings
from pytest_fmu_mt.store.folder import load_folder
from pytest_fmu_mt.store.samples import SAMPLES_FILE
from pytest_fmu_mt.traceability.stale import find_stale
from tests.support.generation import REQUIREMENTS, SETTLES
from tests.support.models import MODELS, build


def offline(bench, spec, root, **settings):
    chosen = Settings(output_dir=root / "record", **settings)
    figures = generate(chosen, bench, [read_document(spec)], root / "mrs")
    assert not [warning for warning in figures.warnings if "left out of the extraction" in warning]
    return load_folder(root / "mrs", bench.system.interface)


@pytest.mark.parametrize("name", ["loc", *(pytest.param(name, marks=pytest.mark.slow) for name in ("mount", "dosing"))])
def test_every_requirement_is_cited_or_has_a_reason_and_every_test_passes(name, tmp_path):
    with Bench(open_fmu(build(name))) as bench:
        folder = offline(bench, MODELS[name].spec, tmp_path, tests_per_mr=2)
        outcomes = {judgement.outcome for judgement in run_mrs(folder.relations, bench, folder.interface)}

    cited = {id for mr in folder.relations for id in mr.requirements}
    assert all((r.id in cited) != bool(r.reason) and r.page for r in folder.requirements.requirements)
    assert (folder.broken, outcomes) == ({}, {"passed"})
    assert find_stale(folder, [MODELS[name].spec]) == []


@pytest.mark.parametrize("schedule", ["adaptive", "fixed"])
def test_editing_one_requirement_touches_only_what_cites_it(cooler_project, schedule):
    project = cooler_project
    project.folder = project.spec.parent / "mrs"
    folder = offline(project.bench, project.spec, project.spec.parent, schedule=schedule)
    (citing,) = [mr for mr in folder.relations if "REQ-03" in mr.requirements]
    before = project.files()
    project.specify(REQUIREMENTS | {"REQ-03": SETTLES.replace("5 min", "6 min")})

    assert project.stale() == [f"REQ-03 changed; {citing.id} cites it"]
    offline(project.bench, project.spec, project.spec.parent, schedule=schedule)
    assert len(folder.relations) == 3
    assert project.changed_since(before) == [citing.path.name, "requirements.yaml", SAMPLES_FILE]
    assert project.relations()[citing.id].template.then[0].options["seconds"] == 360
