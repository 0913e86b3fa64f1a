"""Results for the views to show: first-order responses, judged by the real relations."""

from dataclasses import replace

import numpy as np

from pytest_fmu_mt.errors import Place, Problem
from pytest_fmu_mt.model.runs import Plan, Trace
from pytest_fmu_mt.model.variables import Variable
from pytest_fmu_mt.mutation.scores import Mutant, MutationSet
from pytest_fmu_mt.relations.evidence import FOLLOWUP, SEED, Change
from pytest_fmu_mt.relations.kinds import judge
from pytest_fmu_mt.relations.mr import Expectation, Requirement, Tolerance
from pytest_fmu_mt.results.model import (
    Baseline,
    BaselineChange,
    CaseResult,
    Curves,
    ExpectationResult,
    FmuResults,
    Gate,
    GenerationFigures,
    MovedSignal,
    MrSummary,
    RequirementCoverage,
    Results,
    Usage,
)

UNITS = {"inflow": "m3/s", "level": "m", "pump": "", "pressure": "Pa"}
RELATIONS = (
    Expectation("pump", "eventually_increases"),
    Expectation("level", "settles_within", {"seconds": 300.0, "to": 2.0, "tolerance": Tolerance(0.02)}),
    Expectation("pressure", "equal_to", {"tolerance": Tolerance(50.0)}),
)
STATEMENTS = ("pump ends up above the seed's", "level is back at 2 m after 300 s", "pressure equals the seed's")
GENERATION = GenerationFigures(
    mrs_generated=4,
    mrs_refined=2,
    mrs_dropped=1,
    iterations=2,
    rounds=1,
    tests_generated=10,
    tests_fixed=3,
    provider="openai",
    model="small",
    seconds={"extraction": 3.0, "mr_generation": 20.0, "test_generation": 5.0},
    usage={
        "extractor": Usage(calls=1, cached=0, input_tokens=4000, output_tokens=500),
        "mr_generator": Usage(calls=3, cached=1, input_tokens=9000, output_tokens=1500),
    },
)


def make_test(mr="MR001", test="T1", *, faulty=False, noise=0.0, relations=RELATIONS, **changes):
    """A test with its curves. When faulty, the level never returns and the pressure has a one-sample spike."""
    time = np.arange(3001) * 0.5
    since = np.maximum(time - 500, 0)
    jitter = noise * np.random.default_rng(list(f"{mr}{test}".encode())).standard_normal((2, len(time)))
    runs, plans = {}, {}
    for step, run in enumerate((SEED, FOLLOWUP)):
        bump = 0.1 * (1 - np.exp(-since / 40)) if faulty else 0.004 * since * np.exp(-since / 40)
        signals = {
            "inflow": 0.5 + 0.3 * step * (time > 500),
            "level": 2 - 2 * np.exp(-time / 60) * np.cos(time / 30) + step * bump + jitter[step],
            "pump": 0.4 * (1 - np.exp(-time / 80)) + 0.02 * step * (1 - np.exp(-since / 50)) + jitter[step],
            "pressure": 101325 + 400.0 * (faulty and step) * (time == 901.5) + 1000 * jitter[step],
        }
        runs[run] = Trace(time, signals)
        plans[run] = Plan(0.5, 3000, ("level", "pump", "pressure"), {"inflow": signals["inflow"][1:]})
    verdicts = [
        judge(relation, runs, Change(500.0, 500.0, ("inflow",)), Variable(relation.output, "output"))
        for relation in relations
    ]
    words = dict(zip((relation.kind for relation in RELATIONS), STATEMENTS, strict=True))
    then = tuple(
        _expectation_result(relation, verdict, words.get(relation.kind, relation.kind), line)
        for line, (relation, verdict) in enumerate(zip(relations, verdicts, strict=True), start=10)
    )
    failed = not all(verdict.holds for verdict in verdicts)
    result = CaseResult(
        nodeid=f"mrs/{mr}.mr.yaml::{mr}-{test}",
        mr=mr,
        test=test,
        outcome="failed" if failed else "passed",
        scenario="More inflow speeds the pump up, and the level returns to its set-point",
        requirements=("REQ-1",),
        given=("inflow is 0.5 m3/s", "setpoint is 2 m"),
        when=("inflow steps to 0.8 m3/s at 500 s",),
        then=then,
        causes=("The controller has no integral action.",) if failed else (),
        file=f"mrs/{mr}.mr.yaml",
        line=20,
        rerun=f"pytest --fmu tank.fmu -k {mr}-{test}",
        stop_time=1500.0,
        step_size=0.5,
        seconds=0.01,
    )
    bands = tuple(verdict.bands for verdict in verdicts)
    return replace(result, **changes), Curves(runs, plans, ("inflow",), UNITS, (500.0, 500.0), bands)


