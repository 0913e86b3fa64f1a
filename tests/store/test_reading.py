from dataclasses import replace

import numpy as np
import pytest

from pytest_fmu_mt.errors import InputError
from pytest_fmu_mt.relations.expressions import parse_expression
from pytest_fmu_mt.relations.kinds import KINDS, Option
from pytest_fmu_mt.relations.mr import Expectation, Signal, Simulation, Tolerance, Window
from pytest_fmu_mt.store.mr_file import read_case, read_mr
from tests.support.tank import TANK

INLET = parse_expression("inlet")


def test_tests_add_to_and_override_their_relation(files):
    mr = files.read(
        """
        simulation: {stop_time: 50 min}
        known_failure: the valve sticks
        given: {power: 0.5 kW, u: 2}
        when:
          power: {change: increase, pattern: ramp, by: 100, over: 20, at: 5}
        then: {outlet: eventually_increases, level: [equal_to, never_below]}
        tests:
          - {id: A, when: {power: {to: 800}}}
          - given: {u: 3}
            when: {power: {pattern: step}, on: true}
            then: {level: never_above, alarm: equal_to}
            simulation: {step_size: 2}
            known_failure: false
        """,
        defaults=Simulation(stop_time=10, step_size=1),
    )
    first, second = mr.tests
    assert (first.id, second.id) == ("A", "T2")
    assert first.when == {"power": Signal("increase", "ramp", to=800, at=5, over=20)}
    assert second.when == {"power": Signal("increase", "step", by=100, at=5), "on": Signal(to=1)}
    assert (first.given, second.given) == ({"power": 500, "u": 2}, {"power": 500, "u": 3})
    assert [r.kind for r in first.then] == ["eventually_increases", "equal_to", "never_below"]
    assert [r.kind for r in second.then] == ["eventually_increases", "never_above", "equal_to"]
    assert (first.simulation, second.simulation) == (Simulation(3000, 1), Simulation(3000, 2))
    assert (first.known_failure, second.known_failure) == ("the valve sticks", None)
    assert (first.place.line, second.place.line) == (8, 9)


@pytest.mark.parametrize(
    ("entry", "expected"),
    [
        ("u: Increase", Signal("increase")),
        ("u: 0.8", Signal(to=0.8)),
        ("u: {change: decrease, by: 0.5}", Signal("decrease", by=-0.5)),
        ("u: {change: decrease, by: -0.5}", Signal("decrease", by=-0.5)),
        ("u: {change: increase, to: 1}", Signal("increase", to=1)),
        ("u: {by: 10%}", Signal(factor=1.1)),
        ("u: {change: decrease, by: 10 %}", Signal("decrease", factor=0.9)),
        ("u: {factor: 150%}", Signal(factor=1.5)),
        ("opening: {by: 10%}", Signal(by=10)),
        ("inlet: {by: 5 degC}", Signal(by=5)),
        ("inlet: {to: 0 degC}", Signal(to=273.15)),
        ("inlet: {change: increase, At-Least: 2 degC}", Signal("increase", at_least=2)),
        ("u: {to: 2 * gain}", Signal(to=parse_expression("2 * gain"))),
        ("u: {pattern: Pulse, at: 2 min, width: 500 ms}", Signal(pattern="pulse", at=120, width=0.5)),
        ("u: {by: 1, period: 4, cycles: 2}", Signal(by=1, period=4, cycles=2)),
        ("u: {points: [[0, 1], [1 min, 2]]}", Signal(points=((0, 1), (60, 2)))),
        ("on: {change: increase, to: ON}", Signal("increase", to=1)),
        ("mode: full-load", Signal(to=4)),
        ("label: summer", Signal(to="summer")),
        ("mass: {factor: 2}", Signal(factor=2)),
        ("gain: {to: 3, at: 5}", Signal(to=3, at=5)),
        ("u[1,2]: 3", Signal(to=3)),
    ],
)
def test_changes(files, entry, expected):
    assert files.read(f"when:\n  {entry}").template.when == {entry.partition(": ")[0]: expected}


def test_a_signal_in_both_runs(files):
    mr = files.read("given: {u: {from: 0, to: 2, pattern: ramp}}\ntests: [{given: {u: {over: 9}}}, {given: {u: 4}}]")
    assert [test.given["u"] for test in mr.tests] == [Signal(pattern="ramp", initial=0, to=2, over=9), 4]


def test_an_alias_sets_its_base(files):
    assert files.read("given: {heater.P: 100}").template.given == {"power": 100}


