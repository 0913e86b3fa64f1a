"""Sampled values live apart from the claims, and never get in the way of an edit."""

import pytest

from pytest_fmu_mt.errors import InputError
from pytest_fmu_mt.store.folder import load_folder
from pytest_fmu_mt.store.samples import SAMPLES_FILE
from pytest_fmu_mt.traceability.ownership import lost_samples
from tests.benchmarks.suite_size import files_to_read, measure
from tests.support.generation import FLOW, LOAD, OPENS, REQUIREMENTS, VALVE, WARMS

MR = "MR001.mr.yaml"


@pytest.fixture
def made(cooler_project):
    cooler_project.generate()
    return cooler_project


def stimuli(project):
    return {id: [(t.id, t.given, t.when, t.simulation) for t in mr.tests] for id, mr in project.relations().items()}


def test_an_mr_file_holds_claims_and_its_tests_come_from_the_samples(made):
    assert not made.written(MR).keys() & {"tests", "simulation"}
    for mr in made.relations().values():
        assert [test.id for test in mr.tests] == ["T1", "T2"]
        assert all(t.simulation.stop_time and t.place.file == str(mr.path) for t in mr.tests)
        assert all(signal.at and signal.to for test in mr.tests for signal in test.when.values())
    assert {path.name for path in files_to_read(made.folder)} == made.files().keys() - {SAMPLES_FILE}
    testable, _, _, lines = measure(made.folder)
    assert lines <= 40 * testable


@pytest.mark.parametrize(
    ("old", "new"),
    [("status: draft", "status: approved  # fine"), ("eventually_increases", "never_below"), ("when:", "when: # x\n ")],
)
def test_an_edit_that_leaves_the_stimulus_alone_keeps_the_samples(made, old, new):
    before = stimuli(made)
    made.edit(MR, old, new)
    assert stimuli(made) == before


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (f"{LOAD}: increase", f"{LOAD}: {{to: 0.99}}"),
        ("when:", f"given: {{{FLOW}: 41}}\nwhen:"),
        ("when:", f"ranges: {{{FLOW}: [40, 80]}}\nwhen:"),
        ("when:", "simulation: {step_size: 0.25}\nwhen:"),
    ],
)
def test_no_sample_overrides_an_edit_and_the_others_keep_theirs(made, old, new):
    before = stimuli(made)
    made.edit(MR, old, new)
    assert stimuli(made) == before | {"MR001": []}


def test_generating_again_samples_an_edited_mr_and_leaves_its_file(made):
    made.edit(MR, "when:", f"given: {{{FLOW}: 41}}\nwhen:")
    before, files = stimuli(made), made.files()
    made.generate()
    assert made.changed_since(files) == [SAMPLES_FILE]
    assert [test.given[FLOW] for test in made.relations()["MR001"].tests] == [41, 41]
    assert stimuli(made) | {"MR001": []} == before


def test_sequences_inherit_no_step_that_was_probed_for_their_neighbours(cooler_project):
    claim = {"scenario": "In range", "then": {VALVE: {"relation": "holds", "condition": f"{VALVE} >= 0"}}}
    cooler_project.generate(cooler_project.provider(readings={WARMS: [claim]}))
    relations = cooler_project.relations().values()
    assert [(mr.is_searched, bool(mr.tests)) for mr in relations] == [(False, True), (True, False), (False, True)]
    assert not cooler_project.written("model.yaml").get("simulation")


def test_listed_tests_replace_the_samples(made):
    made.edit(MR, "then:", f"tests: [{{id: mine, when: {{{LOAD}: 0.9}}}}]\nthen:")
    assert [test.id for test in made.relations()["MR001"].tests] == ["mine"]


@pytest.mark.parametrize(("old", "new"), [("[40, 80]", "[59, 61]"), ("step_size: ", "step_size: 0.125, tolerance: ")])
def test_samples_yield_to_model_yaml(made, old, new):
    made.edit("model.yaml", old, new)
    assert not made.relations()["MR001"].tests


def test_a_changed_requirement_alters_only_its_own_samples(made):
    before, files = stimuli(made), made.files()
    made.generate()
    assert not made.changed_since(files)
    made.specify({id: text for id, text in REQUIREMENTS.items() if text != OPENS})
    made.generate()
    del before["MR001"]
    assert stimuli(made) == before
    assert "MR001" not in made.written(SAMPLES_FILE)["samples"]


def test_a_persons_attributes_are_kept(cooler_project):
    cooler_project.folder.mkdir(parents=True)
    (cooler_project.folder / ".gitattributes").write_bytes(b"*.csv -diff")
    cooler_project.generate()
    assert cooler_project.files()[".gitattributes"] == f"*.csv -diff\n{SAMPLES_FILE} linguist-generated=true\n".encode()


@pytest.mark.parametrize(("old", "new"), [("  MR002:", "<<<<<<< HEAD\n  MR002:"), ("{id: T1,", "{id: T1, then: {},")])
def test_damaged_samples_are_an_error_that_gives_the_remedy(made, old, new):
    made.edit(SAMPLES_FILE, old, new)
    folder = load_folder(made.folder, made.bench.system.interface)
    assert ([path.name for path in folder.broken], len(folder.relations)) == ([SAMPLES_FILE], 3)
    with pytest.raises(InputError, match="restore it, or delete it"):
        made.generate()


def test_no_cut_of_the_samples_goes_unnoticed(made):
    path, interface = made.folder / SAMPLES_FILE, made.bench.system.interface
    assert not lost_samples(load_folder(made.folder, interface))
    lines = path.read_bytes().splitlines(keepends=True)
    for kept in range(len(lines)):
        path.write_bytes(b"".join(lines[:kept]))
        folder = load_folder(made.folder, interface)
        assert path in folder.broken or "MR003" in lost_samples(folder)[0]


@pytest.mark.parametrize("is_deleted", [True, False])
def test_generating_again_restores_lost_samples_and_nothing_else(made, is_deleted):
    made.edit(MR, "status: draft", "status: approved")
    path, files = made.folder / SAMPLES_FILE, made.files()
    path.write_bytes(files[SAMPLES_FILE].partition(b"  MR002:")[0])
    if is_deleted:
        path.unlink()
    (warning,) = lost_samples(load_folder(made.folder, made.bench.system.interface))
    assert ("MR001" in warning, "MR002, MR003" in warning) == (is_deleted, True)
    made.generate()
    assert set(made.changed_since(files)) <= {SAMPLES_FILE}
    assert [(mr.has_samples, len(mr.tests)) for mr in made.relations().values()] == [(True, 2)] * 3
