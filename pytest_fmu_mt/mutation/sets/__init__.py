"""Every mutation set: one function from the passing tests to mutants. Importing a module here registers its set."""

from __future__ import annotations

import importlib
import pkgutil
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pytest_fmu_mt.mutation.scores import Mutant, MutationSet
from pytest_fmu_mt.mutation.subjects import Trial

Mutate = Callable[[Trial], list[Mutant]]


@dataclass(frozen=True)
class Recipe:
    name: str
    mutate: Mutate
    position: int  # in the reports
    simulated: bool = False  # all its mutants cost runs, so only --mt-mutation=all scores it


_RECIPES: list[Recipe] = []


def mutation_set(name: str, position: int, *, simulated: bool = False) -> Callable[[Mutate], Mutate]:
    """Register the decorated function as a mutation set."""

    def register(mutate: Mutate) -> Mutate:
        _RECIPES.append(Recipe(name, mutate, position, simulated))
        return mutate

    return register


def recipes(simulate: bool = True) -> list[Recipe]:
    return sorted((each for each in _RECIPES if simulate or not each.simulated), key=lambda each: each.position)


def score_sets(trial: Trial, mrs: Sequence[str]) -> dict[str, MutationSet]:
    """Make and judge the mutants of each set. `mrs` are the MRs that the trial's tests belong to."""
    trial.progress("recorded traces")
    return {
        each.name: MutationSet(each.name, tuple(each.mutate(trial)), tuple(mrs)) for each in recipes(trial.simulate)
    }


for _module in pkgutil.iter_modules(__path__):
    importlib.import_module(f"{__name__}.{_module.name}")
