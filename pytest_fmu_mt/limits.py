"""Bounds on what is read and simulated, set well above real use."""

from __future__ import annotations

from dataclasses import dataclass

from pytest_fmu_mt.errors import MtError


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

    def check(self, name: str, found: float, what: str) -> None:
        """Refuse `what` (such as 'x.fmu: the number of entries') when `found` is past the limit `name`."""
        limit = getattr(self, name)
        if found > limit:
            raise MtError(f"{what} is {found:,.0f}, over the limit of {limit:,}; raise it with --mt-limit {name}=N")


DEFAULT_LIMITS = Limits()
