import re
from dataclasses import replace

import numpy as np
import pytest
from lxml import etree

from pytest_fmu_mt.relations.evidence import FOLLOWUP, Band
from pytest_fmu_mt.relations.expressions import parse_expression
from pytest_fmu_mt.relations.mr import Expectation
from pytest_fmu_mt.report.html import svg
from pytest_fmu_mt.report.html.geometry import Axis, Canvas, peak_rows
from tests.support.reports import RELATIONS, make_test

pytestmark = pytest.mark.filterwarnings("error")


def panels(result, curves):
    picture = etree.fromstring(svg.test_figure(result, curves).encode())
    return [(panel.get("aria-label").removesuffix(" over time"), panel) for panel in picture.xpath("*[@role='img']")]


def outlines(panel, style):
    return panel.xpath(f".//*[@class='{style}']/@d")


def points(outline):
    return np.array(re.findall(r"-?\d+", outline), dtype=int).reshape(-1, 2).cumsum(axis=0)


@pytest.mark.parametrize("length", [1, 60, 61, 1000, 100_003])
def test_downsampling_keeps_every_lone_peak(length):
    rng = np.random.default_rng(length)
    values = rng.standard_normal(length)
    peaks = np.arange(rng.integers(length // 10 + 1), length, length // 10 + 1)
    values[peaks] = rng.choice([-50, 50], len(peaks))
    rows = peak_rows(values, 30)
    assert {0, length - 1, *peaks} <= set(rows)
    assert len(rows) <= 64


def test_a_step_stays_upright():
    time = np.arange(10_001.0)
    line = Canvas(Axis(0, 10_000), Axis(0, 1), 30, 1.0).line(time, 1.0 * (time > 5170))
    assert points(line).tolist() == [[0, 600], [517, 600], [517, 0], [1000, 0]]


@pytest.mark.parametrize(
    "values",
    [[0, 0], [5, 5], [75, 75 + 1e-13], [-3e-9, 2e-9], [101325, 101326], [0, 4e12], [np.nan, np.inf], [0, 5e-324]],
)
def test_any_range_gets_distinct_short_ticks(values):
    labels = [label for _, label in Axis.around([np.array(values, dtype=float)]).ticks(6)]
    assert 2 <= len(set(labels)) == len(labels) <= 7
    assert max(map(len, labels)) <= 10


def test_inputs_come_first_then_violations_each_with_its_difference():
    titles = [title for title, _ in panels(*make_test(faulty=True))]
    difference = "follow-up − seed"
    assert titles == ["inflow", "level", difference, "judged window", "pressure", difference, "pump", difference]


def test_the_mark_sits_on_the_spike_and_the_band_is_to_scale():
    _, panel = panels(*make_test(faulty=True, relations=RELATIONS[2:]))[-1]
    curve, band = points(outlines(panel, "difference")[0]), points(outlines(panel, "band")[0])
    (x, top), zero = curve[curve[:, 1].argmin()], curve[0, 1]
    (mark,) = panel.xpath("*[@class='worst']")
    assert x == 601
    assert [float(mark.get(key)[:-1]) for key in ("cx", "cy")] == pytest.approx([x / 10, top / 6], abs=0.2)
    assert np.ptp(band[:, 1]) / (zero - top) == pytest.approx(2 * 50 / 400, abs=0.01)
    assert outlines(panel, "change") == ["M333 0v600"]


def test_a_passing_test_shows_its_window_and_no_violation():
    found = panels(*make_test(relations=RELATIONS[:1]))
    assert set(points(outlines(found[-1][1], "window")[0])[:, 0]) == {800, 1000}
    assert not any(panel.xpath(".//*[@class='outside' or @class='worst']") for _, panel in found)


def test_a_window_with_a_gap_is_drawn_in_parts():
    relation = Expectation("pump", "equal_to", {"while": parse_expression("time < 300 or time > 900")})
    _, panel = panels(*make_test(relations=[relation]))[1]
    assert outlines(panel, "window")[0].count("M") == 2


def test_a_condition_has_a_panel_of_its_own():
    relation = Expectation("pump", "holds", {"condition": parse_expression("pump < 0.41")})
    result, curves = make_test(relations=[relation])
    run = curves.runs[FOLLOWUP]
    truth = Band(FOLLOWUP, run.time, 1.0 * (run["pump"] < 0.41), lower=1.0)
    found = dict(panels(result, replace(curves, bands=((truth,),))))
    assert outlines(found["pump"], "instant")
    assert not outlines(found["pump"], "band")
    assert outlines(found["condition (1 is true)"], "outside")


@pytest.mark.parametrize(
    "options",
    [
        {"expression": parse_expression("1 / (time - 700) + sqrt(time - 100)")},
        {"expression": parse_expression("0 / 0")},
        {"expression": parse_expression("1"), "while": parse_expression("time == 700")},
        {"expression": parse_expression("1"), "while": parse_expression("false")},
    ],
)
def test_odd_expectations_still_give_a_valid_picture(options):
    found = panels(*make_test(relations=[Expectation("pump", "follows", options)]))
    numbers = [value for _, panel in found for value in panel.xpath(".//@d | .//@cx | .//@cy")]
    assert numbers
    assert not any(re.search(r"nan|inf|\d{6}", value) for value in numbers)


def test_a_test_with_no_traces_has_no_figure():
    result, curves = make_test()
    assert svg.test_figure(result, replace(curves, runs={})) == ""
