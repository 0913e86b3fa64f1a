"""The outcome of a mutation set, and its breakdowns."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Literal

# A mutant that "crashed" the FMU, was "refused" by it, or is "equivalent" is not counted as generated.
Fate = Literal["killed", "survived", "equivalent", "crashed", "refused"]


@dataclass(frozen=True)
class Mutant:
    operator: str
    target: str  # the output, input or parameter
    fate: Fate
    test: str | None = None  # in the paper's set, where a mutant belongs to one test: "MR001-T1"
    killers: tuple[tuple[str, str], ...] = ()  # each MR, with the kind of relation in it, that kills it
    remedy: str = ""  # for a survivor: the kind of relation that would kill it


@dataclass
class Findings:
    """What the tests so far have shown of one mutant."""

    visible: bool = False
    killers: set[tuple[str, str]] = field(default_factory=set)

    def mutant(self, operator: str, target: str, remedy: str = "") -> Mutant:
        fate: Fate = "killed" if self.killers else "survived" if self.visible else "equivalent"
        return Mutant(operator, target, fate, None, tuple(sorted(self.killers)), remedy if fate == "survived" else "")


@dataclass(frozen=True)
class Tally:
    generated: int
    killed: int

    @property
    def score(self) -> float | None:
        return self.killed / self.generated if self.generated else None


@dataclass(frozen=True)
class MutationSet:
    name: str
    mutants: tuple[Mutant, ...]
    mrs: tuple[str, ...] = ()  # those with a passing test, which took part

    def count(self, fate: Fate) -> int:
        return sum(mutant.fate == fate for mutant in self.mutants)

    @property
    def per_test(self) -> bool:
        """Whether each mutant belongs to one test, and is not a fault of the model."""
        return any(mutant.test for mutant in self.mutants)

    @property
    def has_remedies(self) -> bool:
        return any(mutant.remedy for mutant in self.mutants)

    @property
    def total(self) -> Tally:
        return Tally(self.count("killed") + self.count("survived"), self.count("killed"))

    @property
    def survivors(self) -> list[Mutant]:
        return [mutant for mutant in self.mutants if mutant.fate == "survived"]

    @property
    def by_operator(self) -> dict[str, Tally]:
        return self._tally(lambda mutant: mutant.operator)

    @property
    def by_target(self) -> dict[str, Tally]:
        return self._tally(lambda mutant: mutant.target)

    @property
    def kills_by_kind(self) -> dict[str, int]:
        return self._kills(lambda mutant: {kind for _, kind in mutant.killers})

    @property
    def kills_by_mr(self) -> dict[str, int]:
        return dict.fromkeys(self.mrs, 0) | self._kills(lambda mutant: {mr for mr, _ in mutant.killers})

    @property
    def mrs_without_own_kill(self) -> list[str]:
        """The MRs whose every kill another MR also makes."""
        killers = ({mr for mr, _ in mutant.killers} for mutant in self.mutants)
        alone = {mr for group in killers if len(group) == 1 for mr in group}
        return [mr for mr in self.mrs if mr not in alone]

    def _tally(self, key: Callable[[Mutant], str]) -> dict[str, Tally]:
        groups: dict[str, list[bool]] = {}
        for mutant in self.mutants:
            if mutant.fate in ("killed", "survived"):
                groups.setdefault(key(mutant), []).append(mutant.fate == "killed")
        return {name: Tally(len(fates), sum(fates)) for name, fates in groups.items()}

    def _kills(self, keys: Callable[[Mutant], Iterable[str]]) -> dict[str, int]:
        counts: dict[str, int] = {}
        for mutant in self.mutants:
            for key in keys(mutant):
                counts[key] = counts.get(key, 0) + 1
        return dict(sorted(counts.items()))
