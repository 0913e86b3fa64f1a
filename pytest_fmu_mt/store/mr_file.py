"""Reads a relation, from a file or from plain dicts, and checks it against the FMU."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import get_args

from pytest_fmu_mt.errors import Problem, suggest
from pytest_fmu_mt.limits import DEFAULT_LIMITS, Limits
from pytest_fmu_mt.model.variables import Interface, Variable
from pytest_fmu_mt.relations.expressions import Expression
from pytest_fmu_mt.relations.mr import Case, MetamorphicRelation, Plain, Simulation, Status
from pytest_fmu_mt.store.parsing import values, yaml_tree
from pytest_fmu_mt.store.parsing.cases import PART_KEYS, CaseMaker, Parts, by_variable, read_parts
from pytest_fmu_mt.store.parsing.consistency import Conditions
from pytest_fmu_mt.store.parsing.nodes import Node, Problems, Reader, keyed, read_each, shown
from pytest_fmu_mt.store.parsing.scope import Scope
from pytest_fmu_mt.store.parsing.values import Range

_NO_DEFAULTS = Simulation()


def _identifier(node: Node) -> str:
    text = node.text()
    if re.search(r"[/\\\x00-\x1f]|::", text):
        raise node.error(f"{shown(text)} becomes part of a test's name, so it cannot hold / \\ :: or a line break")
    return text


def _requirement_ids(node: Node) -> tuple[str, ...]:
    ids = values.texts(node)
    if isinstance(node.value, str):
        ids = tuple(re.findall(r"[^,;\s](?:[^,;]*[^,;\s])?", node.value))
    return tuple(dict.fromkeys(ids))


_HEADER: dict[str, Reader] = {
    "id": _identifier,
    "scenario": Node.text,
    "requirements": _requirement_ids,
    "category": values.optional_text,
    "status": lambda node: "draft" if node.is_empty else values.choice(node, get_args(Status)),
    "quotes": values.text_mapping,
    "assumptions": values.texts,
    "feedback": values.optional_text,
    "flags": values.texts,
    "origin": values.text_mapping,
}
RELATION_KEYS = ("version", *_HEADER, "ranges", "assume", *PART_KEYS, "tests")
TEST_KEYS = ("id", *PART_KEYS)
REQUIRED_KEYS = ("version", "id", "scenario", "when", "then")


def read_relation(
    source: Path | Plain, interface: Interface, defaults: Simulation = _NO_DEFAULTS, limits: Limits = DEFAULT_LIMITS
) -> MetamorphicRelation:
    """Raises an InputError with every problem found. A rejected relation is returned as far as it still fits."""
    problems = Problems()
    path = source if isinstance(source, Path) else None
    root = yaml_tree.load(source, limits, problems)
    if root.is_empty:
        raise root.error(f"is empty; a relation needs {', '.join(REQUIRED_KEYS)}")
    values.refuse_newer(root)
    keys = keyed(root, RELATION_KEYS, problems, REQUIRED_KEYS if path else REQUIRED_KEYS[1:])
    read_each(keys, {"version": values.count}, problems)
    header = read_each(keys, _HEADER, problems)
    # Which of two `status` lines holds is unknown, so such a file never counts as rejected.
    rejected = header.get("status") == "rejected" and not any("status" in p.message for p in problems.found)

    scope = Scope(interface, limits, path.parent if path else Path())
    conditions = _conditions(keys, scope, problems)
    template, tests = _cases(header.get("id", ""), root, keys, CaseMaker(scope, defaults, problems, conditions))
    problems.found += _uncited((template, *tests), header.get("requirements", ()))
    if not (rejected and "id" in header):
        problems.raise_any()
    header.setdefault("scenario", "")
    return MetamorphicRelation(
        **header, template=template, tests=tests, ranges=conditions.ranges, assume=conditions.assume, path=path
    )


def read_case(
    given: Plain,
    when: Plain,
    then: Plain | None,
    simulation: Plain | None,
    interface: Interface,
    defaults: Simulation = _NO_DEFAULTS,
    limits: Limits = DEFAULT_LIMITS,
) -> Case:
    """One Given-When-Then outside any relation. Each part may be empty."""
    problems = Problems()
    root = yaml_tree.load({"given": given, "when": when, "then": then, "simulation": simulation}, limits, problems)
    scope = Scope(interface, limits)
    parts = read_parts(root, keyed(root, PART_KEYS, problems), scope, problems)
    case = CaseMaker(scope, defaults, problems).make("", parts)
    problems.raise_any()
    return case


def _uncited(cases: Iterable[Case], cited: Sequence[str]) -> list[Problem]:
    named = {(expectation.requirement, expectation.place): None for case in cases for expectation in case.then}
    return [
        Problem(f"requirement: '{name}' is not listed under `requirements`{suggest(name, cited)}", place)
        for name, place in named
        if name and name not in cited
    ]


def _conditions(keys: Mapping[str, Node], scope: Scope, problems: Problems) -> Conditions:
    ranges = by_variable(keys.get("ranges"), scope, problems, _reachable_range)
    assume: list[Expression] = []
    for node in keys["assume"].items() if "assume" in keys else ():
        with problems:
            condition = scope.condition(node)
            scope.check_known_beforehand(node, condition)
            assume.append(condition)
    return Conditions(ranges, tuple(assume))


def _reachable_range(node: Node, variable: Variable) -> Range:
    bounds = values.bounds(node, variable)
    values.check_overlap(node, bounds, variable)
    return bounds


def _cases(name: str, root: Node, keys: Mapping[str, Node], maker: CaseMaker) -> tuple[Case, tuple[Case, ...]]:
    problems = maker.problems
    for key, purpose in (("when", "what differs in the follow-up"), ("then", "what is expected of an output")):
        if key in keys and keys[key].is_empty:
            problems.add(keys[key], f"is empty; say {purpose}")
    general = read_parts(root, keys, maker.scope, problems)
    listed = keys["tests"].items() if "tests" in keys else []
    template = maker.make(name, general, complete=not listed, explicit=False)
    tests = []
    seen: dict[str, Node] = {}
    for number, node in enumerate(listed, 1):
        with problems:
            test = _test(node, f"T{number}", general, maker)
            first = seen.setdefault(test.id.casefold(), node)
            if first is not node:
                raise node.error(f"the id {shown(test.id)} is already used at {first.place}")
            tests.append(test)
    return template, tuple(tests)


def _test(node: Node, default_id: str, general: Parts, maker: CaseMaker) -> Case:
    if not node.is_mapping:
        raise node.error("expected a test, such as {id: T1, when: {...}}")
    before = len(maker.problems)
    keys = keyed(node, TEST_KEYS, maker.problems)
    keys_known = len(maker.problems) == before
    test_id = read_each(keys, {"id": _identifier}, maker.problems).get("id", default_id)
    parts = read_parts(node, keys, maker.scope, maker.problems)
    return maker.make(test_id, parts.over(general), complete=keys_known)
