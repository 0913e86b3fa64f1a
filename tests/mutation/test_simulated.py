import itertools
import math

import pytest

from pytest_fmu_mt.engine import Bench
from pytest_fmu_mt.fmu import open_fmu
from pytest_fmu_mt.mutation.sampling import fewest_among_untried
from pytest_fmu_mt.mutation.sets.parameters import parameter_mutants
from pytest_fmu_mt.mutation.subjects import Trial
from pytest_fmu_mt.settings import Budget
from tests.support.mutating import follows, scores, step, subjects_of
from tests.support.tiny import tiny_fmu, write_mr

IDLE = {f"idle{number}": 1 + number for number in range(8)}
# With every parameter at 1, each of these is 0 in the tests below.
TERMS = {
    "ratio": "a / b - 1",
    "product": "a * b - 1",
    "difference": "a - b",
    "only together": "a > 1.5 && b > 1.5",
    "only if the other is unchanged": "fmax(0, u - 9 * a / b)",
    "hidden by a switch that does nothing itself": "(b > 0.7) * (a < 0.7) * (a > 0)",
    "one exact value": "a == 0.5",
    "in the last test only": "(u > 6) * (a - 1)",
    "crashing": "0 * sqrt(a) + 0 * log(b)",
}


@pytest.fixture(scope="module")
def tangled(tmp_path_factory):
    """One output per term, each with two parameters of its own."""
    parameters, body = dict(IDLE), ""
    for number, term in enumerate(TERMS.values()):
        parameters |= {f"a{number}": 1, f"b{number}": 1}
        body += f"{{ double a = a{number}, b = b{number}; y{number} = which == {number} ? u + ({term}) : u; }}"
    outputs = {f"y{number}": {} for number in range(len(TERMS))}
    path = tiny_fmu(tmp_path_factory.mktemp("tangled") / "m.fmu", {"u": 1, "which": -1}, outputs, body, parameters)
    with Bench(open_fmu(path)) as bench:
        yield bench


@pytest.mark.parametrize("number", range(len(TERMS)), ids=list(TERMS))
def test_clearing_in_groups_gives_the_fates_of_trying_one_by_one(tangled, number):
    relations = [(step("u", to) | step("which", number), {f"y{number}": follows("u")}) for to in (2, 7)]
    subjects = subjects_of(tangled, *relations)

    found = scores(tangled, subjects)["parameters"].mutants

    own = (f"a{number}", f"b{number}")
    trial = Trial(lambda: subjects, tangled, tangled.system.interface, True, print)
    faults = parameter_mutants(trial)
    for fault, subject in itertools.product(faults, subjects):
        if fault.target in own:  # the source shows that no other reaches this output
            fault.try_on(subject, trial)
    expected = [fault.mutant() for fault in faults]
    assert [(m.target, m.fate, m.exercised) for m in found] == [(m.target, m.fate, m.exercised) for m in expected]
    assert any(m.fate != "survived" for m in found) == (list(TERMS)[number] != "only together")


@pytest.mark.parametrize("between", range(4))
def test_two_parameters_that_are_compared_do_not_hide_each_other(tmp_path, between):
    idle = [(name, {"start": start, "min": 0}) for name, start in IDLE.items()]
    rows = [("gain", {"start": 1, "min": 0}), *idle[:between], ("trip", {"start": 3.8, "min": 0}), *idle[between:]]
    path = tiny_fmu(tmp_path / "m.fmu", {"u": 1}, {"y": {}}, "y = gain * u > trip ? 0 : u;", dict(rows))
    with Bench(open_fmu(path)) as bench:
        found = scores(bench, subjects_of(bench, (step("u", 2), {"y": follows("u")})))["parameters"].mutants

    killed = {(mutant.target, mutant.operator) for mutant in found if mutant.fate == "killed"}
    assert killed == {("gain", "times 2"), ("trip", "times 0"), ("trip", "times 0.5")}


@pytest.fixture(scope="module")
def summing(tmp_path_factory):
    """Six parameters that the tests pin down, and six whose effect is too small for them."""
    parameters = {f"big{number}": 1 for number in range(6)} | {f"small{number}": 1e-6 for number in range(6)}
    path = tmp_path_factory.mktemp("summing") / "m.fmu"
    return tiny_fmu(path, {"u": 1}, {"y": {}}, f"y = u + {' + '.join(parameters)};", parameters)


def scored(path, **details):
    with Bench(open_fmu(path)) as bench:
        subjects = subjects_of(bench, *((step("u", to), {"y": follows("u + 6")}) for to in (2, 3)))
        before = bench.meter.total.simulations
        return scores(bench, subjects, **details)["parameters"], bench.meter.total.simulations - before


def test_a_budget_is_kept_and_its_interval_holds_the_true_score(summing):
    estimates = []
    whole, cost = scored(summing, announce=estimates.append)
    sample, spent = scored(summing, budget=Budget(70))

    assert (whole.score, whole.interval) == (0.5, None)
    assert [(each.mutants, each.simulations, each.steps) for each in estimates] == [(51, 153, 153 * 40)]
    assert 60 < spent <= 70 < cost
    assert 0 < sample.interval[0] < 0.5 < sample.interval[1] < 1
    assert sample.interval[0] < sample.score < sample.interval[1]
    assert {m.fate for m in set(sample.mutants) if not m.sampled} == {"untried"}


def test_a_time_that_is_too_short_tries_nothing(summing):
    found, spent = scored(summing, budget=Budget(1, in_seconds=True), seconds=60.0)

    assert (found.score, found.interval, spent) == (None, (0, 1), 0)


def test_a_gate_goes_by_the_lower_end_of_the_interval(project, summing):
    project.add_fmu(summing, "m.fmu")
    write_mr(project.path / "mrs/m", "A", "{u: {to: 2, at: 20}}", "{y: {relation: follows, expression: u + 6}}")
    options = "--mt-mutation=all", "--mt-mutation-budget=40"

    project.run(*options, fmu="m.fmu").stdout.fnmatch_lines(
        ["fmu-mt: 51 mutants to simulate: 102 simulations (102,000 steps*", "Mutation, parameters: sampled score *"]
    )
    found = project.report["mutation"]["parameters"]
    assert found["untried"] + found["generated"] == 48
    assert project.run(*options, f"--mt-fail-under=parameters={found['score']}", fmu="m.fmu").ret == 1
    assert "raise --mt-mutation-budget" in project.report["gates"][0]["message"]
    assert project.run(*options, f"--mt-fail-under=parameters={found['interval'][0]}", fmu="m.fmu").ret == 0


@pytest.mark.parametrize("text", ["0", "2.5", "ten", "5 days", "-1s"])
def test_a_budget_that_cannot_be_read_is_refused(project, text):
    project.run(f"--mt-mutation-budget={text}").stderr.fnmatch_lines(["*--mt-mutation-budget: * is neither*"])


@pytest.mark.parametrize("tried", [1, 5, 20])
def test_the_lower_limit_is_too_high_in_at_most_one_sample_of_forty(tried):
    total = 30
    for killed in range(total + 1):
        too_high = [k for k in range(tried + 1) if k + fewest_among_untried(k, tried, total - tried) > killed]
        ways = sum(math.comb(killed, k) * math.comb(total - killed, tried - k) for k in too_high)
        assert ways / math.comb(total, tried) <= 0.025


def test_the_lower_limit_is_no_lower_than_it_must_be():
    # With 3 survivors among 30, a sample of 20 misses them all with chance 0.030; with 4, 0.008.
    assert fewest_among_untried(20, 20, 10) == 7
