"""The outcome of a mutation set, and its breakdowns."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Literal

from pytest_fmu_mt.mutation.sampling import fewest_among_untried

# Only the first two count as generated. A mutant is "untried" when the budget ran out before it.
Fate = Literal["killed", "survived", "equivalent", "crashed", "refused", "untried"]
_UNEXERCISED = "no test exercises it; add one, or give model.yaml a reason under `not_mutated`"


@dataclass(frozen=True)
class Mutant:
    operator: str
    target: str  # the output, input or parameter
    fate: Fate
    test: str | None = None  # in the paper's set, where a mutant belongs to one test: "MR001-T1"
    killers: tuple[tuple[str, str], ...] = ()  # each MR, with the kind of relation in it, that kills it
    remedy: str = ""  # for a survivor: the kind of relation that would kill it
    exercised: bool = True  # false for a survivor that altered nothing in any test
    sampled: bool = False  # drawn at random, so that it stands for the untried ones


@dataclass
class Findings:
    """What the tests so far have shown of one mutant."""

    exercised: bool = False
    failure: Fate | None = None  # if a test got no valid trace with it
    killers: set[tuple[str, str]] = field(default_factory=set)

    def mutant(self, operator: str, target: str, remedy: str = "") -> Mutant:
        """A kill outranks a failure, and that survival. So a test less can only lower the score."""
        if self.killers:
            return Mutant(operator, target, "killed", None, tuple(sorted(self.killers)))
        if self.failure:
            return Mutant(operator, target, self.failure)
        remedy = remedy if self.exercised else _UNEXERCISED
        return Mutant(operator, target, "survived", remedy=remedy, exercised=self.exercised)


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
    def score(self) -> float | None:
        """Killed / generated, with the untried mutants faring as the sample did. None if nothing tells."""
        total, untried, sample = self.total, self.count("untried"), self._sample
        if not untried:
            return total.score
        if not sample.total.generated:
            return None
        weight = untried / len(sample.mutants)
        return (total.killed + weight * sample.total.killed) / (total.generated + weight * sample.total.generated)

    @property
    def interval(self) -> tuple[float, float] | None:
        """If some mutants are untried, where the score of all of them lies, with 95% confidence."""
        total, untried, sample = self.total, self.count("untried"), self._sample
        if not untried:
            return None
        kills, survivals = (
            fewest_among_untried(sample.count(fate), len(sample.mutants), untried) for fate in ("killed", "survived")
        )
        most = total.generated + untried
        return (total.killed + kills) / most, (total.killed + untried - survivals) / most

    @property
    def _sample(self) -> MutationSet:
        return MutationSet(self.name, tuple(mutant for mutant in self.mutants if mutant.sampled))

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
