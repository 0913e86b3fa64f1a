"""From what a sentence says of an output to a relation under `then`."""

from __future__ import annotations

from pytest_fmu_mt.english.expectations.base import Builder
from pytest_fmu_mt.english.expectations.each_run import Level, Limit
from pytest_fmu_mt.english.expectations.measures import Feature
from pytest_fmu_mt.english.expectations.reactions import Reaction
from pytest_fmu_mt.english.said import Features, Said
from pytest_fmu_mt.english.stimuli import Stimulus
from pytest_fmu_mt.relations.mr import Plain


def expect(effect: Said, stimulus: Stimulus, causes: tuple[Said, ...], direction: float | None) -> Plain:
    """Raises Unclear unless the relation expresses all that is said. `direction` is the cause's."""
    if effect["either_way"]:
        effect = effect.but(either_way=None, feature="magnitude" if effect["says"] == "limit" else effect["feature"])
    if effect["only"]:  # what is disturbed only for a while is the same in the end
        lasting = {} if effect["sign"] else {"says": "same", "steady": True, "transient": None}
        effect = effect.but(only=None, **lasting)
    return _kind_of(effect, bool(causes))(Features(effect), stimulus, causes, direction).build()


def _kind_of(effect: Said, has_cause: bool) -> type[Builder]:
    if effect["feature"] or (effect["says"] == "limit" and effect["unsigned"]):
        return Feature
    if effect["says"] in ("equal", "settle", "state") or effect["to"] or _is_position(effect, has_cause):
        return Level
    return Limit if effect["says"] == "limit" else Reaction


def _is_position(effect: Said, has_cause: bool) -> bool:
    """Whether "open" or "closed" is a state rather than a movement."""
    if effect.variable.type == "boolean":
        return effect["says"] == "change" and bool(effect["state"])
    return effect["state"] == "open" and not has_cause and not effect["further"]
