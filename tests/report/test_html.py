import re
import shutil
from dataclasses import replace

import lxml.html
import pytest

from pytest_fmu_mt.relations.mr import Requirement
from pytest_fmu_mt.report import html
from pytest_fmu_mt.results.model import Gate, RequirementCoverage
from tests.support.reports import failing_run, make_results, make_test, passing_run

playwright = pytest.importorskip("playwright.sync_api")
expect = playwright.expect

FLAGS = ["--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking"]
FLAGS += ["--disable-component-update", "--disable-sync"]


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium")):
        pytest.skip("chromium is not on PATH")
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=chromium, args=FLAGS)


@pytest.fixture
def show(browser, tmp_path):
    """Opens a report, and fails the test on any console message, script error or request."""
    path, complaints = tmp_path / "report.html", []
    page = browser.new_page(viewport={"width": 1280, "height": 800}, offline=True)
    for event in ("console", "pageerror"):
        page.on(event, complaints.append)
    page.on("request", lambda request: request.url.startswith((path.as_uri(), "blob:")) or complaints.append(request))

    def open_report(results, fragment=""):
        path.write_text(results if isinstance(results, str) else html.render(results), encoding="utf-8")
        page.goto(path.as_uri() + fragment)
        return page

    yield open_report
    page.close()
    assert complaints == []


def shown_tests(page):
    return page.locator(".tests details:visible > summary b")


def many_tests(count, **options):
    test, curves = make_test(**options)
    return [(replace(test, nodeid=f"n{i}", mr=f"MR{i // 5:03}", test=f"T{i % 5}"), curves) for i in range(count)]


def test_the_first_screen_has_verdict_coverage_scores_and_failures(show):
    page = show(failing_run())
    expect(page.locator(".verdict")).to_contain_text("failed")
    expect(page.locator(".tile strong")).to_have_text(["2 of 6", "1 of 3 (33%)", "50%", "50%"])
    expect(page.locator(".notice.failed")).to_contain_text("level violates settles_within")
    expect(page.locator(".notice.failed")).to_be_in_viewport(ratio=1)


def test_a_requirement_leads_to_its_test_and_plots(show):
    page = show(failing_run())
    rows = page.locator(".trace tbody tr")
    expect(rows).to_contain_text(["tank.pdf · 3.1 · page 2", "no MR cites it", "names no output"])
    expect(rows.locator("td:last-child")).to_contain_text(["failed", "not covered", "not testable"])
    expect(page.locator("#f0-t0 .panel")).to_have_count(0)
    page.get_by_role("searchbox").fill("crashed")
    page.get_by_role("link", name="MR001-T1: passed").click()
    expect(page.locator("#f0-t0 .panel")).to_have_count(8)
    expect(page.locator("#f0-t0 > summary")).to_be_focused()
    expect(page.locator("#f0-t0 > summary")).to_be_in_viewport()


