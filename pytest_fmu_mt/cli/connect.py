"""`fmu-mt connect`."""

from __future__ import annotations

import re
from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path

from pytest_fmu_mt.cli import printing
from pytest_fmu_mt.errors import MtError
from pytest_fmu_mt.files import write_atomically
from pytest_fmu_mt.fmu.description import Fmu, open_fmu
from pytest_fmu_mt.limits import Limits
from pytest_fmu_mt.report.wording import command_line
from pytest_fmu_mt.settings import Settings
from pytest_fmu_mt.ssp.coupled import open_system
from pytest_fmu_mt.ssp.matching import End, Matcher
from pytest_fmu_mt.ssp.writing import ssd_text


def run(arguments: Namespace, settings: Settings) -> int:
    path: Path = arguments.output
    if path.suffix.lower() != ".ssd":
        raise MtError(f"--output: the name of an SSD ends in .ssd, unlike '{path}'")
    if path.exists():
        raise MtError(f"{path} exists, and is not overwritten; delete it, or name another file with --output")
    fmus = _components(arguments.fmus, settings.limits)
    matcher = Matcher(fmus)
    for pair in arguments.pair:
        matcher.pair(pair)
    if not arguments.only_pairs:
        matcher.propose()
    matches = [matcher.matches[end] for end in matcher.inputs if end in matcher.matches]
    write_atomically(path, ssd_text(path, fmus, matches))

    _table("Connected", ("from", "to", "why"), [(_shown(m.source), _shown(m.target), m.reason) for m in matches])
    left_open = [(_shown(end), matcher.hint(end)) for end in matcher.open_inputs]
    _table("Left open, as inputs of the system", ("input", "note"), left_open)
    _table("Outputs that drive nothing", ("output",), [(_shown(end),) for end in matcher.unused_outputs])
    for warning in open_system(path, settings.limits).warnings:
        print(printing.one_line(f"warning: {warning}"))
    print(f"wrote {path}; check the connections, then run: {command_line(['fmu-mt', 'inspect', str(path)])}")
    return 0


def _components(arguments: Sequence[str], limits: Limits) -> dict[str, Fmu]:
    """Each FMU under the name that it is given, or else that of its file, numbered where that repeats."""
    fmus: dict[str, Fmu] = {}
    for argument in arguments:
        name, _, file = ("", "", argument) if Path(argument).exists() else argument.rpartition("=")
        if name in fmus:
            raise MtError(f"two components are named '{name}'")
        stem = re.sub(r"\W+|^(?=\d)", "_", Path(file).stem)
        numbered = (f"{stem}{number if number > 1 else ''}" for number in range(1, len(arguments) + 1))
        fmus[name or next(each for each in numbered if each not in fmus)] = open_fmu(Path(file), limits)
    return fmus


def _shown(end: End) -> str:
    facts = end.variable.unit if end.variable.type == "real" else end.variable.type
    return f"{end} ({facts})" if facts else str(end)


def _table(title: str, header: tuple[str, ...], rows: Sequence[tuple[str, ...]]) -> None:
    print(f"{title} ({len(rows):,})")
    printing.table([header, *rows])
    print()
