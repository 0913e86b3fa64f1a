"""What the generated sequences keep to, and what they reach."""

from types import SimpleNamespace

import numpy as np
import pytest
import yaml

from pytest_fmu_mt.agents.admission import Admitted
from pytest_fmu_mt.agents.test_generator import Prober
from pytest_fmu_mt.engine import Bench, Suite
from pytest_fmu_mt.engine.bench import Doubt
from pytest_fmu_mt.engine.explore import explore
from pytest_fmu_mt.engine.sequences.freedom import range_errors, range_warnings
from pytest_fmu_mt.errors import InputError
from pytest_fmu_mt.fmu import open_fmu
from pytest_fmu_mt.relations.evidence import SEED
from pytest_fmu_mt.relations.mr import Simulation
from pytest_fmu_mt.store.model_file import read_model
from pytest_fmu_mt.store.mr_file import read_mr
from tests.support.logic_models import FLAG, OFF
from tests.support.tiny import tiny_fmu

RANGED = {"start": 1, "min": 0, "max": 10}
ALARM = "alarm: {relation: whenever, condition: a > b + 1, within: delay + 0.1 s, response: alarm}"
BODY = """
    x[0] = a > b + 1 ? x[0] + h : 0; alarm = x[0] >= delay;
    x[1] = go ? x[1] + h : 0; late = x[1] > 45; dropout = x[1] > 5 && x[1] < 6;
    lagged += init ? a : h * (a - lagged) / 2;
"""


@pytest.fixture(scope="module")
def bench(tmp_path_factory):
    inputs = {"a": RANGED, "b": RANGED, "wanted": RANGED, "loose": 7, "go": OFF}
    outputs = {"alarm": FLAG, "late": FLAG, "dropout": FLAG, "lagged": {}}
    experiment = '<DefaultExperiment stepSize="0.1" stopTime="40"/>'
    path = tiny_fmu(
        tmp_path_factory.mktemp("m") / "m.fmu", inputs, outputs, BODY, {"delay": 0.5}, experiment=experiment
    )
    with Bench(open_fmu(path)) as bench:
        yield bench


def suite_of(bench, text, defaults=None):
    interface, _ = read_model({"variables": {"wanted": {"setpoint": True}}}, bench.system.interface)
    mr = read_mr({"id": "M", "scenario": "s", **yaml.safe_load(text)}, interface, defaults or Simulation())
    return Suite([mr], bench, interface, 3), mr


def run(bench, text, defaults=None):
    suite, mr = suite_of(bench, text, defaults)
    return suite.run_mr(mr)


def joined(judgements, name):
    return np.concatenate([judgement.runs[SEED][name] for judgement in judgements])


def outcomes(judgements):
    return {judgement.outcome for judgement in judgements}


def test_free_inputs_move_within_their_conditions_and_the_others_rest(bench):
    text = f"{{ranges: {{a: [2, 9], delay: [0.3, 2]}}, assume: a + b <= 12, then: {{{ALARM}}}}}"
    found = run(bench, text)
    a, b = joined(found, "a"), joined(found, "b")
    assert outcomes(found) == {"passed"}
    assert [list(judgement.runs) for judgement in found] == [[SEED]] * 3
    assert (a.min(), a.max()) == (2, 9)
    assert (a + b).max() <= 12
    assert all(((a - b - 1) * side > 0)[np.abs(a - b - 1) < 0.01].any() for side in (1, -1))
    assert (set(joined(found, "wanted")), set(joined(found, "loose")), set(joined(found, "go"))) == ({1}, {7}, {0, 1})
    assert len(set(joined(found, "delay"))) > 1
    suite, mr = suite_of(bench, text)
    assert [warning.split(",")[0] for warning in range_warnings(mr, suite.interface)] == ["loose has no range"]


@pytest.mark.parametrize(
    ("condition", "errors", "warnings"),
    [
        *((each, 1, 0) for each in ("a > 20", "a>10", "go and 2 * a < -1", "duration(11 < a < 12) > 1")),
        *((each, 0, 1) for each in ("go or a > 20", "not a > 20", "duration(a > 20) < 1")),
        *((each, 0, 0) for each in ("a < 20", "a >= 10", "a == 0", "abs(a - 5) < 5", "a > b + 20")),
    ],
)
def test_a_condition_outside_the_range_is_named_before_any_run(bench, condition, errors, warnings):
    claim = f"{{relation: whenever, condition: {condition}, response: alarm}}"
    suite, mr = suite_of(bench, f"{{given: {{loose: 7}}, then: {{alarm: {claim}}}}}")
    for find, count in ((range_errors, errors), (range_warnings, warnings)):
        ends = [str(each).partition("never true, ")[2] for each in find(mr, suite.interface)]
        assert ends == ["since a stays between 0 and 10"] * count


def test_a_test_is_the_same_when_it_is_run_alone(bench):
    text = f"then: {{{ALARM}}}"
    suite, mr = suite_of(bench, text)
    assert suite.experiment(mr, "T3").case == run(bench, text)[2].case


