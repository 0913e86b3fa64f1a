"""A failure's story and timing diagram, in every view, from a real run."""

import json
from dataclasses import replace

import pytest
from lxml import etree

from pytest_fmu_mt.campaign.assembly import curves_of
from pytest_fmu_mt.campaign.records import described, runs_of
from pytest_fmu_mt.engine import Bench, run_mrs
from pytest_fmu_mt.fmu import open_fmu
from pytest_fmu_mt.report import annotations, failure, html, json_view, markdown, wording
from pytest_fmu_mt.report.html import svg
from pytest_fmu_mt.results.model import CaseResult, FmuResults, Results
from pytest_fmu_mt.store.mr_file import read_mr
from tests.support.logic_models import FLAG, quantity
from tests.support.tiny import tiny_fmu

pytestmark = pytest.mark.filterwarnings("error")

BODY = "if (!init) { x[0] = T > 333.15 ? x[0] + h : 0; trip = x[0] > 5.5; mode = 1 + trip; } fan = T > 333.15;"
OUTPUTS = {"trip": FLAG, "mode": {"type": "Integer"}, "fan": quantity("1", min=0, max=1)}
HOT = {"points": [[0, 293.15], [9000, 343.15], [9020, 293.15]], "interpolation": "hold"}
LATE = {"relation": "whenever", "condition": "T > 60 degC", "within": "3 s", "response": "trip"}
STEP = ("9000 s", "T steps from 20 degC to 70 degC")
TRIGGER = ("9001 s", "T > 60 degC becomes true (T = 70 degC)")


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    fmu = open_fmu(tiny_fmu(tmp_path_factory.mktemp("story") / "m.fmu", {"T": quantity("K", 293.15)}, OUTPUTS, BODY))
    mode = replace(fmu.interface.variables["mode"], type="enumeration", items={"Idle": 1, "<b>Hot": 2})
    interface = replace(fmu.interface, variables={**fmu.interface.variables, "mode": mode})
    with Bench(fmu) as bench:

        def run(then, key="given", signal=HOT):
            simulation = {"stop_time": 20000, "step_size": 1}
            plain = {"id": "MR1", "scenario": "s", key: {"T": signal}, "then": then, "simulation": simulation}
            (judged,) = run_mrs([read_mr(plain | {"tests": [{"id": "T1"}]}, interface)], bench, interface)
            result = described(CaseResult("n", "MR1", "T1", judged.outcome), judged, interface)
            return result, curves_of(runs_of(judged), interface)

        yield run


def upon(**options):
    return {"relation": "upon", "event": "T > 60 degC", "response": "trip", "within": "10 s"} | options


def texts(result, curves, path="*[@aria-label='timing diagram']"):
    return [list(map(str, each.xpath(".//text()[normalize-space()]"))) for each in picture(result, curves).xpath(path)]


def picture(result, curves):
    return etree.fromstring(svg.test_figure(result, curves).encode())


@pytest.mark.parametrize(
    ("claim", "told"),
    [
        (LATE, [("9004 s", "trip is due, but is false"), ("9006 s", "trip becomes true, 2 s late")]),
        (upon(not_before="8 s"), [("9006 s", "trip becomes true, too early"), ("9009 s", "only now is trip allowed")]),
        (
            upon(**{"for": "1 min"}),
            [
                ("9006 s", "trip becomes true"),
                ("9020 s", "T steps from 70 degC to 20 degC"),
                ("9021 s", "trip becomes false, though it must still hold"),
                ("9066 s", "trip had to hold until now"),
            ],
        ),
    ],
)
def test_the_story_runs_from_the_input_to_the_violation_in_the_claims_units(run, claim, told):
    result, _ = run({"trip": claim})
    assert wording.story(result.then[0]) == [STEP, TRIGGER, *told]


def test_a_timer_tells_what_it_read(run):
    claim = {"relation": "whenever", "condition": "rose(trip)", "response": "duration(T > 140 degF) >= 8 s"}
    result, _ = run({"trip": claim})
    assert result.then[0].story[-1].values == {"duration(T > 140 degF)": "5 s", "T": "158 degF"}


def test_a_claim_that_holds_has_no_story_but_shows_its_deadline(run):
    result, curves = run({"trip": LATE | {"within": "7 s"}})
    assert result.then[0].story == ()
    assert {"trigger 9001 s", "deadline 9008 s"} <= set(*texts(result, curves))


def test_the_diagram_zooms_in_on_a_long_run_and_marks_trigger_deadline_and_threshold(run):
    result, curves = run({"trip": LATE})
    (shown,) = texts(result, curves)
    assert {"trigger 9001 s", "due, and missed 9004 s", "response 9006 s", " [degC]", "60"} <= set(shown)
    trigger, deadline, _ = (float(x[:-1]) for x in picture(result, curves).xpath("*/*[@y1 and not(@class='grid')]/@x1"))
    assert deadline - trigger > 10


def test_a_short_violation_long_after_its_trigger_gets_a_close_up(run):
    claim = {"relation": "upon", "event": "T < 30 degC", "within": 0, "response": "not fan > 0.5", "for": 8990}
    result, curves = run({"fan": claim}, signal=HOT | {"points": [[0, 313.15], [20, 293.15], [9000, 343.15]]})
    whole, close = texts(result, curves)
    assert "trigger 21 s" in whole
    assert {"dropped 9001 s", "hold ends 9011 s"} <= set(close)


def test_a_pair_tells_both_runs_values_by_their_items_names(run):
    result, curves = run({"mode": "equal_to"}, "when")
    assert wording.story(result.then[0])[1:] == [
        ("9006 s", "mode leaves what is allowed (mode = <b>Hot, seed(mode) = Idle)"),
        ("9021 s", "it is back inside (mode = Idle, seed(mode) = Idle)"),
    ]
    assert {"Idle", "<b>Hot", "violation 9006 s"} <= set(*texts(result, curves))


def test_a_signal_named_as_a_likely_cause_is_plotted(run):
    result, curves = run({"mode": "equal_to"}, "when")
    assert result.causes[-1].startswith("fan ends at its lower limit")
    assert picture(result, curves).xpath("*[@aria-label='fan over time']")


def test_every_view_tells_the_story_and_keeps_text_as_text(run):
    result, curves = run({"mode": "equal_to"}, "when")
    results = Results(
        (FmuResults("m", "m.fmu", "0" * 64, "mrs", "", tests=(result,), curves=lambda _: curves),), 0, {}, ""
    )
    assert "What happened in the follow-up:\n    9000 s  T steps from 293.15 K" in failure.explain(result, {})
    assert r"| 9006 s | mode leaves what is allowed (mode = \<b\>Hot," in markdown.summary(results)
    assert "%0A  9006 s: mode leaves" in annotations.annotations(results)[0]
    page = html.render(results)
    assert "<b>Hot" not in page
    assert "<td>mode leaves what is allowed (mode = &lt;b&gt;Hot," in page
    told = json.loads(json.dumps(json_view.to_json(results)))["fmus"][0]["tests"]["items"][0]["then"][0]["story"]
    assert [(each["time"], each["kind"]) for each in told] == [(9000, "input"), (9006, "left"), (9021, "returned")]
