"""A first generation: schedules, repairs, budget and errors."""

from dataclasses import replace

import pytest

from pytest_fmu_mt.agents.provider import Proposals, Refinement, Relationship, Validation
from pytest_fmu_mt.engine import Bench, run_mrs
from pytest_fmu_mt.errors import MtError, SimulationError
from pytest_fmu_mt.fmu import open_fmu
from pytest_fmu_mt.relations.mr import Requirement
from pytest_fmu_mt.store.samples import SAMPLES_FILE
from tests.support.generation import (
    FLOW,
    LOAD,
    OIL,
    OPENS,
    OUTLET,
    PAINTED,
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
from tests.support.models import build


@pytest.fixture
def project(cooler_project):
    return cooler_project


def outcomes(project):
    folder = project.load()
    return [judgement.outcome for judgement in run_mrs(folder.relations, project.bench, folder.interface)]


def test_a_clean_run_writes_everything_out_for_review(project):
    figures = project.generate()

    mr = project.relations()["MR003"]
    assert (mr.status, mr.quotes, mr.feedback) == ("draft", {"REQ-03": SETTLES}, "Sound.")
    assert {"provider": "scripted", "model": "script-1"}.items() < mr.origin.items()
    assert project.load().requirements.documents["cooler.md"]["sha256"].startswith(mr.origin["document_sha256"])
    for test in mr.tests:
        assert 0.1 <= test.when[LOAD].at / test.simulation.stop_time <= 0.25
    assert project.written("model.yaml")["variables"][WATER] == {"range": [30, 60], "nominal": 45}
    assert project.listed()["REQ-04"] == Requirement(
        "REQ-04", PAINTED, "cooler.md", None, "Requirements", False, "no variable shows a colour"
    )
    assert outcomes(project) == ["passed"] * 6
    assert (figures.tests_generated, figures.warnings, figures.usage["extractor"].calls) == (6, [], 1)
    assert all(seconds > 0 for seconds in figures.seconds.values())


def test_every_phase_leaves_a_record(project):
    project.generate()

    names = {path.relative_to(project.record).as_posix() for path in project.record.rglob("*.*")}
    phases = ("assignment", "proposals", "checks", "refinements", "tests", "validations")
    assert names >= {"00-extraction/cooler.md.md", "00-extraction/extraction.json", "figures.json"}
    assert names >= {f"01-iteration/{phase}.json" for phase in phases}
    assert project.decisions()[-1]["decision"] == "stop"
    assert all(decision["reason"] for decision in project.decisions())


def test_the_same_inputs_give_the_same_requests_and_files(project, tmp_path_factory):
    other = Project(tmp_path_factory.mktemp("elsewhere"), project.bench)
    first, second = project.provider(), other.provider()
    project.generate(first)
    other.generate(second)

    assert first.asked == second.asked
    assert project.files() == other.files()


def test_adaptive_aims_at_all_requirements_and_then_at_surviving_faults(project):
    class Thorough(Scripted):
        def propose(self, brief, assignment):
            found = super().propose(brief, assignment)
            limit = proposal(WATER, OUTLET, {"relation": "bounded", "min": 25, "max": 65}, ["REQ-02"])
            return Proposals((limit,)) if assignment.weak_spots else found

    provider = project.provider(Thorough)
    figures = project.generate(provider)

    first, second = provider.requests("mr_generator")
    assert ([r.id for r in first.requirements], first.limit, first.weak_spots) == (list(REQUIREMENTS), None, ())
    assert any(OUTLET in spot for spot in second.weak_spots)
    assert {"REQ-02"} <= {r.id for r in second.requirements} <= {"REQ-01", "REQ-02", "REQ-03"}
    assert len(second.history) == 3
    assert (figures.rounds, len(project.relations())) == (5, 4)


def test_an_unclear_requirement_is_tried_twice_and_stays_testable(project):
    project.specify(REQUIREMENTS | {"REQ-05": "The unit shall behave gracefully."})
    provider = project.provider()
    project.generate(provider)

    assert [any(r.id == "REQ-05" for r in a.requirements) for a in provider.requests("mr_generator")] == [True, True]
    assert (project.listed()["REQ-05"].testable, project.listed()["REQ-05"].reason) == (True, "its meaning is unclear")


def test_a_requirement_that_the_rules_can_read_is_not_written_off(project):
    class Dismissive(Scripted):
        def propose(self, brief, assignment):
            return replace(super().propose(brief, assignment), untestable={"REQ-01": "too hard"})

    project.generate(project.provider(Dismissive, readings={OPENS: []}))

    assert project.listed()["REQ-01"].testable
    assert "the offline rules find an MR" in project.listed()["REQ-01"].reason


class Paper(Scripted):
    """Has a new MR for each iteration, and designs and validates tests itself."""

    def propose(self, brief, assignment):
        self.call("mr_generator", assignment)
        number = len(self.requests("mr_generator"))
        timing = proposal(LOAD, OIL, settling(), ["REQ-03"], category="performance")
        direction = proposal(LOAD, VALVE, "eventually_increases", ["REQ-01"], given={FLOW: 40 + number})
        return Proposals((timing, direction))

    def design_tests(self, brief, relations, count):
        self.call("test_generator", relations)
        return [[{"when": {LOAD: {"to": 0.8, "at": mr["simulation"]["stop_time"] / 5}}}] for mr in relations]

    def validate_tests(self, brief, drafts):
        self.call("test_validator", drafts)
        return [[Validation(test, "Valid.") for test in draft.relation["tests"]] for draft in drafts]


def test_the_fixed_schedule_is_the_papers(project):
    provider = project.provider(Paper)
    figures = project.generate(provider, schedule="fixed", mrs_per_iteration=1)

    iteration = ["mr_generator", "mr_refiner", "test_generator", "test_validator"]
    assert [agent for agent, _ in provider.asked] == ["extractor", *iteration * 5]
    assert (figures.rounds, figures.iterations) == (21, 5)
    assert [mr["given"][FLOW] for mr in provider.requests("mr_generator")[-1].history] == [42, 43, 44]
    assert {mr.requirements for mr in project.relations().values()} == {("REQ-01",)}
    assert project.listed()["REQ-03"].reason == "no MR was proposed for it in 5 attempts"


def test_designed_tests_are_sent_back_then_fixed_or_dropped_and_cannot_loosen_their_mr(project):
    class Careless(Paper):
        def design_tests(self, brief, relations, count):
            too_far = {"when": {LOAD: {"to": 7, "at": 1}}, "then": {VALVE: "never_below"}}
            return [[too_far, {"when": {LOAD: {"to": "much"}}}]]

    provider = project.provider(Careless)
    figures = project.generate(provider, schedule="fixed", mrs_per_iteration=1, iterations=1)

    assert len(provider.requests("test_validator")) == 3
    assert provider.requests("test_validator")[0][0].problems[0].startswith("T1: ")
    (test,) = project.relations()["MR001"].tests
    assert (test.when[LOAD].to, test.when[LOAD].at) == (1, pytest.approx(test.simulation.stop_time / 10))
    assert test.then[0].kind == "eventually_increases"
    assert (figures.tests_generated, figures.tests_fixed, figures.tests_dropped) == (2, 1, 1)


def test_a_failed_check_goes_back_and_the_repair_is_kept(project):
    class Mending(Scripted):
        def refine(self, brief, drafts):
            super().refine(brief, drafts)
            mended = {"then": {OIL: settling()}}
            return [Refinement(d.relation | mended if d.problems else d.relation, "Checked.") for d in drafts]

    provider = project.provider(Mending, readings={SETTLES: [proposal(LOAD, OIL, settling(seconds=500))]})
    figures = project.generate(provider, iterations=1)

    (problem,) = provider.requests("mr_refiner")[0][2].problems
    assert "`seconds` of settles_within is 500 s, which the document does not give" in problem
    assert project.relations()["MR003"].template.then[0].options["seconds"] == 300
    assert (figures.mrs_refined, figures.rounds) == (1, 3)


def test_repairs_are_bounded(project):
    provider = project.provider(readings={OPENS: [proposal("engine_lode", VALVE, "eventually_increases")]})
    figures = project.generate(provider, iterations=1, repair_attempts=2)

    assert [len(drafts) for drafts in provider.requests("mr_refiner")] == [3, 1, 1]
    assert figures.mrs_dropped == 1
    assert "did you mean 'engine_load'" in project.listed()["REQ-01"].reason


def test_a_mirrored_duplicate_hands_over_its_citation(project):
    closes = "When the engine load decreases, the valve position shall decrease."
    project.specify({"REQ-01": OPENS, "REQ-02": closes})
    mirrored = proposal(LOAD, VALVE, "eventually_decreases", change="decrease")
    project.generate(project.provider(readings={closes: [mirrored]}))

    assert [mr.quotes for mr in project.relations().values()] == [{"REQ-01": OPENS, "REQ-02": closes}]


def test_contradictions_and_misreadings_are_flagged_and_kept(project):
    both = [proposal(LOAD, VALVE, "eventually_increases"), proposal(LOAD, VALVE, "eventually_decreases")]
    project.generate(project.provider(readings={OPENS: both}))

    assert project.relations()["MR001"].flags == (f"it contradicts MR002 about {VALVE}",)
    assert project.relations()["MR002"].flags == (
        f"the offline rules read REQ-01 the other way for {VALVE}",
        f"it contradicts MR001 about {VALVE}",
    )


def test_an_extraction_is_held_to_the_document(project):
    class Inventive(Scripted):
        def extract(self, documents, interface, problems=()):
            found = super().extract(documents, interface, problems)
            found.variables[WATER]["range"] = [33, 60]
            found.variables["pressure"] = {"nominal": 1}
            requirements = (Requirement("REQ-02", WARMS[44:]), Requirement("", "It shall fly."))
            link = Relationship("VR1", LOAD, VALVE, "It opens.", "Load opens it.")
            return replace(found, requirements=requirements, relationships=(link,))

    provider = project.provider(Inventive)
    figures = project.generate(provider)

    _, problems = provider.requests("extractor")
    expected = ["It shall fly.", "relationship VR1", "its range has 33", "pressure"]
    assert all(words in problem for words, problem in zip(expected, problems, strict=True))
    assert figures.warnings == [f"left out of the extraction: {problem}" for problem in problems]
    assert {id: requirement.quote for id, requirement in project.listed().items()} == REQUIREMENTS
    assert project.written("model.yaml")["variables"][WATER] == {"nominal": 45}


def test_a_spent_budget_keeps_finished_work_and_the_next_run_goes_on(project):
    figures = project.generate(project.provider(readings={WARMS: []}, budget=3))

    assert "the budget is spent; generation stopped early" in figures.warnings
    assert project.stale() == ["no MR yet for REQ-02: generation ran out of budget before it was done"]
    before = project.files()
    project.generate()
    assert project.changed_since(before) == ["MR003.mr.yaml", "requirements.yaml", SAMPLES_FILE]
    assert project.stale() == []


def test_mrs_that_the_budget_left_unreviewed_say_so(project):
    project.generate(project.provider(budget=2))

    assert all("the refiner did not see it" in mr.flags[0] for mr in project.relations().values())


class Unreachable(Scripted):
    def propose(self, brief, assignment):
        if assignment.history:
            raise MtError("the server cannot be reached")
        return super().propose(brief, assignment)


class Forgetful(Scripted):
    def refine(self, brief, drafts):
        return []


@pytest.mark.parametrize(
    ("kind", "options", "message"),
    [
        (Unreachable, {}, "cannot be reached"),
        (Forgetful, {}, "given 3 MRs and answered for 0"),
        (Scripted, {"budget": 0}, "budget is spent"),
        (Scripted, {"budget": 1}, "budget is spent"),
    ],
)
def test_an_error_leaves_no_folder(project, kind, options, message):
    with pytest.raises(MtError, match=message):
        project.generate(project.provider(kind, **options))

    assert not project.folder.parent.exists()
    assert project.decisions()[-1]["decision"].startswith("give up")


def test_a_faulty_model_gets_the_same_expectations_and_fails_them(project, tmp_path_factory):
    project.generate()
    with Bench(open_fmu(build("loc", "sign_reversed"))) as bench:
        faulty = Project(tmp_path_factory.mktemp("faulty"), bench)
        faulty.generate(iterations=1)
        assert "failed" in outcomes(faulty)

    for sound, mr in zip(project.relations().values(), faulty.relations().values(), strict=True):
        assert mr.template.then == sound.template.then
        assert [test.given for test in mr.tests] == [test.given for test in sound.tests]


def test_a_model_that_crashes_loses_no_mr(tmp_path, monkeypatch):
    def crash(plan):
        raise SimulationError("crash", "the FMU crashed")

    with Bench(open_fmu(build("loc"))) as bench:
        monkeypatch.setattr(bench.runner, "run", crash)
        project = Project(tmp_path, bench)
        project.generate()

        assert outcomes(project) == ["error"] * 6
