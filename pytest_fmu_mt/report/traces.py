"""Runs as CSV files, with the commands that replay them: FMPy's for an FMU, and `fmu-mt replay` for a system."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path

import numpy as np

from pytest_fmu_mt.files import safe_name, write_atomically
from pytest_fmu_mt.model.runs import Plan, Series
from pytest_fmu_mt.model.variables import Value
from pytest_fmu_mt.report import wording
from pytest_fmu_mt.report.plan_file import plan_text
from pytest_fmu_mt.results.model import Curves, FmuResults, Results

_FORMULA = re.compile(r"\s*[=+\-@]")  # what a spreadsheet would run
_FMPY_WORDS = {"co-simulation": "CoSimulation", "model-exchange": "ModelExchange", "cvode": "CVode", "euler": "Euler"}


def write_traces(
    results: Results, folder: Path, everything: bool = False, holds_an_input: Callable[[Path], bool] = lambda _: False
) -> list[Path]:
    """Give each test that failed, or every test, a folder of its own under `folder`, and return those."""
    written: dict[str, Path] = {}
    for fmu in results.fmus:
        for test in fmu.tests:
            if (everything or test.is_failure) and (curves := fmu.curves(test)) is not None:
                path = wanted = folder / safe_name(fmu.name) / safe_name(wording.label(test))
                copy = 1
                while str(path).casefold() in written or holds_an_input(path):
                    copy += 1
                    path = wanted.with_name(f"{wanted.name}-{copy}")
                written[str(path).casefold()] = path
                _write_test(curves, fmu, path)
    return list(written.values())


def _write_test(curves: Curves, fmu: FmuResults, folder: Path) -> None:
    commands = ["# Run these in the folder that pytest was started in."]
    for run, plan in curves.plans.items():
        inputs = folder / f"{safe_name(run)}.inputs.csv"
        write_atomically(inputs, csv_text(*_input_table(plan)))
        if fmu.structure:
            plan_file = folder / f"{safe_name(run)}.plan.json"
            write_atomically(plan_file, plan_text(plan))
            commands += ["", wording.command_line(["fmu-mt", "replay", fmu.fmu, str(plan_file)])]
        else:
            commands += ["", *_caveats(plan), wording.command_line(_replay(plan, fmu.fmu, inputs, curves.booleans))]
    for run, trace in curves.runs.items():
        write_atomically(folder / f"{safe_name(run)}.outputs.csv", csv_text(trace.time, trace.signals))
    write_atomically(folder / "replay.txt", "\n".join(commands) + "\n")


def _fits_input_file(name: str, value: Value | Series) -> bool:
    """Whether FMPy can read this input from a file: it takes numbers only, and splits the header at every comma."""
    return not (isinstance(value, str) or re.search(r'[,"\r\n]', name) or _FORMULA.match(name) or name == "time")


def _input_table(plan: Plan) -> tuple[Series, dict[str, Series]]:
    """The inputs, in two rows per constant stretch: FMPy ramps between rows, but jumps where a time repeats."""
    held = {
        name: np.broadcast_to(np.asarray(value, dtype=np.float64), plan.steps)
        for name, value in plan.inputs.items()
        if _fits_input_file(name, value)
    }
    changes = np.zeros(plan.steps - 1, dtype=bool)
    for values in held.values():
        changes |= values[1:] != values[:-1]
    starts = np.concatenate(([0], np.flatnonzero(changes) + 1))
    time = (plan.start_time or 0.0) + plan.time[np.column_stack((starts, [*starts[1:], plan.steps])).ravel()]
    return time, {name: np.repeat(values[starts], 2) for name, values in held.items()}


def _replay(plan: Plan, fmu: str, inputs: Path, booleans: frozenset[str]) -> list[str]:
    options = {
        "--input-file": str(inputs),
        "--output-file": str(inputs.with_suffix("").with_suffix(".replayed.csv")),
        "--start-time": _number(plan.start_time or 0.0),
        "--stop-time": _number((plan.start_time or 0.0) + plan.steps * plan.step_size),
        "--output-interval": _number(plan.step_size),
        "--relative-tolerance": plan.tolerance and _number(plan.tolerance),
        "--interface-type": _FMPY_WORDS.get(plan.interface or ""),
        "--solver": _FMPY_WORDS.get(plan.solver or ""),
        "--step-size": plan.solver == "euler" and _number(plan.step_size),
    }
    command = ["fmpy", "simulate", fmu, *(word for key, value in options.items() if value for word in (key, value))]
    if plan.outputs:
        command += ["--output-variables", *plan.outputs]
    if starts := list(_start_values(plan, booleans)):
        command += ["--start-values", *starts]
    return command


def _start_values(plan: Plan, booleans: frozenset[str]) -> Iterator[str]:
    left_out = {name: value for name, value in plan.inputs.items() if not _fits_input_file(name, value)}
    for name, value in {**plan.parameters, **left_out}.items():
        yield name
        if isinstance(value, str):
            yield value
        else:
            first = float(np.ravel(value)[0])
            yield str(bool(first)).lower() if name in booleans else _number(first)


def _caveats(plan: Plan) -> Iterator[str]:
    for name, value in plan.inputs.items():
        if isinstance(value, np.ndarray) and np.ptp(value) > 0 and not _fits_input_file(name, value):
            yield f"# An input file cannot name {wording.one_line(name)}, so here it keeps its first value."
    if plan.after is not None or plan.rewind_to is not None:
        yield "# The test repeated this run in one process, or from a saved state; FMPy runs it once."


def _number(value: float) -> str:
    """`value` with no exponent or trailing point: argparse takes -1e-05 for an option, and an Integer refuses 2.0."""
    return np.format_float_positional(value, trim="-")


def csv_text(time: Series, columns: Mapping[str, Series]) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n", quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(["time", *(f"'{name}" if _FORMULA.match(name) else name for name in columns)])
    writer.writerows(np.column_stack((time, *columns.values())).tolist())
    return text.getvalue()
