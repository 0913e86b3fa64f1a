"""The inside of a system of several FMUs: what it is made of, and how the parts are wired."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class Block:
    """An element of a level: an FMU, or a system of its own."""

    name: str
    source: str = ""  # the FMU, as the SSD names it; empty for a system
    sha256: str = ""


@dataclass(frozen=True)
class Terminal:
    block: str  # empty for a connector of the level itself
    connector: str

    def __str__(self) -> str:
        return f"{self.block}.{self.connector}" if self.block else self.connector


@dataclass(frozen=True)
class Connection:
    """A connection as the SSD draws it, in the direction of the signal."""

    source: Terminal
    target: Terminal
    conversion: str = ""  # in words


@dataclass(frozen=True)
class Level:
    """The system, or one that is nested in it."""

    name: str  # its dotted path; empty for the whole
    blocks: tuple[Block, ...]
    connections: tuple[Connection, ...]


@dataclass(frozen=True)
class Wire:
    """The whole way to a component's input, through any levels. Both ends are names of the system's variables."""

    source: str
    target: str

    def __str__(self) -> str:
        return f"{self.source} -> {self.target}"


@dataclass(frozen=True)
class Structure:
    levels: tuple[Level, ...]  # the whole comes first
    wires: tuple[Wire, ...]

    @property
    def components(self) -> set[tuple[str, str]]:
        """The dotted name and the hash of each FMU."""
        blocks = ((level.name, block) for level in self.levels for block in level.blocks if block.source)
        return {(f"{level}.{block.name}" if level else block.name, block.sha256) for level, block in blocks}


@dataclass(frozen=True)
class WiringFault:
    """What arrives at the input `target` in place of the right signal."""

    target: str
    is_cut: bool = False  # it rests at its start value
    gets_signal_of: str | None = None  # another wire's target
    delay: float = 0.0  # in seconds
    gain: float = 1.0
    pivot: float = 0.0  # the value that the gain leaves as it is
