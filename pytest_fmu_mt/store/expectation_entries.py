"""The entries of `then`, read by the option types that each kind of relation declares."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from pytest_fmu_mt.model.variables import Variable
from pytest_fmu_mt.relations.expressions.checking import Purpose
from pytest_fmu_mt.relations.expressions.program import Expression, Load
from pytest_fmu_mt.relations.kinds import KINDS
from pytest_fmu_mt.relations.kinds.registry import Kind, Option
from pytest_fmu_mt.relations.measures import FEATURES
from pytest_fmu_mt.relations.mr import Expectation, Tolerance, Window
from pytest_fmu_mt.store import keys, leaves, signal_tables
from pytest_fmu_mt.store.feature_amounts import feature_amount, is_decibels
from pytest_fmu_mt.store.nodes import Node, NodeReader, Problems, fold, hint, keyed, match, read_all, read_fields, shown
from pytest_fmu_mt.store.scope import Scope


def read_expectations(node: Node, scope: Scope) -> tuple[Expectation, ...]:
    """The expectations on the variable that the node's key names."""
    output = scope.variable(node)
    if output.type == "string":
        raise node.error("this variable holds text, and relations compare numbers")
    if scope.base(output).causality == "input":
        raise node.error("this is an input, which the test sets; 'then' is for what the model computes")
    if node.is_empty:
        raise node.error("expected a relation, such as eventually_increases, found nothing")
    return tuple(read_all(node.items(), lambda item: _expectation(item, output, scope)))


def _expectation(node: Node, output: Variable, scope: Scope) -> Expectation:
    kind, options_node = _kind_and_options(node)
    readers: dict[str, NodeReader] = {name: partial(_option, one, output, scope) for name, one in kind.options.items()}
    if "feature" in kind.options:
        readers |= _feature_readers(keyed(options_node, readers, Problems()), kind, output, scope)
    required = [name for name, option in kind.options.items() if option.required]
    options = read_fields(options_node, readers | {"requirement": Node.text}, required, leaves.BOUND_SYNONYMS)
    requirement = options.pop("requirement", None)
    if kind.reads_a_log:
        nodes = keyed(options_node, readers, Problems())
        options["file"] = signal_tables.read_log(nodes, output, scope, replayed=False)
    if kind.validate and (fault := kind.validate(options)):
        raise node.error(fault)
    percentages = _misleading_percentages(keyed(options_node, readers, Problems()), options, output)
    warnings = (*percentages, *_doubtful_units(node, options))
    return Expectation(output.name, kind.name, options, node.place, requirement, warnings)


def _doubtful_units(node: Node, options: Mapping[str, Any]) -> Iterator[str]:
    for value in options.values():
        if not isinstance(value, Expression):
            continue
        yield from (f"{node.place}: in {shown(value.text)}, {doubt}" for doubt in value.doubts)
        if value.mixed_units:
            one, other = value.mixed_units
            yield (
                f"{node.place}: with {shown(value.text)}, values in {one} and {other} meet as bare numbers; "
                f"to have them converted, add `+ 0 {other}` to the one in {other}"
            )


def _misleading_percentages(nodes: Mapping[str, Node], options: Mapping[str, Any], output: Variable) -> Iterator[str]:
    """Warn of a size in % that is a plain number to the output, though it reads like a share of something."""
    ends = output.minimum, output.maximum
    if leaves.is_percent(output.unit) or output.unit == "1" or all(end is not None and abs(end) <= 1 for end in ends):
        return
    feature = options.get("feature")
    in_outputs_unit = feature and FEATURES[feature].unit == "{}" and (output.unit or FEATURES[feature].never_negative)
    remedy = "overshoot_ratio" if feature == "overshoot" else "compare with a `factor`"
    for key in ("min", "max") if in_outputs_unit else ("by",):
        if (node := nodes.get(key)) and leaves.is_quantity(node) and leaves.is_percent(leaves.quantity(node)[1]):
            size = leaves.with_unit(leaves.number(node), output)
            yield f"{node.place}: `{key}: {node.text()}` is {size} of {output.name}, not a share; for one, use {remedy}"


def _input_level(node: Node, scope: Scope) -> float:
    unit = scope.changed[0].unit if len({variable.unit for variable in scope.changed}) == 1 else None
    if not unit or (leaves.is_percent(leaves.quantity(node)[1]) and not leaves.is_percent(unit)):
        return leaves.number(node)
    return leaves.amount(node, scope.changed[0])


def _kind_and_options(node: Node) -> tuple[Kind, Node]:
    """Take apart `kind`, `{relation: kind, ...}` or `{kind: {...}}`."""
    if not isinstance(node.value, dict):
        return _kind(node.text("a relation"), node), replace(node, value={})
    entries = node.value
    key = next((key for key in entries if fold(key) == "relation"), None)
    if key is not None:
        rest = {name: child for name, child in entries.items() if name != key}
        return _kind(entries[key].text("a relation"), entries[key]), replace(node, value=rest)
    if len(entries) != 1:
        raise node.error("the key 'relation' is missing; several relations on one output go in a list")
    ((name, options),) = entries.items()
    return _kind(name, node), options


