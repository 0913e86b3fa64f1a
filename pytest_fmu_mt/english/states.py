"""The values that words such as "on" and "closed" stand for."""

from __future__ import annotations

import re

from pytest_fmu_mt.english.binding import Binder, is_set
from pytest_fmu_mt.english.said import Features
from pytest_fmu_mt.english.statements import Unclear
from pytest_fmu_mt.english.stems import stem
from pytest_fmu_mt.english.vocabulary import stems, vocabulary

_LEGEND = re.compile(r"\b(0|1|true|false) ?[=:] ?([a-z]+)", re.IGNORECASE)  # "0 = open, 1 = closed"


def state_level(features: Features, binder: Binder) -> float | str:
    """The value that "on", "closed" or a bare Boolean stands for."""
    variable, state, sign = features.variable, features.take("state"), features.take("sign")
    if variable.type != "boolean":
        if state == "open" and (sign < 0 or features.said["fully"]):
            return "min" if sign < 0 else "max"
        can_stop = binder.profiles[variable.name].core & set(stems("flow speed current power duty")) and not is_set(
            variable
        )
        if state == "on" and sign < 0 and (variable.minimum == 0 or can_stop):
            return 0.0
        raise Unclear(f"it gives no value for {variable.name}")
    return float(sign > 0) if state is None and sign else _truth(features, state, sign)


def _truth(features: Features, state: str | None, sign: float) -> float:
    variable = features.variable
    said = {word for mention in features.said["names"] or () for word in mention.words}
    described = f"{variable.description} {variable.spec_name or ''}"
    own = stems(re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", variable.name) + " " + described)
    legend = {stem(word): value.casefold() in ("1", "true") for value, word in _LEGEND.findall(described)}
    if state == "open" and (listed := legend.keys() & stems("open closed")):
        return float(legend[min(listed)] == ((sign > 0) == (min(listed) == "open")))
    if listed := legend.keys() & said:
        return float(legend[min(listed)] == ((sign or 1) > 0))
    if state == "open":
        meaning = next((word for word in own if word in stems("open closed")), None)
        if meaning is None:
            raise Unclear(f"it is not known whether {variable.name} is true when open or when closed")
        return float((sign > 0) == (meaning == "open"))
    first = next((word for word in own if word in vocabulary().switched_off | {"on", "enabl"}), None)
    inverted = state == "on" and first in vocabulary().switched_off and bool(said) and first not in said
    return float(((sign or 1) > 0) != inverted)
