"""What generation writes into model.yaml, and what it leaves there."""

import shutil
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from pytest_fmu_mt.agents.describing import ASSUMED_NOMINAL
from pytest_fmu_mt.engine import authoring
from pytest_fmu_mt.engine.bench import Doubt
from pytest_fmu_mt.errors import SimulationError
from pytest_fmu_mt.traceability.stale import unread_documents
from tests.support.generation import INTRODUCTION, LOAD, OPENS, VALVE, VARIABLES, WARMS, WATER, Scripted

BY_HAND = f"version: 1\nid: MINE\nscenario: Mine\nwhen: {{{LOAD}: increase}}\nthen: {{{VALVE}: never_below}}\n"


@pytest.fixture
def project(cooler_project):
    cooler_project.specify({"REQ-01": OPENS, "REQ-02": WARMS})
    return cooler_project


def generate(project, **water):
    """With a document that says this of the water inlet temperature. Gives the warnings."""

    class Stating(Scripted):
        def extract(self, documents, interface, problems=()):
            found = super().extract(documents, interface, problems)
            found.variables[WATER] = water or VARIABLES[WATER]
            return found

    project.specify(project.requirements, f"Figures: {water}\n\n{INTRODUCTION}")
    return project.generate(project.provider(Stating), iterations=1).warnings


def write(project, name, text):
    project.folder.mkdir(parents=True, exist_ok=True)
    (project.folder / name).write_text(text, encoding="utf-8")


def model_text(project):
    return (project.folder / "model.yaml").read_text(encoding="utf-8")


def water(project):
    variable = project.load().interface.variables[WATER]
    return variable.minimum, variable.maximum, variable.nominal


@pytest.mark.parametrize(
    "entry",
    [
        "{}  # mine",
        "{unit: degC}  # mine",
        "{nominal: 45,}  # mine",
        "  # mine",
        "\n      # mine\n      name: Inlet\n  # the end",
        "\n    range:  # mine\n      - 30\n      - 60",
        "{min: 30, max: 60}  # mine",
    ],
)
def test_keys_that_an_entry_lacks_are_filled_in(project, entry):
    write(project, "model.yaml", before := f"# Ours\nvariables:\n  {WATER}: {entry}\n")

    assert generate(project) == []
    assert water(project) == (30, 60, 45)
    remaining = iter(model_text(project))
    assert all(character in remaining for character in before)


def test_a_layout_with_no_place_for_more_is_left_alone(project):
    write(project, "model.yaml", before := f"variables: {{{LOAD}: {{nominal: 0.5}}}}\n")

    assert f"model.yaml is kept, but the specification gives {WATER} 'nominal: 45'" in generate(project)
    assert model_text(project) == before


def test_a_fact_that_does_not_fit_a_persons_is_left_out(project):
    write(project, "model.yaml", f"variables:\n  {WATER}: {{range: [30, 40]}}\n  {LOAD}: {{}}\n")

    assert generate(project) == [
        f"model.yaml is kept, but the specification gives {WATER} '{fact}'"
        for fact in ("range: [30, 60]", "nominal: 45")
    ]
    assert water(project) == (30, 40, None)
    assert project.load().interface.variables[LOAD].nominal == 0.5


def test_a_generated_range_and_its_drafts_follow_the_document(project):
    generate(project)
    project.edit("model.yaml", "nominal: 45}", "nominal: 45}  # table 1")
    write(project, "mine.mr.yaml", BY_HAND)

    assert generate(project, range=[30, 40], nominal=35) == []
    assert f"{WATER}: {{range: [30, 40], nominal: 35}}  # table 1" in model_text(project)
    relations = project.relations()
    assert set(relations) == {"MR001", "MR002", "MINE"}
    assert all(30 <= test.given[WATER] < test.when[WATER].to <= 40 for test in relations["MR002"].tests)
    assert project.stale() == []
    generate(project, range=[30, 50], nominal=35)
    assert water(project) == (30, 50, 35)


