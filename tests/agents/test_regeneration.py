"""Generation into a folder that exists, and what find_stale says before and after."""

import shutil
import subprocess
import sys
from dataclasses import replace

import pytest

from pytest_fmu_mt.errors import MtError
from pytest_fmu_mt.store.folder import load_folder
from pytest_fmu_mt.store.samples import SAMPLES_FILE
from pytest_fmu_mt.traceability import stale
from tests.support.generation import (
    FLOW,
    INTRODUCTION,
    LOAD,
    OIL,
    OPENS,
    OUTLET,
    REQUIREMENTS,
    SETTLES,
    VALVE,
    WARMS,
    WATER,
    Project,
    Scripted,
    proposal,
    settling,
)

SLOWER = SETTLES.replace("5 min", "6 min")
COOLS = "When the water inlet flow increases, the water outlet temperature shall decrease."
REVISED = {
    SLOWER: [proposal(LOAD, OIL, settling(360))],
    COOLS: [proposal(FLOW, OUTLET, "eventually_decreases")],
}
BY_HAND = (
    f"version: 1\nid: MR007\nscenario: Mine\nwhen: {{{LOAD}: increase}}\nthen: {{{VALVE}: eventually_increases}}\n"
)


@pytest.fixture(scope="module")
def generated(tmp_path_factory, cooler_bench):
    project = Project(tmp_path_factory.mktemp("generated"), cooler_bench)
    project.generate()
    return project.folder


@pytest.fixture
def project(cooler_project, generated):
    shutil.copytree(generated, cooler_project.folder)
    return cooler_project


def update(project, **options):
    """Generate again; gives the names of the files that changed, and the figures."""
    before = project.files()
    figures = project.generate(project.provider(**{"readings": REVISED} | options), iterations=1)
    return project.changed_since(before), figures


def test_with_nothing_changed_nothing_is_asked_converted_or_written(project, monkeypatch):
    changed, figures = update(project)
    monkeypatch.setattr(stale, "read_document", None)

    assert (changed, figures.usage, project.stale()) == ([], {}, [])


def test_the_same_text_under_another_name_and_layout_is_not_stale(project):
    text = project.spec.read_text(encoding="utf-8")
    project.spec = project.spec.with_name("export.md")
    project.spec.write_text(text.replace("shall ", "shall\n"), encoding="utf-8")

    assert project.stale() == []
    changed, figures = update(project)
    assert (changed, figures.usage) == (["requirements.yaml"], {})
    assert list(project.load().requirements.documents) == ["export.md"]


def test_an_edited_requirement_changes_only_what_cites_it(project):
    project.specify(REQUIREMENTS | {"REQ-03": SLOWER})

    assert project.stale() == ["REQ-03 changed; MR003 cites it"]
    assert update(project)[0] == ["MR003.mr.yaml", "requirements.yaml", SAMPLES_FILE]
    assert project.relations()["MR003"].template.then[0].options["seconds"] == 360
    assert project.stale() == []


def test_a_sentence_added_to_a_requirement_changes_it(project):
    project.specify(REQUIREMENTS | {"REQ-01": f"{OPENS} This applies below half load."})

    assert project.stale() == ["REQ-01 changed; MR001 cites it"]


def test_new_and_removed_requirements(project):
    project.specify({"REQ-09": COOLS} | {id: text for id, text in REQUIREMENTS.items() if id != "REQ-02"})

    removed, new = project.stale()
    assert removed == "REQ-02 was removed; MR002 cites it"
    assert new.startswith('REQ-09 is new: "When the water inlet flow')
    assert update(project)[0] == ["MR002.mr.yaml", "MR004.mr.yaml", "requirements.yaml", SAMPLES_FILE]
    assert (list(project.relations()), project.stale()) == (["MR001", "MR003", "MR004"], [])


def test_a_change_outside_the_requirements_is_noticed_and_a_persons_value_is_kept(project):
    class Wider(Scripted):
        def extract(self, documents, interface, problems=()):
            found = super().extract(documents, interface, problems)
            found.variables[WATER]["range"] = [20, 60]
            return found

    project.edit("model.yaml", "[30, 60]", "[29, 60]")
    project.specify(REQUIREMENTS, INTRODUCTION.replace("| 30 |", "| 20 |"))

    assert project.stale() == ["cooler.md changed, though none of its listed requirements did"]
    changed, figures = update(project, kind=Wider)
    assert changed == ["requirements.yaml"]
    assert figures.warnings == [f"model.yaml is kept, but the specification gives {WATER} 'range: [20, 60]'"]


