"""`fmu-mt`, for writing and reviewing relations. A command is the module of its name, imported when asked for."""

from __future__ import annotations

import argparse
import importlib
import io
import math
import os
import sys
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path

from pytest_fmu_mt.errors import MtError
from pytest_fmu_mt.limits import parse_limits
from pytest_fmu_mt.settings import Settings

_CANNOT_RUN = 2
_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    arguments = _parser().parse_args(argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a quote may hold letters that the console lacks
    try:
        settings = Settings(limits=parse_limits(arguments.mt_limit), timeout=arguments.mt_timeout)
        status: int = importlib.import_module(f"{__package__}.{arguments.command}").run(arguments, settings)
        sys.stdout.flush()
    except MtError as error:
        from pytest_fmu_mt.report.wording import for_log

        print(for_log(f"fmu-mt: {error}"), file=sys.stderr)
        return _CANNOT_RUN
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        # The reader, such as `head`, has left. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _CANNOT_RUN
    return status


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="fmu-mt", description="Write and review metamorphic relations for an FMU.")
    parser.add_argument("--version", action="version", version=f"pytest-fmu-mt {version('pytest-fmu-mt')}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)

    def command(name: str, purpose: str, *, on_fmu: bool = True) -> argparse.ArgumentParser:
        own = commands.add_parser(name, help=purpose, description=purpose)
        own.set_defaults(command=name, mt_timeout=Settings().timeout)
        if on_fmu:
            own.add_argument("fmu", type=Path, metavar="FMU")
            own.add_argument("--mt-dir", type=Path, metavar="DIR", help="by default mrs/<modelIdentifier>")
        own.add_argument("--mt-limit", action="append", default=[], metavar="NAME=N", help="change a limit on size")
        return own

    inspect = command("inspect", "show an FMU's variables, and which input moves which output")
    inspect.add_argument("--inputs", action="append", metavar="PATTERN", help="only these inputs or parameters")
    inspect.add_argument("--outputs", action="append", metavar="PATTERN", help="only these outputs or internal ones")
    inspect.add_argument("--all", action="store_true", help="shorten no list, and try every input")
    inspect.add_argument("--no-simulation", action="store_true", help="only read the FMU's description")
    init = command("init", "write a model.yaml and a first relation; nothing is overwritten")
    replay = command("replay", "repeat a run that pytest wrote as a trace", on_fmu=False)
    replay.add_argument("fmu", type=Path, metavar="SYSTEM")
    replay.add_argument("plan", type=Path, metavar="PLAN", help="a .plan.json file of the trace")
    for simulating in (inspect, init, replay):
        simulating.add_argument("--mt-timeout", type=_seconds, metavar="SECONDS", help="for one simulation")
    check = command("check", "check the relations folder without simulating")
    check.add_argument(
        "--spec", type=Path, action="append", default=[], metavar="PATH", help="also compare with this specification"
    )
    command("review", "approve or reject the draft relations one by one")
    connect = command("connect", "write an SSD that connects FMUs; nothing is overwritten", on_fmu=False)
    connect.add_argument("fmus", nargs="+", metavar="[NAME=]FMU", help="a component, by default named after its file")
    connect.add_argument(
        "-o", "--output", type=Path, default=Path("system.ssd"), metavar="SSD", help="the file to write"
    )
    connect.add_argument("--pair", action="append", default=[], metavar="A.OUTPUT=B.INPUT", help="connect these two")
    connect.add_argument("--only-pairs", action="store_true", help="propose no other connections")
    schema = command("schema", "print a JSON Schema for an editor", on_fmu=False)
    schema.add_argument("format", nargs="?", choices=("relation", "model", "requirements"), default="relation")
    schema.add_argument("--fmu", type=Path, metavar="FMU", help="also offer this FMU's variable names")
    return parser


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not 0 < seconds < math.inf:
        raise argparse.ArgumentTypeError(f"expected a number of seconds above zero, found '{text}'")
    return seconds
