"""Draws the picture of each relation in docs/relations.md from its example: python -m tests.docs.pictures"""

import os
from dataclasses import replace

import yaml

from pytest_fmu_mt.campaign.assembly import curves_of
from pytest_fmu_mt.campaign.records import described, runs_of
from pytest_fmu_mt.engine import Bench, run_mrs
from pytest_fmu_mt.fmu import open_fmu
from pytest_fmu_mt.report.html import svg
from pytest_fmu_mt.results.model import CaseResult
from pytest_fmu_mt.store.mr_file import read_mr
from tests.support import manual
from tests.support.models import EXAMPLE, ROOT


def main():
    os.chdir(ROOT / "docs")  # where the examples' files are
    fmu = open_fmu(EXAMPLE / "loc.fmu")
    with Bench(fmu) as bench:
        for _, text in manual.relations([ROOT / "docs" / "relations.md"]):
            mr = read_mr(yaml.safe_load(text), fmu.interface)
            judgement, *_ = run_mrs([mr], bench, fmu.interface)
            result = described(CaseResult("", mr.id, "T1", judgement.outcome), judgement, fmu.interface)
            curves = replace(curves_of(runs_of(judgement), fmu.interface), changed=())
            picture = ROOT / "docs" / "pictures" / f"{result.then[0].kind}.svg"
            picture.write_text(svg.test_figure(result, curves), encoding="utf-8")


if __name__ == "__main__":
    main()