def test_a_bound_in_another_unit_is_not_missed_by_rounding():
    narrow = replace(TANK.variables["inlet"], maximum=294.25)
    interface = replace(TANK, variables={"inlet": narrow})
    assert read_case({"inlet": "69.98 degF"}, {}, None, None, interface).given["inlet"] == pytest.approx(294.25)


@pytest.mark.parametrize(
    ("text", "kind", "options"),
    [
        ("Eventually Increases than", "eventually_increases", {}),
        ("Eventually-Decreases", "eventually_decreases", {}),
        ("Equal to", "equal_to", {}),
        ("ProportionalTo", "proportional_to", {}),
        ("{Settles within: {seconds: 2 min, to: 20 degC}}", "settles_within", {"seconds": 120, "to": 293.15}),
        ("{relation: settles_within, seconds: 1, to: inlet}", "settles_within", {"seconds": 1, "to": INLET}),
        ("{relation: eventually_increases, by: 2 degC}", "eventually_increases", {"by": 2}),
        ("{differs_by: {by: −2 degC}}", "differs_by", {"by": -2}),
        ("{bounded: {min: null, maximum: 300}}", "bounded", {"max": 300}),
        ("{equal_to: {tolerance: 0.5 degC}}", "equal_to", {"tolerance": Tolerance(0.5)}),
        ("{equal_to: {tolerance: ±0.5}}", "equal_to", {"tolerance": Tolerance(0.5)}),
        ("{equal_to: {tolerance: 2%}}", "equal_to", {"tolerance": Tolerance(relative=0.02)}),
        ("{equal_to: {tolerance: {absolute: 1, relative: 0.1}}}", "equal_to", {"tolerance": Tolerance(1, 0.1)}),
        ("{equal_to: {during: After Change}}", "equal_to", {"during": Window("after_change")}),
        ("{equal_to: {during: [1 min, 2 min]}}", "equal_to", {"during": Window(None, 60, 120)}),
        ("{equal_to: {during: {from: 5}}}", "equal_to", {"during": Window(None, 5)}),
        ("{equal_to: {while: alarm}}", "equal_to", {"while": parse_expression("alarm")}),
        ("{equal_to: }", "equal_to", {}),
    ],
)
def test_expectations(files, text, kind, options):
    assert files.read(f"then:\n  outlet: {text}").template.then == (Expectation("outlet", kind, options),)


def test_items_are_values_under_then(files):
    then = files.read("then:\n  state: {bounded: {min: hot}}\n  alarm: {bounded: {max: off}}").template.then
    assert [relation.options for relation in then] == [{"min": 2}, {"max": 0}]


