"""`fmu-mt replay`."""

from __future__ import annotations

from argparse import Namespace
from contextlib import closing

from pytest_fmu_mt.files import write_atomically
from pytest_fmu_mt.report.plan_file import read_plan
from pytest_fmu_mt.report.traces import csv_text
from pytest_fmu_mt.settings import Settings
from pytest_fmu_mt.ssp import open_model


def run(arguments: Namespace, settings: Settings) -> int:
    plan = read_plan(arguments.plan, settings.limits)
    with closing(open_model(arguments.fmu, settings.limits).runner(settings.timeout, 1, settings.limits)) as runner:
        recording = runner.run(plan)
    output = arguments.plan.with_name(f"{arguments.plan.stem.removesuffix('.plan')}.replayed.csv")
    write_atomically(output, csv_text(plan.time, recording))
    print(f"wrote {output}")
    return 0