def test_the_step_follows_the_claims_and_not_a_default_for_slow_changes(bench):
    found = run(bench, f"then: {{{ALARM}}}", Simulation(20_000, 0.5))
    assert {judgement.case.simulation.step_size for judgement in found} == {0.1}
    assert max(judgement.case.simulation.stop_time for judgement in found) < 20_000


@pytest.mark.parametrize("count", [1, 3])
def test_a_slow_neighbour_hides_no_brief_violation(bench, count):
    slow = "{relation: whenever, condition: go, within: 4 h, response: late}"
    at_once = "{relation: whenever, condition: go, response: not dropout}"
    suite, mr = suite_of(bench, f"then: {{late: {slow}, dropout: {at_once}}}")
    suite.test_count = count
    found = suite.run_mr(mr)
    assert [each.outcome for each in found] == ["passed"] * (count - 1) + ["failed"]
    assert found[-1].case.simulation.step_size == 0.1
    assert all(each.verdicts[0].tested for each in found[:-1])


def test_a_model_that_is_unstable_at_a_coarser_step_gets_its_own(bench):
    suite, mr = suite_of(bench, "then: {late: {relation: whenever, condition: go, within: 6 h, response: late}}")
    suite.test_count = 1
    assert [(each.outcome, each.case.simulation.step_size) for each in suite.run_mr(mr)] == [("passed", 0.1)]


def test_a_sampled_time_is_never_shorter_than_the_step(bench):
    claim = "{relation: whenever, condition: a > b + 1, within: delay, response: alarm}"
    suite, mr = suite_of(bench, f"{{ranges: {{delay: [0.02, 0.6]}}, then: {{alarm: {claim}}}}}")
    suite.test_count = 12
    assert outcomes(suite.run_mr(mr)) == {"passed"}


def test_a_stated_simulation_is_obeyed(bench):
    found = run(bench, f"{{simulation: {{stop_time: 30, step_size: 0.05}}, then: {{{ALARM}}}}}")
    assert {(each.case.simulation, each.outcome) for each in found} == {(Simulation(30, 0.05), "passed")}


def test_a_timer_that_no_claim_states_is_waited_for(bench):
    assert outcomes(run(bench, "then: {late: {relation: whenever, condition: late, response: go}}")) == {"passed"}


def test_a_condition_that_cannot_occur_does_not_pass(bench):
    text = "{given: {go: false}, then: {late: {relation: whenever, condition: late, response: a > 1}}}"
    assert outcomes(run(bench, text)) == {"inconclusive"}


@pytest.mark.parametrize(
    "text",
    [
        "then: {lagged: {relation: follows, expression: a, tolerance: 0.1, during: steady}}",
        "{given: {a: sequence}, when: {a: increase}, then: {lagged: eventually_increases}}",
        "{given: {a: sequence, go: sequence}, when: {b: {to: 0}}, then: {lagged: equal_to, alarm: never_below}}",
        "then: {lagged: [{relation: repeats, after: 30, tolerance: 0.01}, {bounded: {max: 10, during: steady}}]}",
        f"{{then: {{{ALARM}}}, tests: [{{given: {{a: {{to: 5, at: 3}}}}}}, {{given: {{a: sequence}}}}]}}",
    ],
)
def test_true_claims_of_other_forms_pass(bench, text):
    assert outcomes(run(bench, text)) == {"passed"}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("then: {lagged: eventually_increases}", "refers to a change"),
        ("then: {lagged: {settles_within: {seconds: 3}}}", "refers to a change"),
        ("then: {lagged: {bounded: {max: 3, during: after_change}}}", "after_change refers to a change"),
        ("then: {lagged: {follows: {expression: seed(a)}}}", "need a second run"),
        (f"{{then: {{{ALARM}}}, tests: [{{when: {{a: 3}}}}]}}", "cannot add a change"),
        (f"{{assume: a + b > 30, then: {{{ALARM}}}}}", "no inputs within"),
        (f"{{given: {{delay: sequence}}, then: {{{ALARM}}}}}", "not tunable"),
        (f"{{given: {{a: {{pattern: glitches, width: 1}}}}, then: {{{ALARM}}}}}", "under 'when'"),
        ("{when: {a: 3}, then: {lagged: {repeats: {after: 3}}}}", "leave out `when`"),
    ],
)
def test_what_cannot_be_run_is_an_error(bench, text, message):
    with pytest.raises(InputError, match=message):
        run(bench, text)


@pytest.mark.parametrize("more", ["", "when: {a: 3}, "])
def test_exploring_with_nothing_to_vary_does_not_pass(bench, more):
    text = f"{{given: {{a: 1, b: 1, go: false}}, {more}then: {{lagged: {{bounded: {{max: 5}}}}}}}}"
    suite, mr = suite_of(bench, text, Simulation(40, 0.1))
    found = explore(mr, suite, 50, lambda _: None)
    assert (found.tried, found.judgement.outcome) == (1, "inconclusive")


