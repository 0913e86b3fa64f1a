"""The claims that the prompt teaches, on a controller that is built to the prompt's own example."""

import json
import re

import pytest

from pytest_fmu_mt.agents.llm.answers import RelationShape
from pytest_fmu_mt.agents.llm.prompting import relations_guide
from pytest_fmu_mt.engine import Bench, Suite
from pytest_fmu_mt.fmu import open_fmu
from pytest_fmu_mt.store.mr_file import read_mr
from tests.support.logic_models import FLAG, OFF, quantity
from tests.support.tiny import tiny_fmu

CLAIM = re.compile(r'^- B-1.*?: condition "(.+?)"(?:, within "(.+?)")?, response "(.+?)"', re.M)
BODY = """if (!init) {{
    x[0] = p > {high} ? x[0] + h : {rest};
    if (x[0] > {delay} - 1e-9) x[1] = 1;
    if (p < {low} || service) x[1] = 0;
    vent = {late} ? x[2] : x[1];
    x[2] = x[1];
}}"""
CORRECT = {"high": 6, "low": 5, "delay": 2, "rest": 0, "late": 0}


def outcomes(folder, **changed):
    inputs = {"p": quantity("bar", 1, min=0, max=10), "service": OFF}
    body, step = BODY.format(**CORRECT | changed), '<DefaultExperiment stepSize="0.1"/>'
    fmu = open_fmu(tiny_fmu(folder / "vent.fmu", inputs, {"vent": FLAG}, body, experiment=step))
    claims = [
        {"relation": "whenever", "condition": condition, "within": within or 0, "response": response}
        for condition, within, response in CLAIM.findall(relations_guide())
    ]
    assert len(claims) == 4
    answered = json.loads(re.search(r'^\{"scenario".*', relations_guide(), re.M)[0])
    written = [{"scenario": "vent", "then": {"vent": claims}}, RelationShape(**answered).written(fmu.interface)]
    mrs = [read_mr({"id": f"MR{number}", **mr}, fmu.interface) for number, mr in enumerate(written)]
    with Bench(fmu, 0) as bench:
        suite = Suite(mrs, bench, fmu.interface)
        return {judgement.outcome for mr in mrs for judgement in suite.run_mr(mr)}


@pytest.mark.parametrize("changed", [{}, {"high": 6.09, "low": 4.91, "delay": 2.1, "late": 1}])
def test_a_controller_within_its_tolerances_passes(tmp_path, changed):
    assert outcomes(tmp_path, **changed) == {"passed"}


@pytest.mark.parametrize("changed", [{"low": 6}, {"delay": 1.4}, {"rest": "x[0]"}], ids=str)
def test_a_faulty_one_fails(tmp_path, changed):
    assert "failed" in outcomes(tmp_path, **changed)
