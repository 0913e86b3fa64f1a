"""Repeats the paper's Tables I and II over N runs of the whole plugin, with the `faults` score added.

    python -m tests.benchmarks.evaluate model.fmu spec.pdf --runs 10 -- --mt-provider openai --mt-schedule fixed

Each run generates into an empty folder, with its own seed and no cached calls. What follows `--` goes to pytest.
"""

import argparse
import json
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path


def run_once(fmu, specs, seed, options):
    with tempfile.TemporaryDirectory() as folder:
        named = [f"--fmu={fmu.resolve()}", *(f"--spec={spec.resolve()}" for spec in specs)]
        fixed = ["--mt-generate", f"--mt-seed={seed}", "--mt-json=report.json", "--mt-traces=none", "--tb=no"]
        done = subprocess.run(
            [sys.executable, "-m", "pytest", *named, *fixed, *options], cwd=folder, capture_output=True
        )
        if not Path(folder, "report.json").exists():
            sys.exit((done.stdout + done.stderr).decode(errors="replace"))
        return json.loads(Path(folder, "report.json").read_text(encoding="utf-8"))


def share(part, whole):
    return 100 * part / whole if whole else None


def runtime_row(report):
    (fmu,) = report["fmus"]
    phases = {
        name: fmu["timing"].get(name, 0.0)
        for name in ("extraction", "mr_generation", "test_generation", "test_execution")
    }
    tests, mrs = len(fmu["tests"]["items"]), len(fmu["mrs"])
    return {
        "Total": sum(phases.values()),
        "Extraction": phases["extraction"],
        "MR gen.": phases["mr_generation"],
        "Test gen.": phases["test_generation"],
        "Test exec.": phases["test_execution"],
        "Gen./test": phases["test_generation"] / tests,
        "Gen./MR": phases["mr_generation"] / mrs,
        "Exec./test": phases["test_execution"] / tests,
    }


def coverage_row(report):
    made, tests, requirements = report["fmus"][0]["generation"], report["tests"], report["requirements"]
    paper, faults = (report["mutation"].get(name, {}) for name in ("paper", "faults"))
    return {
        "MRs": made["mrs_generated"],
        "Dropped": made["mrs_dropped"],
        "Refined": made["mrs_refined"],
        "Coverage %": share(requirements["covered"], requirements["total"]),
        "Tests": sum(tests.values()),
        "Passed %": share(tests["passed"], sum(tests.values())),
        "Failed %": share(tests["failed"], sum(tests.values())),
        "Mutants": paper.get("generated"),
        "Killed": paper.get("killed"),
        "`paper`": paper.get("score"),
        "`faults`": faults.get("score"),
    }


def table(rows):
    def line(label, values):
        return (
            "| "
            + " | ".join(
                [label, *("" if v is None else f"{float(f'{v:.3g}') if v < 100 else round(v):g}" for v in values)]
            )
            + " |"
        )

    columns = list(rows[0])
    known = ([row[column] for row in rows if row[column] is not None] for column in columns)
    return "\n".join(
        [
            "| Run | " + " | ".join(columns) + " |",
            "|---" * (len(columns) + 1) + "|",
            *(line(str(number), row.values()) for number, row in enumerate(rows, 1)),
            line("Mean", [statistics.mean(values) if values else None for values in known]),
        ]
    )


def main(arguments):
    own, options = (
        (arguments[: arguments.index("--")], arguments[arguments.index("--") + 1 :])
        if "--" in arguments
        else (arguments, [])
    )
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("fmu", type=Path)
    parser.add_argument("specs", type=Path, nargs="+")
    parser.add_argument("--runs", type=int, default=10)
    asked = parser.parse_args(own)
    reports = [run_once(asked.fmu, asked.specs, seed, options) for seed in range(asked.runs)]
    made = reports[0]["fmus"][0]["generation"]
    print(f"Provider: {made['provider']}; answered by: {made['model'] or 'no language model'}\n")
    print(f"Table I: seconds\n\n{table([runtime_row(report) for report in reports])}\n")
    print(f"Table II: coverage\n\n{table([coverage_row(report) for report in reports])}")


if __name__ == "__main__":
    main(sys.argv[1:])
