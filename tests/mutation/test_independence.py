import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pytest_fmu_mt.engine import Bench
from pytest_fmu_mt.errors import InputError
from pytest_fmu_mt.fmu import open_fmu
from pytest_fmu_mt.model.variables import Variable
from pytest_fmu_mt.mutation.signal_faults import FAULTS, Surroundings
from pytest_fmu_mt.mutation.targets import observed_targets
from pytest_fmu_mt.store.model_file import read_model
from tests.support.mutating import follows, scores, step, subjects_of
from tests.support.tiny import tiny_fmu, write_mr

RELATIONS = [
    (step("u", 2), {"y": follows("2 * u")}),
    (step("u", 50), {"y": "eventually_increases"}),
    (step("u", 1.1), {"y": follows("2 * u", 0.05)}),
    (step("w", 3), {"z": "eventually_increases"}),
    (step("w", 0.5), {"z": follows("w + 1"), "y": "equal_to"}),
    (step("w", 9), {"alarm": {"relation": "holds", "condition": "alarm", "while": "w > 5"}}),
    (step("n", 4), {"twice": follows("2 * n")}),
    (step("on", True), {"y": "equal_to"}),
]


def model(path):
    """`room` below 1 makes the runs with a large `u` fail, and the others wrong."""
    return tiny_fmu(
        path,
        {"u": 1, "w": 0, "n": {"type": "Integer", "start": 1}, "on": {"type": "Boolean", "start": False}},
        {"y": {}, "z": {}, "alarm": {"type": "Boolean"}, "twice": {"type": "Integer"}},
        "y = gain * u * fmin(room, 1) + 0 * sqrt(60 * room - u); z = w + bias; alarm = w > limit; twice = 2 * n;",
        {"gain": 2, "bias": 1, "limit": 5, "room": 1, "idle": 0},
    )


@pytest.fixture(scope="module")
def bench(tmp_path_factory):
    with Bench(open_fmu(model(tmp_path_factory.mktemp("mixed") / "m.fmu"))) as bench:
        yield bench


@pytest.fixture(scope="module")
def subjects(bench):
    return subjects_of(bench, *RELATIONS)


def fates(found):
    return {(mutant.operator, mutant.target): mutant.fate for mutant in found.mutants}


@settings(max_examples=4)
@given(st.permutations(range(len(RELATIONS))))
def test_removing_a_test_never_raises_a_score(bench, subjects, order):
    chain = [scores(bench, [subjects[index] for index in order[:count]]) for count in range(len(order), 0, -1)]
    for name in ("faults", "parameters"):
        sets = [each[name] for each in chain]
        assert [each.score for each in sets] == sorted((each.score for each in sets), reverse=True)
        assert all(fates(each).keys() == fates(sets[0]).keys() and not each.count("equivalent") for each in sets)
        assert fates(sets[0]) == fates(scores(bench, subjects)[name])
        assert sets[-1].score < sets[0].score


def test_a_kill_counts_although_another_test_crashes(bench, subjects):
    assert fates(scores(bench, subjects[1:2])["parameters"])["times 0.5", "room"] == "crashed"
    assert fates(scores(bench, subjects[1::-1])["parameters"])["times 0.5", "room"] == "killed"


def test_unexercised_mutants_survive(bench, subjects):
    found = scores(bench, subjects[:1])
    idle = {(m.operator, m.target) for each in found.values() for m in each.survivors if not m.exercised}
    assert {("stuck", "alarm"), ("input stuck", "w"), ("times 2", "limit"), ("times 2", "idle")} <= idle
    assert not {target for _, target in idle} & {"y", "u", "gain"}