def test_a_new_kind_needs_no_change_to_the_reader(files, monkeypatch):
    options = {"depth": Option("difference", "", required=True)}
    monkeypatch.setitem(KINDS, "dips", replace(KINDS["equal_to"], name="dips", options=options, aliases=("sags",)))
    assert files.read("then: {level: {Sags: {depth: 5 cm}}}").template.then == (
        Expectation("level", "dips", {"depth": 0.05}),
    )


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ("version: 2\nnovelty: 1", "this release reads format 1; upgrade"),
        ("version: one", "version: "),
        ("sceanrio: a", "unknown key 'sceanrio'; did you mean 'scenario'?"),
        ("id: ../up", "cannot hold /"),
        ("status: aproved", "did you mean 'approved'?"),
        ("known_failure: true", "give the reason"),
        ("when: {}", "when: is empty"),
        ("then:", "then: is empty"),
        ("then: {outlet: }", "expected a relation"),
        ("then: {outlet: []}", "expected a relation"),
        ("given: {Power: 1}", "the FMU has no variable 'Power'; did you mean 'power'?"),
        ("given: {level: 1}", "is an output, so a test cannot set it"),
        ("given: {power: 1, heater.P: 2}", "another name for power"),
        ("given: {power: 3 kW}", "3000 W is above the maximum of power, 2000 W"),
        ("given: {power: 3 kg}", "kg"),
        ("given: {power: }", "found nothing"),
        ("given: {no: 1.5}", "takes whole numbers"),
        ("given: {on: 2}", "is true or false"),
        ("given: {mode: Ecco}", "did you mean 'Eco'?"),
        ("given: {mode: 3}", "use one of Idle, Eco, Full load"),
        ("when: {mode: Ecco}", "did you mean 'Eco'?"),
        ("when: {u: incrase}", "did you mean 'increase'?"),
        ("when: {u: {}}", "says nothing"),
        ("when: {u: {to:2}}", "put a space after the colon"),
        ("when: {u: {from: 1, to: 2}}", "under 'given'"),
        ("when: {u: {to: 2, by: 1}}", "give only one of 'to' and 'by'"),
        ("when: {u: {change: increase, to: 0.5}}", "'change: increase' contradicts its values, which go from 1 to 0.5"),
        ("when: {u: {change: decrease, factor: 2}}", "contradicts its values"),
        ("when: {u: {change: decrease, to: gain}}", "contradicts its values"),
        ("when: {u: {change: increase, by: -1}}", "contradicts 'by: -1'"),
        ("when: {u: {change: increase, points: [[0, 1], [5, 0]]}}", "contradicts its values"),
        ("when: {on: {change: increase, to: false}}\ngiven: {on: true}", "contradicts its values"),
        ("when: {power: {by: 1600}}", "2100 W is above the maximum"),
        ("when: {power: {factor: -1}}", "-500 W is below the minimum"),
        ("when: {power: {by: 600, pattern: sine}}", "-100 W is below the minimum"),
        ("when: {no: {factor: 1.2}}", "takes whole numbers"),
        ("when: {on: {by: 1}}", "'by' has no meaning"),
        ("when: {u: {to: level}}", "only inputs and parameters"),
        ("when: {u: {to: 2 * time}}", "cannot use time"),
        ("when: {u: {to: gain / 0}}", "not a finite number"),
        ("when: {no: {pattern: ramp}}", "a ramp needs a real variable"),
        ("when: {on: {period: 3}}", "a sine needs a real variable"),
        ("when: {mass: {to: 20, at: 5}}", "is not tunable"),
        ("when: {u: {pattern: step, over: 5}}", "a step does not take 'over', which belongs to the pattern ramp"),
        ("when: {u: {pattern: table}}", "a table needs 'points' or 'file'"),
        ("when: {u: {points: [[5, 1], [4, 2]]}}", "times must not go back"),
        ("when: {u: {to: 2, at: -1}}", "must not be negative"),
        ("when: {u: {to: 2, at: 3 kg}}", "kg"),
        ("when: {u: {to: 2, at: 80}}\nsimulation: {stop_time: 100}", "the steady window begins at 80 s"),
        ("then: {level: {settles_within: {seconds: 90}}}\nsimulation: {stop_time: 100}", "deadline at 90 s"),
        ("then: {power: equal_to}", "this is an input"),
        ("then: {mass: equal_to}\ngiven: {mass: 3}", "the test sets this parameter"),
        ("then: {message: equal_to}", "holds text"),
        ("then: {level: eventualy_increases}", "did you mean 'eventually_increases'?"),
        ("then: {level: settles_within}", "the key 'seconds' is missing"),
        ("then: {level: {settles_within: {secnds: 5}}}", "did you mean 'seconds'?"),
        ("then: {level: {equal_to: , never_below: }}", "several relations on one output go in a list"),
        ("then: {level: {bounded: {min: 2, max: 1}}}", "min"),
        ("then: {level: {bounded: {min: 1, max: }}}", "found nothing"),
        ("then: {level: {bounded: {min: 2 kg}}}", "kg"),
        ("then: {level: {follows: {expression: 2 * powr}}}", "did you mean 'power'?"),
        ("then: {level: {equal_to: {tolerance: -1}}}", "must not be negative"),
        ("then: {level: {equal_to: {tolerance: {relative: 2}}}}", "2 would be 200%"),
        ("then: {level: {equal_to: {while: u + 1}}}", "is not a condition"),
        ("then: {level: {equal_to: {during: [9, 3]}}}", "the window is empty"),
        ("then: {level: {equal_to: {during: [1, 3 min]}}}", "only the second number has a unit"),
        ("ranges: {inlet: [10, 30 degC]}", "write 10 degC"),
        ("ranges: {u: [2, 1]}", "runs backwards"),
        ("ranges: {power: [3000, null]}", "no value lies in this range"),
        ("tests: [{when: {u: 9}}]\nranges: {u: [0, 5]}", "9 is above the maximum under 'ranges', 5"),
        ("tests: [{given: {u: 1}}]\nranges: {u: [2, 5]}", "the seed's value 1 is below"),
        ("tests: [{given: {u: 3}}]\nassume: u < gain", "seed breaks the assumption 'u < gain', with gain = 2, u = 3"),
        ("tests: [{when: {u: {by: 2}}}]\nassume: u < gain", "the follow-up breaks the assumption"),
        ("assume: level > 0", "only inputs and parameters"),
        ("tests: [{id: A}, {id: a}]", "the id 'a' is already used"),
        ("tests: [T1]", "expected a test"),
        ("simulation: {stop_time: 0}", "must be more than zero"),
        ("simulation: {stop_time: 1e9, step_size: 1}", "--mt-limit samples=N"),
        ("simulation: {solver: rk4}", "use one of cvode, euler"),
    ],
)
def test_a_mistake_gives_one_message_on_its_line(files, lines, expected):
    problem = files.problem(lines)
    assert problem.startswith("1: ")
    assert expected in problem