def test_unnumbered_requirements_keep_their_ids(cooler_project):
    project = cooler_project
    project.specify({"a": OPENS, "b": SETTLES})
    project.generate(iterations=1)
    project.specify({"new": COOLS, "a": OPENS, "b": SLOWER})

    assert project.stale()[0] == "TC002 changed; MR002 cites it"
    assert update(project)[0] == ["MR002.mr.yaml", "MR003.mr.yaml", "requirements.yaml", SAMPLES_FILE]
    assert {id: r.quote for id, r in project.listed().items()} == {"TC001": OPENS, "TC002": SLOWER, "TC003": COOLS}


@pytest.mark.parametrize("edit", ["status: approved", "status: draft  # ask the supplier"])
def test_a_file_that_a_person_touched_is_reported_and_never_written(project, edit):
    project.edit("MR003.mr.yaml", "status: draft", edit)
    project.specify(REQUIREMENTS | {"REQ-03": SLOWER})

    changed, figures = update(project)
    assert changed == ["MR004.mr.yaml", "requirements.yaml", SAMPLES_FILE]
    assert figures.warnings[0].startswith("MR003 is stale, since REQ-03 changed")
    assert project.stale() == ["REQ-03 changed; MR003 cites it"]
    assert update(project)[0] == []


def test_windows_line_ends_are_no_edit(project):
    for path in project.folder.iterdir():
        path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    project.specify(REQUIREMENTS | {"REQ-03": SLOWER})

    assert update(project)[0] == ["MR003.mr.yaml", "requirements.yaml", SAMPLES_FILE]
    assert all(content.count(b"\n") == content.count(b"\r\n") for content in project.files().values())


def test_a_rejected_mr_does_not_come_back_in_other_words(project):
    project.edit("MR001.mr.yaml", "status: draft", "status: rejected")
    assert update(project)[1].usage == {}
    closes = "When the engine load decreases, the valve position shall decrease."
    project.specify(REQUIREMENTS | {"REQ-01": closes})
    mirrored = proposal(LOAD, VALVE, "eventually_decreases", change="decrease", given={FLOW: 50})
    larger = mirrored | {"then": {VALVE: "eventually_decreases", OUTLET: "eventually_decreases"}}

    assert update(project, readings={closes: [mirrored, larger]})[0] == ["requirements.yaml"]
    assert "rejected" in project.listed()["REQ-01"].reason
    assert project.stale() == []


def test_edits_and_comments_in_requirements_yaml_survive(project):
    project.edit("requirements.yaml", "no variable shows a colour", "checked at delivery  # by the yard")
    project.edit("requirements.yaml", "id: REQ-03", "id: REQ-03  # agreed with the customer")
    own = "  # From the meeting\n  - {id: OWN-1, quote: 'It shall be #1.', testable: false}\n"
    project.edit("requirements.yaml", "requirements:\n", f"# Reviewed\nrequirements:\n{own}")
    before = project.files()["requirements.yaml"].decode().splitlines()
    project.specify(REQUIREMENTS | {"REQ-03": SLOWER})
    update(project)

    after = project.files()["requirements.yaml"].decode().splitlines()
    lost = [line for line in before if line not in after]
    assert all(any(word in line for word in ("REQ-03", "5 min", "sha256:", "text:", "quotes:")) for line in lost)
    assert after[after.index("  - id: REQ-03") - 1] == "  # agreed with the customer"
    assert project.listed()["REQ-03"].quote == SLOWER


def test_quotes_that_a_person_wrote_stay_until_the_document_changes_there(project):
    project.edit("requirements.yaml", "painted blue.", "painted blue (RAL 5010).")
    own = "  - {id: OWN-1, quote: It shall be quiet., document: cooler.md, testable: false}\n"
    project.edit("requirements.yaml", "requirements:\n", f"requirements:\n{own}")
    project.specify(REQUIREMENTS | {"REQ-03": SLOWER})

    assert project.stale() == ["REQ-03 changed; MR003 cites it"]
    update(project)
    assert "RAL 5010" in project.listed()["REQ-04"].quote
    project.specify(REQUIREMENTS | {"REQ-03": SLOWER, "REQ-04": "The housing shall be painted red."})
    assert project.stale() == ["REQ-04 changed"]
    update(project)
    assert project.listed()["OWN-1"].quote == "It shall be quiet."


def test_a_hand_written_list_is_not_stale_and_keeps_its_words(cooler_project):
    project = cooler_project
    project.folder.mkdir(parents=True)
    (project.folder / "mine.mr.yaml").write_text(BY_HAND + "requirements: [REQ-01]\n")
    (project.folder / "requirements.yaml").write_text("- {id: REQ-01, quote: Load opens it., document: cooler.md}\n")

    assert project.stale() == []
    update(project)
    assert {id: r.quote for id, r in project.listed().items()} == REQUIREMENTS | {"REQ-01": "Load opens it."}