def test_generation_stores_no_tests_and_no_horizon(bench):
    suite, mr = suite_of(bench, f"then: {{{ALARM}}}")
    written = {"scenario": "s", **yaml.safe_load(f"then: {{{ALARM}}}")}
    prober = Prober(SimpleNamespace(bench=bench), suite.interface, Simulation(20_000, 0.5))
    assert prober.sample(Admitted(written, mr, frozenset(), (), (), 1, "M")).content == {"id": "M", **written}


def test_another_mrs_condition_on_the_inputs_leads_to_a_deep_mode(tmp_path):
    """`seen` must come on in the two seconds of phase 1, and stay on. Only another MR says what sets it."""
    body = """
        x[1] = a > 7.3 && a < 7.4 ? x[1] + h : 0; seen = x[1] > 0.8; x[0] += h; bad = b > 2 || c > 2 || d > 2;
        if (!go || bad || (phase == 0 && seen)) { phase = 0; x[0] = 0; }
        else if (phase == 0 && x[0] > 20) { phase = 1; x[0] = 0; }
        else if (phase == 1 && x[0] > 2) { phase = seen ? 2 : 4; x[0] = 0; }
        else if (phase == 2 && x[0] > 20) { phase = seen ? 3 : 4; }
    """
    inputs = {**dict.fromkeys("abcd", RANGED), "go": OFF}
    outputs = {"phase": {"type": "Integer"}, "seen": FLAG, "bad": FLAG}
    path = tiny_fmu(tmp_path / "m.fmu", inputs, outputs, body, experiment='<DefaultExperiment stepSize="0.1"/>')
    claims = [("phase", "go and phase == 0", 21, "phase > 0"), ("seen", "abs(a - 7.35) < 0.04", 1, "seen")]
    claims += [*(("bad", f"{name} > 2", 0, "bad") for name in "bcd"), ("phase", "phase == 3", 0, "go")]
    thens = [{name: {"whenever": {"condition": c, "within": t, "response": r}}} for name, c, t, r in claims]
    with Bench(open_fmu(path), seed=1) as bench:
        interface = bench.system.interface
        mrs = [read_mr({"id": f"M{n}", "scenario": "s", "then": then}, interface) for n, then in enumerate(thens)]
        suite = Suite(mrs, bench, interface, 1)
        search = suite.search(suite.stage(mrs[-1]))
        search.try_more(1)
        assert search.try_more(1)[0][1].outcome == "passed"  # the first run from the survey; chance takes over 100


def test_phases_with_the_same_outputs_are_told_apart_and_claims_with_finer_times_share_the_survey(tmp_path):
    """`fan` alone is on in phases 1 and 3. Each phase needs two inputs to change in time, or all ends."""
    body = """
        int now = x[0], answers[] = {go, a && b, c && !b, d && !a, 0, 0}; x[1] += h;
        if (!init && answers[now]) { x[0]++; x[1] = 0; }
        else if (now && now < 4 && x[1] > now) x[0] = 5;
        fan = x[0] > 0 && x[0] < 5; damper = x[0] == 2; fuel = x[0] == 4;
    """
    inputs, outputs = dict.fromkeys(("go", *"abcd"), OFF), dict.fromkeys(("fan", "damper", "fuel"), FLAG)
    path = tiny_fmu(tmp_path / "m.fmu", inputs, outputs, body, experiment='<DefaultExperiment stepSize="0.1"/>')
    thens = [{"fan": {"whenever": {"condition": "fuel", "within": t, "response": "fan"}}} for t in (1, 1.05)]
    with Bench(open_fmu(path)) as bench:
        interface = bench.system.interface
        mrs = [read_mr({"id": f"M{n}", "scenario": "s", "then": then}, interface) for n, then in enumerate(thens)]
        suite = Suite(mrs, bench, interface, 1)
        for mr in mrs:
            search, before = suite.search(suite.stage(mr)), bench.meter.total.simulations
            search.try_more(1)
            assert any(tried.fired for tried, _ in search.try_more(4))
        assert search.stage.pace.step < 0.1
        assert bench.meter.total.simulations - before <= 5


@pytest.mark.parametrize(
    ("hangs", "outcome"),
    [("x[0] > 450", "passed"), ("x[2] == 600 && !go && x[0] < 60.35", "error")],
    ids=["in its longest run", "in a shorter one"],
)
def test_a_survey_that_times_out_blames_the_model_only_if_it_has_managed_as_long_a_run(hangs, outcome, tmp_path):
    body = f"x[0] += h; lamp = go; for (volatile int stuck = {hangs}; stuck;); x[2] += go;"
    experiment = '<DefaultExperiment stepSize="0.1"/>'
    path = tiny_fmu(tmp_path / "m.fmu", {"go": OFF}, {"lamp": FLAG}, body, experiment=experiment)
    with Bench(open_fmu(path), timeout=1) as bench:
        interface, then = bench.system.interface, {"lamp": {"whenever": {"condition": "go", "response": "lamp"}}}
        mr = read_mr({"id": "M", "scenario": "s", "then": then}, interface)
        assert outcomes(Suite([mr], bench, interface, 1).run_mr(mr)) == {outcome}
        assert (Doubt.SURVEY_TOO_SLOW in bench.doubts) == (outcome == "passed")
