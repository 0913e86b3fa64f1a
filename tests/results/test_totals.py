import pytest

from pytest_fmu_mt.errors import Place, Problem
from pytest_fmu_mt.results import totals
from pytest_fmu_mt.results.model import Gate, Usage
from tests.support.reports import failing_run, make_results, make_test, passing_run


@pytest.mark.parametrize(
    ("outcomes", "changes", "verdict"),
    [
        (["passed", "known_failure", "inconclusive"], {}, "passed"),
        (["passed", "error"], {}, "failed"),
        (["passed"], {"gates": (Gate(False, "too low"),)}, "failed"),
        (["passed"], {"problems": (Problem("broken", Place("a.mr.yaml", 1)),)}, "failed"),
        (["inconclusive"], {}, "inconclusive"),
        ([], {}, "inconclusive"),
    ],
)
def test_verdict(outcomes, changes, verdict):
    assert totals.verdict(make_results([make_test(outcome=each) for each in outcomes], **changes)) == verdict


def test_usage_is_summed_over_agents_and_fmus():
    assert totals.llm_usage(passing_run().fmus) == Usage()
    assert totals.llm_usage(failing_run().fmus * 2) == Usage(calls=8, cached=2, input_tokens=26000, output_tokens=4000)
