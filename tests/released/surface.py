"""What a user's programs can see of the product, found by running it as they would."""

import json
import re
import shutil
import subprocess
import sys
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).parent
PROJECT = HERE / "project"
NAMED_BY_USERS = ("documents", "by_target", "kills_by_mr", "kills_by_kind")
JSON_TYPES = {dict: "object", list: "array", str: "string", bool: "boolean", int: "number", float: "number"}

SHORT_SPECIFICATION = """# Cooler

| Signal | Variable | Min | Nominal | Max |
| --- | --- | --- | --- | --- |
| Engine load | engine_load | 0 | 0.5 | 1 |
| Valve position | position_valve | 0 | | 1 |

REQ-01 When the engine load increases, the valve position shall increase.

REQ-02 The housing shall be painted blue.
"""


@dataclass(frozen=True)
class Run:
    status: int
    output: str
    report: dict
    items: dict


def copy_project(folder):
    shutil.copytree(PROJECT, folder, dirs_exist_ok=True)
    shutil.copyfile(HERE / "observer.py", folder / "conftest.py")
    return folder


def run_pytest(folder, *arguments):
    command = [sys.executable, "-m", "pytest", "--mt-json=report.json", "--tb=line", *arguments]
    done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8", check=False)
    output = done.stdout + done.stderr
    assert (folder / "report.json").exists(), output
    report, items = (json.loads((folder / name).read_bytes()) for name in ("report.json", "items.json"))
    return Run(done.returncode, output, report, items)


def run_as_stored(folder):
    return run_pytest(copy_project(folder), "--fmu=loc.fmu", "--spec=loc.pdf", "--mt-frozen", "--mt-sanity")


def run_with_failures(folder):
    """A faulty build against its baseline, beside a file that cannot be read."""
    (copy_project(folder) / "mrs" / "loc" / "MR099.mr.yaml").write_text("version: 1\nwhen: 3\n", encoding="utf-8")
    chosen = ("-k", "MR008 or MR099", "--mt-explore=2", "--continue-on-collection-errors")
    return run_pytest(folder, "--fmu=faulty.fmu", "--mt-baseline=loc.fmu", *chosen)


def run_generating(folder):
    """Generation, every set of mutants, and both gates."""
    (copy_project(folder) / "short.md").write_text(SHORT_SPECIFICATION, encoding="utf-8")
    generating = ("--spec=short.md", "--mt-dir=made", "--mt-provider=rules", "--mt-tests-per-mr=1")
    gates = ("--mt-fail-under=0.1", "--mt-coverage-under=0.1")
    return run_pytest(
        folder, "--fmu=loc.fmu", "--ignore=tests", "-k", "MR001", "--mt-mutation=all", *generating, *gates
    )


def key_types(reports):
    """The JSON types that occur under each path, such as "fmus[].tests.passed"."""
    found = defaultdict(set)

    def visit(value, path):
        found[path].add(JSON_TYPES.get(type(value), "null"))
        if isinstance(value, list):
            for entry in value:
                visit(entry, f"{path}[]")
        elif isinstance(value, dict):
            for key, entry in value.items():
                visit(entry, f"{path}.{'*' if path.endswith(NAMED_BY_USERS) else key}".lstrip("."))

    for report in reports:
        visit(report, "")
    return {path: sorted(types) for path, types in sorted(found.items()) if path}


def command_arguments(help_text):
    """The arguments that a help text lists: "FMU", "--all", "--mt-dir VALUE", and each choice by itself."""
    arguments = set()
    for listed in re.findall(r"^  (\S.*?)(?:  |$)", help_text, re.MULTILINE):
        if listed.startswith("{"):
            arguments.update(listed.strip("{}").split(","))
        else:
            arguments.update(re.sub(r" .*", " VALUE", spelling) for spelling in listed.split(", "))
    return sorted(arguments)