def _expectation_result(relation, verdict, statement, line):
    unit = UNITS[relation.output]
    judged = (verdict.holds, verdict.tested, verdict.margin, verdict.time, verdict.explain(unit))
    return ExpectationResult(relation.output, unit, relation.kind, statement, *judged, line)


def make_results(tests, gates=(), **changes):
    curves = {(result.nodeid, result.test): found for result, found in tests}
    firsts = {result.mr: result for result, _ in tests if result.source == "mr"}
    requirements = (
        RequirementCoverage(
            Requirement("REQ-1", "The level shall return to its set-point within 300 s.", "tank.pdf", 2, "3.1"),
            tuple(firsts),
            covered=True,
        ),
        RequirementCoverage(Requirement("REQ-2", "The pump shall not run dry."), (), False, "no MR cites it"),
        RequirementCoverage(Requirement("REQ-3", "The tank is steel.", testable=False), (), False, "names no output"),
    )
    faults = (
        Mutant("stuck", "level", "killed", killers=(("MR001", "settles_within"), ("MR002", "settles_within"))),
        Mutant("stuck", "pump", "killed", killers=(("MR001", "eventually_increases"),)),
        Mutant("gain", "pump", "survived", remedy="add `follows` or `bounded`"),
        Mutant("offset", "pump", "survived", remedy="add `follows` or `bounded`"),
        Mutant("stuck", "pressure", "equivalent"),
    )
    paper = (
        Mutant("mirror", "pump", "killed", "MR001-T1", (("MR001", "eventually_increases"),)),
        Mutant("polynomial", "pump", "survived", "MR001-T1"),
    )
    fmu = FmuResults(
        name="tank",
        fmu="tank.fmu",
        sha256="3a" * 32,
        folder="mrs",
        engine="C loop",
        documents={"tank.pdf": "7c" * 32},
        mrs=tuple(
            MrSummary(mr, t.scenario, t.requirements, "draft", "behavioural", t.file) for mr, t in firsts.items()
        ),
        tests=tuple(result for result, _ in tests),
        requirements=requirements,
        mutation={
            name: MutationSet(name, mutants, ("MR001", "MR002"))
            for name, mutants in (("paper", paper), ("faults", faults))
        },
        timing={"test_execution": 0.6, "mutation": 0.2},
        curves=lambda result: curves[result.nodeid, result.test],
    )
    return Results((replace(fmu, **changes),), 0, {"pytest": "9.2"}, "pytest --fmu tank.fmu", gates, seconds=1.5)


def passing_run(**changes):
    return make_results([make_test(mr, test) for mr in ("MR001", "MR002") for test in ("T1", "T2")], **changes)


def failing_run():
    """One test of each outcome, and something in every section."""
    crash = "the FMU crashed (at t = 12 s)\nEnd of the FMU's log:\ndivision by zero"
    tests = [
        make_test("MR001", "T1"),
        make_test("MR001", "T2", faulty=True),
        (make_test("MR002", "T1", outcome="error", then=(), reason=crash)[0], None),
        make_test("MR002", "T2", outcome="inconclusive", reason="the change altered no value"),
        make_test("MR003", "T1", faulty=True, outcome="known_failure", reason="awaits the supplier's fix"),
        make_test("sanity", "repeatable", source="sanity", requirements=()),
    ]
    moved = MovedSignal("level", "m", FOLLOWUP, 900.0, 2.0, 2.1, 0.04)
    changes = (
        BaselineChange(tests[0][0].nodeid, "MR001", "T1", "passed", "passed", (moved,)),
        BaselineChange(tests[1][0].nodeid, "MR001", "T2", "passed", "failed", (moved,)),
    )
    return make_results(
        tests,
        gates=(Gate(False, "faults scores 0.50, under 0.8"),),
        baseline=Baseline("old.fmu", "9e" * 32, 0.01, 5, changes),
        warnings=("tank.pdf has changed since the relations were made",),
        problems=(Problem("unknown variable 'levl'", Place("mrs/MR009.mr.yaml", 4)),),
        generation=GENERATION,
    )
