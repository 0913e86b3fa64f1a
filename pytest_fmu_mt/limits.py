"""Bounds on what is read and simulated, set well above real use."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, fields

from pytest_fmu_mt.errors import MtError, suggest


@dataclass(frozen=True)
class Limits:
    unpacked_bytes: int = 8 * 1024**3
    archive_entries: int = 100_000
    document_bytes: int = 256 * 1024**2
    document_pages: int = 2_000
    yaml_bytes: int = 8 * 1024**2
    yaml_depth: int = 40
    yaml_aliases: int = 1_000
    expression_depth: int = 60
    variables: int = 1_000_000
    samples: int = 5_000_000
    recording_bytes: int = 2 * 1024**3

    def check(self, name: str, found: float, what: str) -> None:
        """Refuse `what` (such as 'x.fmu: the number of entries') when `found` is past the limit `name`."""
        limit = getattr(self, name)
        if found > limit:
            raise MtError(f"{what} is {found:,.0f}, over the limit of {limit:,}; raise it with --mt-limit {name}=N")


DEFAULT_LIMITS = Limits()


def parse_limits(settings: Iterable[str]) -> Limits:
    """The defaults, changed by each NAME=N of --mt-limit."""
    names = [field.name for field in fields(Limits)]
    changed = {}
    for setting in settings:
        name, _, number = (part.strip() for part in setting.partition("="))
        if name not in names:
            hint = suggest(name, names) or f"; use one of {', '.join(names)}"
            raise MtError(f"--mt-limit: there is no limit '{name}'{hint}")
        try:
            changed[name] = int(float(number))
        except (ValueError, OverflowError):
            changed[name] = 0
        if changed[name] < 1:
            raise MtError(f"--mt-limit: write {name}=N with a number from 1 up, not '{setting}'")
    return Limits(**changed)
