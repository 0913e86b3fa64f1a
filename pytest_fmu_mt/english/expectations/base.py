"""What every way of making a relation shares."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any

from pytest_fmu_mt.english.levels import Pieces, quoted, seconds, tolerance
from pytest_fmu_mt.english.said import Features, Said
from pytest_fmu_mt.english.statements import Unclear
from pytest_fmu_mt.english.stimuli import Stimulus
from pytest_fmu_mt.relations.mr import Plain

STEADY = {"during": "steady"}


@dataclass
class Builder(ABC):
    features: Features
    stimulus: Stimulus
    causes: tuple[Said, ...]
    direction: float | None  # of the cause

    def build(self) -> Plain:
        said = self.features.said
        if said["from_start"] and said["says"] == "change":
            self.features.allow("from_start")
            self._shape_change("constant")
        relation = self._relation()
        self.features.finish()
        return {key: value for key, value in relation.items() if value is not None}

    @abstractmethod
    def _relation(self) -> Plain:
        """The relation, in which an option that is not given may be None."""

    @property
    def name(self) -> str:
        return quoted(self.features.variable.name)

    def _assume(self, text: str) -> None:
        self.stimulus.assumptions.append(text.format(self.features.variable.name))

    def _tolerance(self, *features: str) -> dict[str, Any]:
        amounts = [amount for name in ("tolerance", *features) for amount in self.features.take(name) or ()]
        if len(amounts) > 1:
            raise Unclear("it gives two tolerances")
        if not amounts and self.features.said["roughly"] and not self.features.said["proportional"]:
            raise Unclear("it hedges with a word such as 'approximately', and gives no tolerance")
        return {"tolerance": tolerance(amounts[0], self.features.variable) if amounts else None}

    def _settles(self, deadline: Pieces, to: object, options: Plain) -> Plain:
        self.features.allow("steady")
        return {"relation": "settles_within", "seconds": seconds(deadline), "to": to, **options}

    def _window(self) -> dict[str, Any]:
        return STEADY if self.features.take("steady") else {}

    def _shape_change(self, pattern: str) -> None:
        for name, change in self.stimulus.when.items():
            if self.stimulus.formulas.binder.interface.variables[name].causality == "input":
                change.setdefault("pattern", pattern)