def test_operators_fit_the_type(bench, subjects):
    found = scores(bench, subjects)
    operators = {name: {o for o, t in fates(found["faults"]) if t == name} for name in ("alarm", "on", "twice")}
    assert operators["alarm"] == {"stuck", "inverted", "delay"}
    assert operators["on"] == {"input stuck", "input inverted", "input delay"}
    assert {fates(found["faults"])[operator, "twice"] for operator in operators["twice"]} == {"killed"}
    assert fates(found["faults"])["inverted", "alarm"] == "killed"
    assert {m.operator: m.fate for m in found["paper"].mutants if m.target == "alarm"} == {"mirror": "killed"}


@pytest.mark.parametrize(
    ("variable", "values", "allowed"),
    [
        (Variable("b", "output", "boolean"), [0, 1, 1], {0, 1}),
        (Variable("e", "output", "enumeration", items={"a": 1, "b": 5, "c": 7}), [1, 5, 7], {1, 5, 7}),
        (Variable("i", "output", "integer"), [1, 2, 10], set(range(-20, 20))),
    ],
)
def test_a_faulty_signal_keeps_to_its_type(variable, values, allowed):
    for fault in (fault for fault in FAULTS.values() if fault.fits(variable)):
        faulty = fault.on(np.array(values, dtype=float), Surroundings(3, 3, variable=variable))
        assert set(faulty) <= allowed
        assert list(faulty) != values


def test_local_variables_get_faults_by_model_yaml_alone(bench):
    declared = bench.system.interface
    local = {name: Variable(name, "local") for name in ("inner", "other")}
    both, only = (type(declared)("m", variables) for variables in ({**declared.variables, **local}, local))
    described, _ = read_model({"variables": {"inner": {"range": [0, 1]}}}, both)

    assert [v.name for v in observed_targets(both, both)] == ["y", "z", "alarm", "twice"]
    assert [v.name for v in observed_targets(described, both)][4:] == ["inner"]
    assert [v.name for v in observed_targets(only, only)] == ["inner", "other"]


def test_a_variable_is_left_out_with_its_reason_in_every_report(project, monkeypatch):
    model(project.path / "m.fmu")
    write_mr(project.path / "mrs/m", "A", "{u: {to: 2, at: 20}}", "{y: eventually_increases, z: equal_to}")
    reasons = {"z": "a <b>spare</b> channel", "w": "not wired", "idle": "unused"}
    entries = ", ".join(f"{name}: {{not_mutated: {reason}}}" for name, reason in reasons.items())
    project.write("mrs/m/model.yaml", f"version: 1\nvariables: {{{entries}}}\n")
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(project.path / "summary.md"))

    result = project.run("--mt-mutation=all", "--mt-html=r.html", fmu="m.fmu")

    (fmu,) = project.report["fmus"]
    assert fmu["not_mutated"] == reasons
    assert not {target for each in fmu["mutation"].values() for target in each["by_target"]} & reasons.keys()
    result.stdout.fnmatch_lines(["Not mutated: w: not wired"])
    assert "a &lt;b&gt;spare&lt;/b&gt; channel" in (project.path / "r.html").read_text(encoding="utf-8")
    assert "| w | not wired |" in (project.path / "summary.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("reason", ["true", "no"])
def test_leaving_a_variable_out_takes_a_reason(bench, reason):
    with pytest.raises(InputError, match="give the reason in words"):
        read_model({"variables": {"z": {"not_mutated": reason}}}, bench.system.interface)


def test_a_mutant_that_times_out_stays_in_the_score(tmp_path):
    body = "while (*(volatile double *)&pace == 0.5) {} y = 2 * u;"
    with Bench(open_fmu(tiny_fmu(tmp_path / "m.fmu", {"u": 1}, {"y": {}}, body, {"pace": 1})), timeout=1) as bench:
        found = scores(bench, subjects_of(bench, *RELATIONS[:3]))["parameters"]
    hanging = [mutant.operator for mutant in found.survivors if "--mt-timeout" in mutant.remedy]
    assert (hanging, found.count("crashed"), found.total.generated) == (["times 0.5"], 0, len(found.mutants))
