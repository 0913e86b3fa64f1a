"""False alarms on the correct test models, and the faults seeded in their source that the relations find.

    python -m tests.benchmarks.detection [loc mount dosing] [--offline] [--seeds 10]

By default the stored, model-written relations are used; with --offline the rules generate them from the PDF.
"""

import argparse
import tempfile
from dataclasses import replace
from pathlib import Path

from pytest_fmu_mt import agents
from pytest_fmu_mt.documents import read_document
from pytest_fmu_mt.engine import Bench, Suite, run_mrs
from pytest_fmu_mt.fmu import open_fmu
from pytest_fmu_mt.settings import Settings
from pytest_fmu_mt.store.folder import load_folder
from tests.benchmarks.record import relations_folder
from tests.support.models import MODELS, build


def load(name, folder=None):
    return load_folder(folder or relations_folder(name), open_fmu(build(name)).interface)


def alarms(name, folder, seed=None):
    """Every test that does not pass, and the number run. With a seed, the stored tests give way to sampled ones."""
    mrs = folder.relations if seed is None else [replace(mr, tests=()) for mr in folder.relations]
    with Bench(open_fmu(build(name)), seed or 0) as bench:
        suite = Suite(mrs, bench, folder.interface)
        judged = [(f"{mr.id}-{each.case.id}", each.outcome) for mr in mrs for each in suite.run_mr(mr)]
    return [f"{test} {outcome}" for test, outcome in judged if outcome != "passed"], len(judged)


def missed_faults(name, folder):
    """Only a violation counts as finding one; an error does not."""
    missed = []
    for fault in MODELS[name].faults:
        with Bench(open_fmu(build(name, fault))) as bench:
            outcomes = (j.outcome for mr in folder.relations for j in run_mrs([mr], bench, folder.interface))
            if "failed" not in outcomes:
                missed.append(fault)
    return missed


def uncovered(name, folder):
    """The testable requirements, by the model's own labels, that no MR cites; and their number."""
    cited = {requirement for mr in folder.relations for requirement in mr.requirements}
    labels = MODELS[name].untestable
    testable = [r for r in folder.requirements.requirements if r.id not in labels and not r.quote.startswith(labels)]
    return [r.id for r in testable if r.id not in cited], len(testable)


def generated_offline(name, scratch):
    with Bench(open_fmu(build(name))) as bench:
        settings = Settings(output_dir=scratch / "record")
        agents.generate(settings, bench, [read_document(MODELS[name].spec)], scratch / "mrs")
    return scratch / "mrs"


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("names", nargs="*", default=list(MODELS))
    parser.add_argument("--offline", action="store_true")
    parser.add_argument("--seeds", type=int, default=10)
    asked = parser.parse_args()
    for name in asked.names:
        with tempfile.TemporaryDirectory() as scratch:
            folder = load(name, generated_offline(name, Path(scratch)) if asked.offline else None)
        print(f"{name}: {len(folder.relations)} MRs")
        print("  not covered: {} of {} testable".format(*uncovered(name, folder)))
        print("  stored tests that do not pass: {} of {}".format(*alarms(name, folder)))
        sampled = [alarms(name, folder, seed) for seed in range(1, asked.seeds + 1)]
        found = [f"seed {seed}: {alarm}" for seed, (each, _) in enumerate(sampled, 1) for alarm in each]
        print(f"  sampled tests that do not pass: {found} of {sum(count for _, count in sampled)}")
        print(f"  faults missed: {missed_faults(name, folder)} of {len(MODELS[name].faults)}", flush=True)


if __name__ == "__main__":
    main()