def _kind(word: str, node: Node) -> Kind:
    aliases = {alias: kind.name for kind in KINDS.values() for alias in kind.aliases}
    name = match(word, KINDS, aliases) or match(fold(word).removesuffix("than"), KINDS, aliases)
    if name is None:
        raise node.error(f"unknown relation {shown(word)}{hint(word, KINDS)}")
    return KINDS[name]


def _option(option: Option, output: Variable, scope: Scope, node: Node) -> Any:
    readers: dict[str, Callable[[], Any]] = {
        "duration": lambda: leaves.seconds(node),
        "time": lambda: scope.seconds(node),
        "level": lambda: scope.value_or_expression(node, output),
        "difference": lambda: leaves.difference(node, output),
        "signed_difference": lambda: scope.value_or_expression(node, output, difference=True),
        "number": lambda: leaves.number(node),
        "input_level": lambda: _input_level(node, scope),
        "frequency": lambda: leaves.frequency(node),
        "variable": lambda: _variable(node, output, scope),
        "feature_limit": lambda: leaves.quantity(node)[0],  # of a feature that is itself at fault
        "count": lambda: leaves.count(node),
        "tolerance": lambda: _tolerance(node, partial(leaves.difference, variable=output)),
        "expression": lambda: scope.in_unit_of(scope.expression(node, Purpose(output)), output),
        "condition": lambda: scope.condition(node),
        "window": lambda: _window(node),
        "text": node.text,
        "choice": lambda: leaves.choice(node, option.choices),
    }
    return readers[option.type]()


def _variable(node: Node, output: Variable, scope: Scope) -> Expression:
    name = scope.base(scope.variable(replace(node, key=node.text("a variable")))).name
    if scope.interface.variables[name].type == "string" or name == scope.base(output).name:
        raise node.error(f"expected a number that drives {output.name}, found {name}")
    return scope.in_unit_of(Expression(name, (Load(name, "own"),), False), output, difference=True)


def _feature_readers(nodes: Mapping[str, Node], kind: Kind, output: Variable, scope: Scope) -> dict[str, NodeReader]:
    """The readers of the options that are in the feature's unit."""
    texts = {key: node.value.strip() for key, node in nodes.items() if isinstance(node.value, str)}
    feature = match(texts.get("feature", ""), kind.options["feature"].choices)
    if feature is None:
        return {}
    source = scope.interface.variables.get(texts.get("input", ""))
    size = partial(feature_amount, feature=feature, output=output, source=source)

    def difference(node: Node) -> float:
        if FEATURES[feature].unit == "{}":
            return leaves.difference(node, output)
        return leaves.not_negative(node, size(node, difference=True))

    def tolerance(node: Node) -> Tolerance:
        if feature == "gain" and not node.is_mapping and is_decibels(_unsigned(node)):
            return Tolerance(relative=leaves.not_negative(node, size(_unsigned(node), difference=True) - 1))
        return _tolerance(node, difference)

    readers: dict[str, NodeReader] = dict.fromkeys(("min", "max"), partial(size, difference=False))
    return {key: reader for key, reader in (readers | {"tolerance": tolerance}).items() if key in kind.options}


def _tolerance(node: Node, difference: Callable[[Node], float]) -> Tolerance:
    if isinstance(node.value, dict) and node.value:
        readers = {"absolute": lambda part: difference(_unsigned(part)), "relative": _share}
        return Tolerance(**keys.read_whole(node, keys.TOLERANCE, **readers))
    node = _unsigned(node)
    if leaves.is_percent(leaves.quantity(node)[1]):
        return Tolerance(relative=_share(node))
    return Tolerance(absolute=difference(node))


def _unsigned(node: Node) -> Node:
    text = node.text("a tolerance, such as 0.5 or 2%")
    return replace(node, value=text.removeprefix("±").removeprefix("+/-").removeprefix("+-"))


def _share(node: Node) -> float:
    node = _unsigned(node)
    share = leaves.not_negative(node, leaves.number(node))
    if share >= 1 and leaves.quantity(node)[1] is None:
        raise node.error(f"{share:g} would be {100 * share:g}%; write {share:g}% or {100 * share:g}%")
    return share


def _window(node: Node) -> Window:
    if node.is_mapping:
        times = keys.read_whole(node, keys.WINDOW)
        start, end = times.get("from"), times.get("to")
    elif isinstance(node.value, list):
        start, end = leaves.ends(node, "[from, to]", lambda time: None if time.is_empty else leaves.seconds(time))
    else:
        name: Any = leaves.choice(node, keys.WINDOW_NAMES, {"steady_state": "steady"})
        return Window(name)
    if start is None and end is None:
        raise node.error("a window needs a start or an end")
    if end is not None and end <= (start or 0):
        raise node.error(f"the window is empty: it runs from {start or 0:g} s to {end:g} s")
    return Window(None, start, end)