def test_conditions_are_left_to_sampling_where_no_test_is_listed(files):
    mr = files.read("ranges: {u: 2 to 5, inlet: {min: 10 degC}}\nassume: [gain > 3]")
    assert mr.ranges == {"u": (2, 5), "inlet": (283.15, None)}


def test_a_listed_test_may_leave_a_variable_to_its_range(files):
    assert files.read("ranges: {u: [2, 5]}\ntests: [{when: {u: {by: 0.5}}}]").tests[0].given == {}


def test_a_relation_is_checked_with_its_tests_values(files):
    mr = files.read("when: {u: {change: increase, to: 0.5}}\ntests: [{given: {u: 0.1}}]")
    assert mr.tests[0].when["u"].to == 0.5


def test_the_step_must_suit_a_fixed_step_fmu_but_need_not_divide_the_run():
    fixed = replace(TANK, fixed_step=0.1)
    assert read_case({}, {}, None, {"stop_time": 10, "step_size": 0.3}, fixed).simulation == Simulation(10, 0.3)
    with pytest.raises(InputError, match="whole multiple"):
        read_case({}, {}, None, {"step_size": 0.25}, fixed)


def test_every_mistake_is_reported_at_once_in_the_order_of_lines(files):
    problems = files.problems(
        """
        colour: red
        then:
          levl: equal_to
          outlet: [rise_up, {settles_within: {seconds: -1}}]
        tests:
          - when: {power: {to: 100}}
          - given: {u: high}
          - when: {power: {at: soon}}
        """
    )
    assert [problem.place.line for problem in problems] == [1, 3, 4, 4, 6, 7, 8]
    assert str(problems[0]).startswith(f"{files.folder / 'a.mr.yaml'}:1: unknown key 'colour'")


def test_a_mistake_that_all_tests_inherit_is_reported_once(files):
    assert "does not take" in files.problem("when: {u: {pattern: step, width: 1}}\ntests: [{id: A}, {id: B}]")


def test_missing_keys(files):
    with pytest.raises(InputError) as raised:
        read_mr(files.write("a.mr.yaml", "id: A\nthne: {}"), TANK)
    assert [problem.message for problem in raised.value.problems] == [
        *(f"the key '{key}' is missing" for key in ("version", "scenario")),
        "unknown key 'thne'; did you mean 'then'?",
    ]


def test_a_rejected_relation_need_not_fit_the_fmu(files):
    mr = files.read("status: Rejected\nrequirements: R1, R2\nwhen: {gone: increase}")
    assert (mr.status, mr.requirements, mr.template.when) == ("rejected", ("R1", "R2"), {})


def test_a_rejection_stands_whatever_words_its_other_problems_use(files):
    assert files.read("status: rejected\nwhen: {pump_status: increase}").status == "rejected"


def test_a_rejection_beside_a_misspelt_status_is_in_doubt(files):
    with pytest.raises(InputError, match="unknown key 'staus'"):
        files.read("status: rejected\nstaus: approved")


def test_plain_values_are_read_like_a_file():
    given = {"u": np.float64(0.1), "no": np.int64(3), "on": True, "inlet": "0 degC"}
    case = read_case(given, {"power": {"to": 900, "at": None}}, {"level": ["equal_to"]}, None, TANK)
    assert case.given == {"u": 0.1, "no": 3, "on": 1, "inlet": 273.15}
    assert (case.when, case.then) == ({"power": Signal(to=900)}, (Expectation("level", "equal_to"),))


@pytest.mark.parametrize("value", [True, float("nan"), None, object()])
def test_a_problem_in_plain_values_has_their_path(value):
    plain = {"id": "A", "scenario": "s", "when": {"u": 2}, "then": {"level": "equal_to"}}
    with pytest.raises(InputError, match=r"^tests\[0\]\.given\.u: "):
        read_mr({**plain, "tests": [{"given": {"u": value}}]}, TANK)


def test_plain_values_that_hold_themselves():
    loop = {}
    loop["u"] = loop
    with pytest.raises(InputError, match="yaml_depth"):
        read_case(loop, {}, None, None, TANK)