def test_a_second_document_that_numbers_alike_leaves_the_first_alone(project):
    before = project.files()
    first, project.spec = project.spec, project.spec.with_name("annex.md")
    project.specify({"REQ-01": COOLS})
    changed, figures = update(project)

    assert changed == ["MR004.mr.yaml", "requirements.yaml", SAMPLES_FILE]
    assert project.relations()["MR004"].requirements == ("annex:REQ-01",)
    assert figures.warnings == ["cooler.md was not given as a specification; its requirements are kept as they are"]
    assert stale.find_stale(project.load(), [first, project.spec]) == []
    assert before["MR001.mr.yaml"] == project.files()["MR001.mr.yaml"]


def test_a_hand_written_folder_is_added_to(cooler_project):
    project = cooler_project
    project.folder.mkdir(parents=True)
    (project.folder / "mine.mr.yaml").write_text(BY_HAND + "requirements: [REQ-01]\n")
    model = f"version: 1\nvariables:\n    {LOAD}: {{range: [0.2, 0.9]}}  # sea trials\n"
    (project.folder / "model.yaml").write_text(model)

    assert project.stale() == []
    assert update(project)[0] == [
        ".gitattributes",
        "MR008.mr.yaml",
        "MR009.mr.yaml",
        "model.yaml",
        "requirements.yaml",
        SAMPLES_FILE,
    ]
    assert project.files()["model.yaml"].decode().startswith(model.replace("]}", "], nominal: 0.5}"))
    assert project.load().interface.variables[WATER].maximum == 60
    assert all(0.2 <= test.given[LOAD] < test.when[LOAD].to <= 0.9 for test in project.relations()["MR009"].tests)


def test_a_hand_written_test_outside_the_specified_range_is_pointed_out(cooler_project):
    cooler_project.folder.mkdir(parents=True)
    (cooler_project.folder / "mine.mr.yaml").write_text(f"{BY_HAND}given: {{{WATER}: 5}}\n")

    assert update(cooler_project)[1].warnings[-1].startswith("MR007 does not fit what the specification adds")


def test_without_requirements_yaml_the_quotes_are_checked(project):
    (project.folder / "requirements.yaml").unlink()
    project.specify(REQUIREMENTS | {"REQ-03": SLOWER})

    assert project.stale() == ["REQ-03 changed or was removed; MR003 cites it"]
    assert update(project)[0] == ["MR003.mr.yaml", "requirements.yaml", SAMPLES_FILE]


def test_interface_changes_are_named(project):
    interface = project.bench.system.interface
    variables = dict(interface.variables)
    variables[OUTLET] = replace(variables[OUTLET], unit="K")
    variables["flow"] = replace(variables.pop("mass_flow_cooling_liquid_out"), name="flow")

    assert stale.find_stale(load_folder(project.folder, replace(interface, variables=variables)), []) == [
        "the FMU no longer has mass_flow_cooling_liquid_out",
        f"{OUTLET} was 'output real degC' and is now 'output real K'; MR002 uses it",
        "the FMU has a new output, flow",
    ]


def test_a_draft_that_uses_a_changed_variable_is_made_again(project):
    project.edit("requirements.yaml", f"{OUTLET}: output real degC", f"{OUTLET}: output real K")
    renamed = proposal(WATER, OUTLET, "eventually_increases") | {"scenario": "Made again"}

    assert update(project, readings={WARMS: [renamed]})[0] == ["MR002.mr.yaml", "requirements.yaml", SAMPLES_FILE]
    assert project.stale() == []


def test_a_draft_is_kept_when_the_budget_ends_before_it_is_made_again(project):
    project.specify(REQUIREMENTS | {"REQ-03": SLOWER})

    assert update(project, budget=1)[0] == ["requirements.yaml"]
    assert "REQ-03 changed; MR003 cites it" in project.stale()
    assert update(project)[0] == ["MR003.mr.yaml", "requirements.yaml", SAMPLES_FILE]


def test_an_edit_made_during_generation_is_not_lost(project):
    class Slow(Scripted):
        def refine(self, brief, drafts):
            project.edit("MR003.mr.yaml", "status: draft", "status: approved")
            return super().refine(brief, drafts)

    project.specify(REQUIREMENTS | {"REQ-03": SLOWER})
    before = project.files()
    with pytest.raises(MtError, match="changed while relations were being generated"):
        update(project, kind=Slow)

    assert project.changed_since(before) == ["MR003.mr.yaml"]
    assert project.relations()["MR003"].status == "approved"


def test_a_broken_requirements_file_stops_generation(project):
    project.edit("requirements.yaml", "quote:", "qoute:")

    with pytest.raises(MtError, match=r"requirements\.yaml:\d+"):
        update(project)


def test_looking_for_stale_relations_imports_nothing_heavy():
    code = "import sys, pytest_fmu_mt.traceability.stale; print({'openai', 'docling', 'fmpy'} & set(sys.modules))"

    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "set()\n"
