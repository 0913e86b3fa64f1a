"""Times whole pytest processes on the example's FMU, beside plain FMPy and beside pytest on empty tests.

python -m tests.benchmarks.speed [--repeats 3] [--ratios]
"""

import argparse
import contextlib
import io
import os
import random
import shutil
import statistics
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import psutil

from pytest_fmu_mt.store.writing import dump_mr
from tests.support.fmus import description, entries_of, pack
from tests.support.models import EXAMPLE

FOLLOWUPS = 5
DEV_PLUGINS = ("html", "html_fixtures", "metadata", "hypothesispytest", "xdist", "xdist.looponfail")
WITHOUT_DEV_PLUGINS = [f"-pno:{name}" for name in DEV_PLUGINS]
THEN = {
    "position_valve": "eventually_increases",
    "temperature_oil": {
        "relation": "settles_within",
        "seconds": 240,
        "to": "setpoint_temperature_oil",
        "tolerance": 0.2,
    },
    "mass_flow_cooling_liquid_out": "equal_to",
}


def seeds_and_targets(seeds):
    rng = random.Random(0)
    for _ in range(seeds):
        given = {"engine_load": round(rng.uniform(0.1, 0.4), 4), "temperature_cooling_liquid_in": rng.randint(35, 55)}
        yield given, [0.5 + 0.1 * number for number in range(FOLLOWUPS)]


def write_project(folder, seeds, steps, stop_time=1250):
    (folder / "mrs" / "loc").mkdir(parents=True)
    shutil.copy(EXAMPLE / "loc.fmu", folder)
    for number, (given, targets) in enumerate(seeds_and_targets(seeds)):
        relation = {
            "id": f"MR{number:03}",
            "scenario": "More load opens the valve",
            "simulation": {"stop_time": stop_time, "step_size": stop_time / steps},
            "given": given,
            "when": {"engine_load": {"change": "increase", "at": 300}},
            "then": THEN,
            "tests": [{"id": f"T{n}", "when": {"engine_load": {"to": to}}} for n, to in enumerate(targets)],
        }
        (folder / "mrs" / "loc" / f"MR{number:03}.mr.yaml").write_text(dump_mr(relation))
    return folder


def write_empty_tests(folder, count):
    folder.mkdir()
    (folder / "test_empty.py").write_text("import numpy\n" + "".join(f"def test_{n}(): pass\n" for n in range(count)))
    return folder


def run_pytest(folder, *arguments, fmu="loc.fmu", watch_memory=False, **environment):
    """Seconds, or with `watch_memory` the peak megabytes of the process and its children together."""
    started, peak = time.perf_counter(), 0
    command = [sys.executable, "-m", "pytest", "-q", *(["--fmu", fmu] if fmu else []), *arguments]
    with tempfile.TemporaryFile() as output:
        process = psutil.Popen(command, cwd=folder, env=os.environ | environment, stdout=output)
        while watch_memory and process.poll() is None:
            peak = max(peak, _resident(process))
            time.sleep(0.05)
        if process.wait():
            output.seek(0)
            sys.exit(output.read().decode()[-3000:])
    return peak / 1e6 if watch_memory else time.perf_counter() - started


def _resident(process):
    total = 0
    try:
        for each in (process, *process.children(recursive=True)):
            total += each.memory_info().rss
    except psutil.Error:
        pass
    return total


def with_fmpy(seeds, steps, stop_time=1250):
    """The FMU is unpacked and its description read once, which favours FMPy."""
    from fmpy import extract, read_model_description, simulate_fmu

    started = time.perf_counter()
    with tempfile.TemporaryDirectory() as unpacked, contextlib.redirect_stdout(io.StringIO()):
        extract(EXAMPLE / "loc.fmu", unpacked)
        model = read_model_description(unpacked)
        for given, targets in seeds_and_targets(seeds):
            start = given["engine_load"]
            for load in (value for to in targets for value in (start, to)):
                rows = [(0, start), (300, start), (300, load), (stop_time, load)]
                signal = np.array(rows, dtype=[("time", float), ("engine_load", float)])
                settings = {"stop_time": stop_time, "output_interval": stop_time / steps, "start_values": given}
                result = simulate_fmu(unpacked, model_description=model, input=signal, validate=False, **settings)
                assert len(result) > steps
    return time.perf_counter() - started


