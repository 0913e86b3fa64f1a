"""Carrying the counts of simulations from another process to the one that reports, as plain values."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import astuple

from pytest_fmu_mt.campaign.project import Project
from pytest_fmu_mt.engine.meter import Cost, Phase

PlainCost = tuple[int, str, tuple[int, ...]]  # the project's index, the phase, and the counts


def plain_costs(projects: Sequence[Project]) -> list[PlainCost]:
    return [(p.index, phase.value, astuple(cost)) for p in projects for phase, cost in p.meter.costs.items()]


def add_costs(projects: Sequence[Project], costs: Iterable[PlainCost]) -> None:
    for index, phase, counts in costs:
        projects[index].meter.add(Phase(phase), Cost(*counts))