@pytest.mark.parametrize(("edit", "kept"), [("range: [30, 61], ", 61), ("", None)])
def test_a_range_that_a_person_changed_or_removed_stays_so(project, edit, kept):
    generate(project)
    project.edit("model.yaml", "range: [30, 60], ", edit)
    before = project.files()

    assert generate(project, range=[30, 50], nominal=45) == [
        f"model.yaml is kept, but the specification gives {WATER} 'range: [30, 50]'"
    ]
    assert project.changed_since(before) == ["requirements.yaml"]
    assert water(project)[1] == (kept or project.bench.system.interface.variables[WATER].maximum)


def test_generated_values_follow_the_document_in_a_fresh_clone(project):
    generate(project)
    shutil.rmtree(project.record)

    assert generate(project, range=[30, 50], nominal=45) == []
    assert water(project) == (30, 50, 45)


def test_an_input_that_starts_outside_its_range_rests_in_the_middle_until_a_nominal_value_is_given(project):
    start = project.bench.system.interface.variables[WATER].start
    (warning,) = generate(project, range=[start + 2, start + 10])

    assert "the middle, is assumed" in warning
    assert water(project)[2] == start + 6
    assert f"  {ASSUMED_NOMINAL}\n  {WATER}:" in model_text(project)
    generate(project, range=[start - 4, start + 2])
    assert (water(project)[2], model_text(project).count(ASSUMED_NOMINAL)) == (start - 1, 1)
    generate(project, range=[start - 4, start + 2], nominal=start)
    assert (water(project)[2], model_text(project).count(ASSUMED_NOMINAL)) == (start, 0)


@pytest.mark.parametrize(
    ("name", "mark"), [("model.yaml", ASSUMED_NOMINAL), ("requirements.yaml", ', "nominal_assumed": true')]
)
def test_an_assumed_nominal_value_is_known_by_its_key_or_its_comment_alone(project, name, mark):
    start = project.bench.system.interface.variables[WATER].start
    generate(project, range=[start + 2, start + 10])
    project.edit(name, mark, "")

    generate(project, range=[start - 4, start + 2])
    assert water(project) == (start - 4, start + 2, start - 1)


def test_an_input_that_starts_inside_its_range_needs_no_nominal_value(project):
    start = project.bench.system.interface.variables[WATER].start

    assert (generate(project, range=[start - 2, start + 10]), water(project)[2]) == ([], None)


def test_a_guessed_horizon_is_passed_on_for_each_mr_that_has_one(project, monkeypatch):
    def doubting(function):
        def probe(*arguments, **options):
            return replace(function(*arguments, **options), doubts=(Doubt.UNSETTLED,))

        return probe

    for name in ("write_out", "default_simulation"):
        monkeypatch.setattr(authoring, name, doubting(getattr(authoring, name)))

    assert generate(project) == [Doubt.UNSETTLED]
    assert [mr.assumptions[-1] for mr in project.relations().values()] == [
        f"`simulation` is not confirmed: {Doubt.UNSETTLED}"
    ] * 2
    assert "simulation" not in project.written("model.yaml")


def test_nothing_that_follows_from_a_timeout_is_saved(project, monkeypatch):
    runs = []

    def times_out(plan):
        runs.append(plan)
        raise SimulationError("timeout", "the FMU was stopped")

    monkeypatch.setattr(project.bench, "start", lambda plan: ThreadPoolExecutor(1).submit(times_out, plan))
    monkeypatch.setattr(project.bench, "doubts", set())

    assert [Doubt.TOO_SLOW in warning for warning in generate(project)] == [True, True]
    assert len(runs) <= 2
    assert [(mr.tests, mr.template.simulation.stop_time) for mr in project.relations().values()] == [((), None)] * 2


def test_a_document_is_unread_until_generation_has_run(project):
    write(project, "mine.mr.yaml", BY_HAND)

    assert (len(unread_documents(project.load(), [project.spec])), project.stale()) == (1, [])
    generate(project)
    assert unread_documents(project.load(), [project.spec]) == []


def test_only_an_output_folder_that_is_ours_is_kept_out_of_git(project, tmp_path):
    project.generate(iterations=1, output_dir=tmp_path)
    assert not (tmp_path / ".gitignore").exists()
    shutil.rmtree(project.folder)
    project.generate(iterations=1)
    assert "*" in (project.settings.output_dir / ".gitignore").read_text().splitlines()
