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

_CANNOT_RUN = 2
_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    arguments = _parser().parse_args(argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a quote may hold letters that the console lacks
    try:
        status = _run(arguments)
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


def _run(arguments: argparse.Namespace) -> int:
    """Run the command; one that works on a relations folder, once for each FMU."""
    from pytest_fmu_mt.cli.ini import settings_of

    typed = {"mt_limit": arguments.mt_limit, "mt_timeout": arguments.mt_timeout and str(arguments.mt_timeout)}
    if arguments.on_fmu:
        typed |= {"fmu": arguments.fmu and [arguments.fmu], "mt_dir": arguments.mt_dir, "fmu_spec": arguments.spec}
    settings = settings_of(typed)
    module = importlib.import_module(f"{__package__}.{arguments.command}")
    if not arguments.on_fmu:
        return int(module.run(arguments, settings))
    if not settings.projects:
        raise MtError("no FMU is named; give one, or set `fmu` or `mt_fmus` in pytest's ini file")
    from pytest_fmu_mt.campaign.project import Project

    projects = (Project(paths, settings) for paths in settings.projects)
    if arguments.command == "review":  # its filters are about all the folders together
        return int(module.run(arguments, list(projects)))
    return max(int(module.run(arguments, project)) for project in projects)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="fmu-mt", description="Write and review metamorphic relations for an FMU.")
    parser.add_argument("--version", action="version", version=f"pytest-fmu-mt {version('pytest-fmu-mt')}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)

    def command(name: str, purpose: str, *, on_fmu: bool = True) -> argparse.ArgumentParser:
        own = commands.add_parser(name, help=purpose, description=purpose)
        own.set_defaults(command=name, on_fmu=on_fmu, mt_timeout=None, spec=[])
        if on_fmu:
            own.add_argument("fmu", nargs="?", metavar="FMU", help="by default each one in pytest's ini file")
            own.add_argument("--mt-dir", metavar="DIR", help="by default the ini file's, or mrs/<modelIdentifier>")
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
    review = command("review", "approve or reject the draft relations, requirement by requirement")
    for comparing in (check, review):
        comparing.add_argument(
            "--spec", action="append", default=[], metavar="PATH", help="also compare with this specification"
        )
    _review_options(review)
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


def _review_options(review: argparse.ArgumentParser) -> None:
    filters = review.add_argument_group("filters", "* and ? are wildcards; each can be repeated")
    for name, purpose in (
        ("--requirement", "only relations that cite this requirement"),
        ("--mr", "only the relation with this id"),
        ("--output", "only relations with a claim on this output"),
        ("--category", "only relations of this category"),
    ):
        filters.add_argument(name, action="append", default=[], metavar="PATTERN", help=purpose)
    filters.add_argument("--flagged", action="store_true", help="only those that have flags or are stale")
    filters.add_argument("--status", action="append", choices=("draft", "approved", "rejected"), help="default: draft")
    review.add_argument("--tests", action="store_true", help="also show sampled tests")
    action = review.add_mutually_exclusive_group()
    action.add_argument("--list", action="store_true", help="only show them, with the requirements that have none")
    action.add_argument("--approve", action="store_true", help="approve them without asking, except flagged ones")
    action.add_argument("--reject", action="store_true", help="reject them without asking")


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not 0 < seconds < math.inf:
        raise argparse.ArgumentTypeError(f"expected a number of seconds above zero, found '{text}'")
    return seconds
