import json
from dataclasses import replace

import numpy as np

from pytest_fmu_mt.mutation.scores import MutationSet
from pytest_fmu_mt.report.json_view import to_json
from tests.support.reports import GENERATION, failing_run, make_results, make_test, passing_run


def test_top_level_is_summed_over_fmus():
    run = failing_run()
    report = to_json(replace(run, fmus=run.fmus + passing_run().fmus))
    assert report["version"] == 1
    assert report["tests"] == {"passed": 6, "failed": 1, "errors": 1, "inconclusive": 1, "known_failures": 1}
    assert report["requirements"] == {"total": 6, "testable": 4, "covered": 2}
    assert report["llm"] == {"calls": 4, "cached": 1, "input_tokens": 13000, "output_tokens": 2000}
    assert report["mutation"]["faults"].items() >= {"generated": 8, "killed": 4, "equivalent": 2, "score": 0.5}.items()
    assert report["timing"]["test_execution"] == 1.2
    assert [fmu["tests"]["passed"] for fmu in report["fmus"]] == [2, 4]


def test_only_sets_that_ran_are_listed_and_an_empty_one_has_no_score():
    assert to_json(passing_run(mutation={}))["mutation"] == {}
    assert to_json(passing_run(mutation={"paper": MutationSet("paper", ())}))["mutation"]["paper"]["score"] is None


def test_it_is_strict_json():
    test, _ = make_test()
    odd = replace(test.then[0], margin=-np.inf, time=np.float64("nan"), holds=np.False_)
    report = to_json(make_results([(replace(test, then=(odd,)), None)]))
    assert json.loads(json.dumps(report, allow_nan=False)) == report
    assert report["fmus"][0]["tests"]["items"][0]["then"][0]["margin"] is None


def test_times_are_only_under_timing():
    def run(seconds):
        generation = replace(GENERATION, seconds={"mr_generation": seconds})
        results = make_results([make_test(seconds=seconds)], timing={"mutation": seconds}, generation=generation)
        return json.dumps(to_json(replace(results, seconds=seconds)))

    def untimed(text):
        return json.loads(text, object_hook=lambda found: found | {"timing": None})

    assert run(1.0) != run(2.0)
    assert untimed(run(1.0)) == untimed(run(2.0))