def wide_project(folder, count):
    """The example's binary under a description with `count` variables; collecting does not load it."""
    variables = '<ScalarVariable name="u" valueReference="0" causality="input"><Real start="1"/></ScalarVariable>'
    for number in range(1, count):
        causality = "output" if number < count // 10 else "local"
        head = f'name="part[{number}].y" valueReference="{number}" causality="{causality}" description="Part {number}"'
        variables += f'<ScalarVariable {head}><Real unit="m"/></ScalarVariable>'
    (folder / "mrs" / "loc").mkdir(parents=True)
    xml = description(variables, head='<CoSimulation modelIdentifier="loc"/>')
    pack(folder / "loc.fmu", entries_of(EXAMPLE / "loc.fmu") | {"modelDescription.xml": xml})
    relation = {
        "id": "MR001",
        "scenario": "s",
        "when": {"u": "increase"},
        "then": {"part[1].y": "eventually_increases"},
    }
    (folder / "mrs" / "loc" / "MR001.mr.yaml").write_text(dump_mr(relation))
    return folder


def measured(work):
    """The wall-clock seconds of `work`, and the CPU seconds of all its processes."""
    before, wall = sum(os.times()[:4]), work()
    return wall, sum(os.times()[:4]) - before


def side_by_side(usual, empty, repeats):
    """Print the ratios to FMPy and to empty tests, and return the plain run's seconds."""
    runs = {
        "200 empty tests that import numpy": lambda: run_pytest(empty, fmu=None),
        "200 tests, C loop": lambda: run_pytest(usual, "--mt-mutation=none"),
        "  with default mutation": lambda: run_pytest(usual),
    }
    for run in runs.values():
        run()  # compiles the stepping loop and the bytecode
    times, references = {name: [] for name in runs}, []
    for _ in range(repeats):  # in turns, since the speed of a shared machine drifts
        references.append(measured(lambda: with_fmpy(40, 5000)))
        for name in list(runs) * 3:
            times[name].append(measured(runs[name]))
    reference, (floor, *medians) = np.median(references, 0), [np.median(each, 0) for each in times.values()]
    print(f"simulate_fmu, 400 calls: {reference[0]:.1f} s (CPU {reference[1]:.1f} s)")
    for name, (wall, cpu) in zip(runs, (floor, *medians), strict=True):
        ratios = f"; {reference[0] / wall:.1f} times faster than FMPy, {wall / floor[0]:.2f} times the empty tests"
        print(f"{name}: {wall:.2f} s (CPU {cpu:.2f} s){'' if 'empty' in name else ratios}")
    return medians[0][0]


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--repeats", type=int, default=3, help="each figure is the median of so many runs")
    parser.add_argument("--ratios", action="store_true", help="only the ratios to FMPy and to empty tests")
    options = parser.parse_args()
    repeats = options.repeats

    def timed(folder, *arguments, **more):
        return statistics.median(run_pytest(folder, *arguments, **more) for _ in range(repeats))

    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or pytest would compile its plugins again in every run
    with tempfile.TemporaryDirectory() as scratch:
        usual = write_project(Path(scratch, "usual"), 40, 5000)
        plain = side_by_side(usual, write_empty_tests(Path(scratch, "empty"), 200), repeats)
        if options.ratios:
            return
        print(f"without the dev extra's plugins: {timed(usual, '--mt-mutation=none', *WITHOUT_DEV_PLUGINS):.2f} s")
        print(f"Python loop: {timed(usual, '--mt-mutation=none', FMU_MT_LOOP='python'):.2f} s")
        many = write_project(Path(scratch, "many"), 400, 5000)
        print(f"ten times the tests: {timed(many, '--mt-mutation=none') / plain:.1f} times as long")
        long = write_project(Path(scratch, "long"), 40, 50_000)
        print(f"ten times the steps: {timed(long, '--mt-mutation=none') / plain:.1f} times as long")
        print(f"2,000 tests with default mutation: {run_pytest(many, watch_memory=True):.0f} MB at most")
        print(f"collecting 20,000 variables: {timed(wide_project(Path(scratch, 'wide'), 20_000), '--co'):.2f} s")
        example = shutil.copytree(EXAMPLE, Path(scratch, "example"))
        print(f"the example from its saved relations: {timed(example, '--spec', 'loc.pdf'):.2f} s")


if __name__ == "__main__":
    main()