def test_filters_and_keys(show):
    page = show(failing_run())
    page.keyboard.press("/")
    page.keyboard.type("req-1 mr002")
    expect(shown_tests(page)).to_have_text(["MR002-T1", "MR002-T2"])
    expect(page.get_by_role("status")).to_have_text("Showing 2 of 6 tests")
    for key in ("Enter", "j", "j", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#f0-t3 .panel").first).to_be_visible()
    for key in ("/", "Escape"):
        page.keyboard.press(key)
    page.get_by_label("passed (2)").uncheck()
    expect(shown_tests(page)).to_have_text(["MR001-T2", "MR002-T1", "MR002-T2", "MR003-T1"])


def test_a_phone_needs_no_sideways_scrolling(show):
    page = show(failing_run())
    page.set_viewport_size({"width": 360, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_print_has_the_plots_of_every_failure(show, tmp_path):
    pdfplumber = pytest.importorskip("pdfplumber")
    count = html.DRAWN_AT_ONCE + 2
    page = show(make_results([*many_tests(count, faulty=True), make_test("MR100")]))
    expect(page.locator(".legend")).to_have_count(count)
    page.pdf(path=tmp_path / "report.pdf")
    with pdfplumber.open(tmp_path / "report.pdf") as pdf:
        text = "".join(character["text"] for sheet in pdf.pages for character in sheet.chars)
    assert text.count("pressure [Pa]") == count
    assert "Reviewed by" in text


def test_text_stays_text(show):
    text = "</script></svg><i id='made'>\"&amp;{{ 1 }}"
    test, curves = make_test(text, text, scenario=text, given=(text,), reason=f"{text}\0\ud800", rerun=text)
    test = replace(test, then=tuple(replace(each, statement=text, unit=text, finding=text) for each in test.then))
    requirement = RequirementCoverage(Requirement(text, text, text, 1, text), (text,), False, text)
    results = make_results([(test, curves)], (Gate(True, text),), name=text, requirements=(requirement,))
    page = show(results, "#f0-t0")
    expect(page.locator("figcaption").first).to_have_text(f"Holds: {text}")
    expect(page.locator("q")).to_have_text(text)
    assert page.title().startswith(text)
    assert page.locator("#made").count() == 0


@pytest.mark.slow
def test_500_noisy_tests_stay_under_10_mb_with_all_their_plots(show):
    report = html.render(make_results(many_tests(500, noise=0.002)))
    assert len(report.encode()) < 10_000_000
    assert "left out" not in report
    page = show(report, "#f0-t499")
    expect(page.locator(".panel")).to_have_count(8)


def test_plots_lose_detail_to_fit_their_room(monkeypatch):
    results = make_results(many_tests(10, noise=0.002))
    monkeypatch.setattr(html, "PLOT_BYTES", 70_000)
    packed = re.findall('data-packed="([^"]+)"', html.render(results))
    assert len(packed) == 10
    assert sum(map(len, packed)) <= 70_000


def test_when_room_runs_out_failures_keep_their_plots(monkeypatch):
    monkeypatch.setattr(html, "PLOT_BYTES", 1000)
    page = lxml.html.fromstring(html.render(make_results([make_test(), make_test(test="T2", faulty=True)])))
    assert "left out" in page.get_element_by_id("f0-t0").text_content()
    assert page.get_element_by_id("f0-t1").find_class("panel")


def test_each_pair_of_one_python_test_has_its_own_plots():
    pairs = [make_test(test=f"T{i}", faulty=i == 1, nodeid="test_tank.py::test_level") for i in (1, 2)]
    page = lxml.html.fromstring(html.render(make_results(pairs)))
    assert [bool(page.get_element_by_id(f"f0-t{i}").find_class("worst")) for i in (0, 1)] == [True, False]


def test_the_mutation_matrix_has_every_mutant():
    matrix = lxml.html.fromstring(html.render(passing_run())).find_class("matrix")[1]
    assert [[cell.text_content() for cell in row] for row in matrix.iter("tr")] == [
        ["Variable", "stuck", "gain", "offset"],
        ["level", "✓ 1/1", "", ""],
        ["pump", "✓ 1/1", "○ 0/1", "○ 0/1"],
        ["pressure", "equivalent", "", ""],
        ["all", "✓ 2/2", "○ 0/1", "○ 0/1"],
    ]


def test_several_fmus_with_one_not_built():
    run = failing_run()
    unbuilt = make_results([], name="pump", sha256="", requirements=(), mutation={}, timing={}).fmus
    page = lxml.html.fromstring(html.render(replace(run, fmus=run.fmus + passing_run().fmus + unbuilt)))
    ids = page.xpath("//@id")
    assert len(set(ids)) == len(ids)
    assert {link[1:] for link in page.xpath("//a/@href")} <= set(ids)
    assert "Tests of pump" in page.text_content()


def test_equal_runs_give_equal_reports_timings_aside():
    slow = replace(passing_run(timing={"test_execution": 9.0}), seconds=12.0)
    assert len({re.sub('class="timing">[^<]*', "", html.render(run)) for run in (passing_run(), slow)}) == 1
