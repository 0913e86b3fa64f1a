"""Mutation scores of MRs on a bench, without pytest around them."""

from pytest_fmu_mt.engine import run_mrs
from pytest_fmu_mt.mutation.sets import score_sets
from pytest_fmu_mt.mutation.subjects import Subject, Trial
from pytest_fmu_mt.store.mr_file import read_mr

SHORT = {"stop_time": 10, "step_size": 0.25}


def subjects_of(bench, *relations, interface=None):
    """Each relation is the `when` and `then` of an MR with one test, which must pass."""
    interface, subjects = interface or bench.system.interface, []
    for number, (when, then) in enumerate(relations):
        plain = {"id": f"MR{number}", "scenario": "s", "simulation": SHORT, "when": when, "then": then}
        (judged,) = run_mrs([read_mr(plain, interface)], bench, interface)
        assert judged.outcome == "passed", (then, judged.message)
        subjects.append(Subject(plain["id"], judged.experiment, judged.runs))
    return subjects


def scores(bench, subjects, interface=None, **details):
    trial = Trial(lambda: subjects, bench, interface or bench.system.interface, True, lambda _: None, **details)
    return score_sets(trial, [subject.mr for subject in subjects])


def step(name, to):
    return {name: {"to": to, "at": 2}}


def follows(expression, tolerance=0.001):
    return {"relation": "follows", "expression": expression, "tolerance": tolerance}
