"""Every mutation set: one function from the passing tests to mutants. Importing a module here registers its set."""

from __future__ import annotations

import importlib
import pkgutil
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from pytest_fmu_mt.mutation.plan_faults import PlanFault
from pytest_fmu_mt.mutation.scores import Mutant, MutationSet
from pytest_fmu_mt.mutation.subjects import Trial

# A set judges what it can on the recorded traces, and leaves the faults that need runs to `score_sets`.
Mutate = Callable[[Trial], Sequence[Mutant | PlanFault]]


@dataclass(frozen=True)
class Recipe:
    name: str
    mutate: Mutate
    position: int  # in the reports
    simulated: bool = False  # all its mutants cost runs, so only --mt-mutation=all scores it
    fits: Callable[[Trial], bool] = lambda _: True  # whether the model has such a set at all


_RECIPES: list[Recipe] = []


def mutation_set(
    name: str, position: int, *, simulated: bool = False, fits: Callable[[Trial], bool] = lambda _: True
) -> Callable[[Mutate], Mutate]:
    """Register the decorated function as a mutation set."""

    def register(mutate: Mutate) -> Mutate:
        _RECIPES.append(Recipe(name, mutate, position, simulated, fits))
        return mutate

    return register


def recipes(simulate: bool = True) -> list[Recipe]:
    return sorted((each for each in _RECIPES if simulate or not each.simulated), key=lambda each: each.position)


def score_sets(trial: Trial, mrs: Sequence[str]) -> dict[str, MutationSet]:
    """Make and judge the mutants of each set. `mrs` are the MRs that the trial's tests belong to."""
    trial.progress("recorded traces")
    fitting = [each for each in recipes(trial.simulate) if each.fits(trial)]
    made = {each.name: each.mutate(trial) if trial.subjects() else () for each in fitting}
    sample: set[PlanFault] = set()
    if faults := [each for found in made.values() for each in found if isinstance(each, PlanFault)]:
        from pytest_fmu_mt.mutation.simulated import simulate_faults

        sample = simulate_faults(faults, trial)

    def decided(each: Mutant | PlanFault) -> Mutant:
        return replace(each.mutant(), sampled=each in sample) if isinstance(each, PlanFault) else each

    return {name: MutationSet(name, tuple(map(decided, found)), tuple(mrs)) for name, found in made.items()}


for _module in pkgutil.iter_modules(__path__):
    importlib.import_module(f"{__name__}.{_module.name}")
