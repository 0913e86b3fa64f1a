"""Counts the model steps that reruns and full mutation take. The counts are the same on any machine.

python -m tests.benchmarks.steps
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.support.tiny import tiny_fmu, write_mr

PARAMETERS = {f"idle{number}": 1 + number for number in range(9)} | {"gain": 2}
PARAMETERS |= {f"idle{number}": 1 + number for number in range(9, 18)} | {"tau": 2}
THENS = [
    "{y: eventually_increases}",
    "{y: never_below}",
    "{y: rises}",
    "{y: {relation: bounded, min: 0, max: 25}}",
    "{y: {relation: settles_within, seconds: 15, tolerance: 0.1}}",
    "{y: {relation: responds_within, seconds: 1, direction: up}}",
    "{y: {relation: follows, expression: 2 * u, during: steady, tolerance: TOLERANCE}}",
    "{z: equal_to}",
]


def write_fmu(folder, build):
    """A lag with 20 parameters, of which 18 do nothing."""
    body = f"if (init) x[0] = u; x[0] += (u - x[0]) * (1 - exp(-h / tau)); y = gain * x[0]; z = w + {build};"
    tiny_fmu(folder / "m.fmu", {"u": 1, "w": 1}, {"y": {}, "z": {}}, body, PARAMETERS)


def write_mrs(folder, tolerance):
    """40 tests in 8 MRs."""
    for number, then in enumerate(THENS):
        starts = [1 + number / 10 + test % 4 for test in range(5)]
        tests = [f"{{id: T{n}, given: {{u: {u}}}, when: {{u: {{to: {u + 1 + n}}}}}}}" for n, u in enumerate(starts)]
        more, when = f"tests: [{', '.join(tests)}]", "{u: {change: increase, at: 20}}"
        write_mr(folder / "mrs" / "m", f"MR{number}", when, then.replace("TOLERANCE", str(tolerance)), more)


def steps(folder, *arguments):
    command = [sys.executable, "-m", "pytest", "-q", "--fmu=m.fmu", "--mt-json=report.json", *arguments]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout[-3000:]
    (fmu,) = json.loads((folder / "report.json").read_text(encoding="utf-8"))["fmus"]
    return sum(phase["steps"] for phase in fmu["cost"]["timing"].values())


def measure(folder):
    write_fmu(folder, build=1)
    write_mrs(folder, tolerance=0.01)
    found = {"plain run": steps(folder, "--mt-cache"), "unchanged rerun": steps(folder, "--mt-cache")}
    write_mrs(folder, tolerance=0.02)
    found["changed tolerance"] = steps(folder, "--mt-cache")
    write_fmu(folder, build=2)
    found["rebuilt FMU"] = steps(folder, "--mt-cache")
    found["full mutation, no cache"] = steps(folder, "--mt-mutation=all")
    return found


def main():
    with tempfile.TemporaryDirectory() as scratch:
        found = measure(Path(scratch))
    for name, count in found.items():
        print(f"{name}: {count:,} steps, {count / found['plain run']:.1f} times a plain run")


if __name__ == "__main__":
    main()
