"""A Given-When-Then in plain words."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from pytest_fmu_mt.model.variables import Interface, Variable
from pytest_fmu_mt.relations.kinds import KINDS
from pytest_fmu_mt.relations.kinds.bands import amount
from pytest_fmu_mt.relations.measures import feature_unit
from pytest_fmu_mt.relations.mr import GLITCHES, SEQUENCE, Case, Expectation, Signal, Tolerance, Window
from pytest_fmu_mt.relations.signals import pattern_name

_MOST_TOLD_POINTS = 8
_WINDOWS = {
    "all": "throughout",
    "steady": "in the steady window",
    "after_change": "from the change on",
    "after_start": "from the first step on",
}


def unit_of(variable: Variable) -> str:
    return "" if variable.unit in (None, "1", "-") else variable.unit or ""


def value_words(value: Any, variable: Variable) -> str:
    if not isinstance(value, int | float):
        return str(getattr(value, "text", value))
    if variable.type == "boolean":
        return "true" if value else "false"
    item = next((name for name, number in variable.items.items() if number == value), None)
    return item or amount(value, unit_of(variable))


def signal_words(signal: Signal, variable: Variable) -> str:
    pattern = pattern_name(signal, variable)
    if signal.points and signal.interpolation == "hold" and len(signal.points) <= _MOST_TOLD_POINTS:
        first, *later = (f"{value_words(level, variable)} from {time:g} s" for time, level in signal.points)
        return f"{variable.name} is {', '.join([first.rpartition(' from ')[0], *later])}"
    if signal.points:
        return f"{variable.name} follows a table of {len(signal.points)} points"
    if pattern == SEQUENCE:
        return f"{variable.name} follows a generated sequence"
    if pattern == GLITCHES:
        level = "" if signal.to is None else f" to {value_words(signal.to, variable)}"
        return f"{variable.name} has glitches{level} of up to {signal.width or 0:g} s"
    verbs = {"constant": "is changed", "sine": "swings", "chirp": "swings", "noise": "varies at random"}
    parts = [variable.name, verbs.get(pattern, f"{pattern}s")]
    if signal.initial is not None:
        parts.append(f"from {value_words(signal.initial, variable)}")
    if signal.to is not None:
        parts.append(f"to {value_words(signal.to, variable)}")
    elif signal.by is not None:
        parts.append(f"by {amount(signal.by, unit_of(variable))}")
    elif signal.factor is not None:
        parts.append(f"by a factor of {signal.factor:g}")
    elif signal.direction:
        parts.append("up" if signal.direction == "increase" else "down")
    times = {"at": signal.at, "over": signal.over, "for": signal.width, "with a period of": signal.period}
    parts += [f"{word} {seconds:g} s" for word, seconds in times.items() if seconds is not None]
    if signal.frequencies:
        parts.append("from {:g} Hz to {:g} Hz".format(*signal.frequencies))
    if signal.hold:
        parts.append(f"every {signal.hold:g} s")
    return " ".join([*parts, "from the start"] if pattern == "constant" else parts)


def given_words(case: Case, interface: Interface) -> tuple[str, ...]:
    return tuple(
        signal_words(value, interface.variables[name])
        if isinstance(value, Signal)
        else f"{name} = {value_words(value, interface.variables[name])}"
        for name, value in case.given.items()
    )


def when_words(case: Case, interface: Interface) -> tuple[str, ...]:
    return tuple(signal_words(signal, interface.variables[name]) for name, signal in case.when.items())


def expectation_words(expectation: Expectation, interface: Interface) -> str:
    kind, variable = KINDS[expectation.kind], interface.variables[expectation.output]
    options = dict(expectation.options)
    if kind.default_tolerance:
        options.setdefault("tolerance", Tolerance(relative=kind.default_tolerance))
    texts = {key: _option_words(value, kind.options[key].type, variable) for key, value in options.items()}
    if "feature" in options and "tolerance" in options:
        unit = feature_unit(options["feature"], unit_of(variable))
        texts["tolerance"] = _option_words(options["tolerance"], "tolerance", replace(variable, unit=unit))
    return f"{expectation.output} {kind.words(texts | {'output': expectation.output})}"


def _option_words(value: Any, option_type: str, variable: Variable) -> str:
    if isinstance(value, Tolerance):
        absolute, relative = amount(value.absolute, unit_of(variable)), f"{value.relative * 100:g}%"
        if value.absolute and value.relative:
            return f"the larger of {absolute} and {relative}"
        return relative if value.relative else absolute
    if isinstance(value, Window):
        until = "on" if value.end is None else f"to {value.end:g} s"
        return _WINDOWS[value.name] if value.name else f"from {value.start or 0:g} s {until}"
    if option_type in ("duration", "time") and isinstance(value, int | float):
        return f"{value:g} s"
    if option_type == "frequency":
        return f"{value:.4g} Hz"
    if option_type in ("number", "count", "feature_limit", "input_level"):
        return f"{value:g}"
    if option_type.endswith("difference") and isinstance(value, int | float):
        return amount(value, unit_of(variable))
    return value_words(value, variable)
