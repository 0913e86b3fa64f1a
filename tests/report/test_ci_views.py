from dataclasses import replace

import lxml.html
import pytest
from markdown_it import MarkdownIt

from pytest_fmu_mt.errors import Place, Problem
from pytest_fmu_mt.report import markdown
from pytest_fmu_mt.report.annotations import annotations
from tests.support.reports import failing_run, make_results, make_test, passing_run


def rendered(results):
    return lxml.html.fromstring(MarkdownIt("js-default", {"html": True}).render(markdown.summary(results)))


def rows(page):
    return [[cell.text_content() for cell in row] for row in page.iter("tr")]


def test_summary_has_verdict_figures_and_failures():
    page = rendered(failing_run())
    assert page.findtext("h2").endswith("failed")
    assert ["Requirements", "1 of 3 (33%) covered; 1 of 2 (50%) of the testable"] in rows(page)
    assert ["MR002-T1", "error", "the FMU crashed (at t = 12 s)", "REQ-1"] in rows(page)
    assert ["REQ-2", "The pump shall not run dry.", "no MR cites it"] in rows(page)
    assert ["gain", "pump", "add `follows` or `bounded`"] in rows(page)
    assert rendered(passing_run()).findtext("h2").endswith("passed")


@pytest.mark.parametrize(
    "text", ["a | b \\| c", "<b>x</b></details> &amp;", "*a* _b_ `c` ~~d~~ e_f __g__", "[a](b) ![c](d) $x$ :100:"]
)
def test_text_stays_text_in_markdown(text):
    page = rendered(make_results([make_test(scenario=f"{text}\n\n# next")], name=text))
    assert ["MR001", f"{text} # next", "1 passed"] in rows(page)
    assert page.findtext("h3") == text


def test_summary_fits_what_github_takes():
    test, _ = make_test(faulty=True, scenario="ä" * 5000)
    results = make_results([(replace(test, mr=f"MR{i}"), None) for i in range(300)])
    text = markdown.summary(replace(results, fmus=results.fmus * 40))
    assert len(text.encode()) < 1024**2
    assert "... and 250 more." in text
    assert "more FMUs did not fit" in text


def test_annotations_point_at_the_failing_lines():
    found = [command.split("::")[1] for command in annotations(failing_run(), "models\\tank/")]
    assert found == [
        "error title=Gate failed",
        "error file=models/tank/mrs/MR009.mr.yaml,line=4,title=Invalid file",
        "error file=models/tank/mrs/MR001.mr.yaml,line=11,title=tank%3A MR001 failed",
        "error file=models/tank/mrs/MR001.mr.yaml,line=12,title=tank%3A MR001 failed",
        "error file=models/tank/mrs/MR002.mr.yaml,line=20,title=tank%3A MR002 failed",
        "warning title=tank",
    ]
    assert annotations(passing_run()) == []


def test_tests_that_fail_on_one_line_share_an_annotation():
    first, _ = annotations(make_results([make_test(test=f"T{i}", faulty=True) for i in range(7)]))
    assert first.count("level violates") == 5
    assert first.endswith("%0A... and 2 more")


def test_text_stays_text_in_annotations():
    results = passing_run(problems=(Problem("5%0A\n::notice::x", Place("a,b:c.mr.yaml")),))
    assert annotations(results) == ["::error file=a%2Cb%3Ac.mr.yaml,title=Invalid file::5%250A%0A::notice::x"]
