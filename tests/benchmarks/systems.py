"""CPU time of a system's run, beside that of its components run alone on the signals that they get in the system.

python -m tests.benchmarks.systems [SSD ...]
"""

import os
import statistics
import sys
import time
from contextlib import ExitStack, closing
from pathlib import Path

import psutil

from pytest_fmu_mt.limits import DEFAULT_LIMITS
from pytest_fmu_mt.model.runs import Plan
from pytest_fmu_mt.ssp import open_model
from tests.support.models import EXAMPLE

ROUNDS = 7
SECONDS_PER_SAMPLE = 0.25  # the kernel counts a child's time in hundredths


def cpu_seconds():
    """Of this process, its hosts, and the children that those have waited for."""
    return time.process_time() + sum(sum(child.cpu_times()[:4]) for child in psutil.Process().children())


def cost(runs):
    started, count = cpu_seconds(), 0
    while (spent := cpu_seconds() - started) < SECONDS_PER_SAMPLE:
        for _ in range(5):
            for runner, plan in runs:
                runner.run(plan)
        count += 5
    return spent / count


def compare(path, steps):
    """Seconds for the system, and their ratio to the sum for its components. Both record every output."""
    system = open_model(path)
    step, wires = system.interface.default_step_size or 0.01, system.interface.structure.wires
    with ExitStack() as stack:
        whole, *parts = (
            stack.enter_context(closing(each.runner(60, 1, DEFAULT_LIMITS)))
            for each in (system, *(component.fmu for component in system.components))
        )
        # An input away from its rest keeps the signals moving, as in a test.
        moved = {v.name: 1.1 * v.resting_value for v in system.interface.inputs if v.type == "real"}
        arrived = whole.run(Plan(step, steps, tuple(wire.target for wire in wires), moved))
        together = [(whole, Plan(step, steps, tuple(v.name for v in system.interface.outputs), moved))]
        alone = []
        for runner, component in zip(parts, system.components, strict=True):
            own, prefix = component.fmu.interface, f"{component.name}."
            inputs = {v.name: arrived[prefix + v.name][1:] for v in own.inputs if prefix + v.name in arrived}
            starts = {v.name: system.interface.variables[prefix + v.name].start for v in own.parameters}
            bound = {name: start for name, start in starts.items() if start != own.variables[name].start}
            alone.append((runner, Plan(step, steps, tuple(v.name for v in own.outputs), inputs, bound)))
            runner.run(alone[-1][1])
        rounds = [(cost(together), cost(alone)) for _ in range(ROUNDS)]
    return statistics.median(whole for whole, _ in rounds), statistics.median(whole / sum_ for whole, sum_ in rounds)


def main():
    for path in [Path(name) for name in sys.argv[1:]] or [EXAMPLE / "tower" / "tower.ssd"]:
        for loop, steps in (("c", 500), ("c", 5_000), ("c", 100_000), ("python", 5_000)):
            os.environ["FMU_MT_LOOP"] = loop
            seconds, ratio = compare(path, steps)
            print(
                f"{path.name}, {loop} loop, {steps:,} steps: {1000 * seconds:.1f} ms, {ratio:.2f} times its components"
            )


if __name__ == "__main__":
    main()
