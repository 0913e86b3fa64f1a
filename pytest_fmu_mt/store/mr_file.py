"""Reads an MR, from a file or from plain dicts, and checks it against the FMU."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from pytest_fmu_mt.errors import Problem, suggest
from pytest_fmu_mt.limits import DEFAULT_LIMITS, Limits
from pytest_fmu_mt.model.variables import Interface, Variable
from pytest_fmu_mt.relations.expressions import Expression
from pytest_fmu_mt.relations.mr import Case, MetamorphicRelation, Plain, Simulation
from pytest_fmu_mt.store import keys, leaves, yaml_tree
from pytest_fmu_mt.store.array_patterns import each_element
from pytest_fmu_mt.store.consistency import Conditions
from pytest_fmu_mt.store.leaves import Bounds
from pytest_fmu_mt.store.nodes import Node, Problems, shown
from pytest_fmu_mt.store.parts import CaseMaker, Parts, by_variable, read_parts
from pytest_fmu_mt.store.samples import Sample, basis_of
from pytest_fmu_mt.store.scope import Scope

_NO_DEFAULTS = Simulation()


def read_mr(
    source: Path | Plain,
    interface: Interface,
    defaults: Simulation = _NO_DEFAULTS,
    limits: Limits = DEFAULT_LIMITS,
    samples: Mapping[str, Sample] | None = None,
) -> MetamorphicRelation:
    """Raises an InputError with every problem found. A rejected MR is returned as far as it still fits.

    One that lists no tests gets those of `samples`, if they were made for what it now says and are still valid.
    """
    problems = Problems()
    path = source if isinstance(source, Path) else None
    root = yaml_tree.load(source, limits, problems)
    if root.is_empty:
        raise root.error(f"is empty; a relation needs {', '.join(keys.MR_REQUIRED)}")
    leaves.refuse_newer(root)
    nodes = keys.find(root, keys.MR, problems, [key for key in keys.MR_REQUIRED if path or key != "version"])
    keys_known = not problems  # else `when` may only be misspelt
    header = keys.read(nodes, keys.MR, problems)
    header.pop("version", None)
    # Which of two `status` lines holds is unknown, so such a file never counts as rejected.
    rejected = header.get("status") == "rejected" and "status" not in problems.doubted

    scope = Scope(interface, limits, path.parent if path else Path())
    beyond = _beyond_declared(nodes, scope, problems)
    scope = replace(scope, interface=interface.beyond_declared(beyond))
    conditions = _conditions(nodes, scope, problems)
    maker = CaseMaker(scope, defaults, problems, conditions, single_run="when" not in nodes and keys_known)
    name = header.get("id", "")
    sampled = _sampled_cases(name, root, nodes, maker, (samples or {}).get(name))
    template, tests = sampled or _cases(name, root, nodes, maker)
    if beyond:
        template = replace(template, beyond_declared=beyond)
        tests = tuple(replace(test, beyond_declared=beyond) for test in tests)
    problems.found += _uncited((template, *tests), header.get("requirements", ()))
    if not (rejected and "id" in header):
        problems.raise_any()
    header.setdefault("scenario", "")
    return MetamorphicRelation(
        **header,
        template=template,
        tests=tests,
        ranges=conditions.ranges,
        assume=conditions.assume,
        path=path,
        has_samples=sampled is not None,
    )


def read_case(
    given: Plain,
    when: Plain | None,
    then: Plain | None,
    simulation: Plain | None,
    interface: Interface,
    defaults: Simulation = _NO_DEFAULTS,
    limits: Limits = DEFAULT_LIMITS,
) -> Case:
    """One Given-When-Then outside any MR. Each part may be empty; with no `when` at all it has one run."""
    problems = Problems()
    root = yaml_tree.load({"given": given, "when": when, "then": then, "simulation": simulation}, limits, problems)
    scope = Scope(interface, limits)
    parts = read_parts(root, keys.find(root, keys.TEST, problems), scope, problems)
    case = CaseMaker(scope, defaults, problems, single_run=when is None).make("", parts)
    problems.raise_any()
    return case


def _uncited(cases: Iterable[Case], cited: Sequence[str]) -> list[Problem]:
    named = {(expectation.requirement, expectation.place): None for case in cases for expectation in case.then}
    return [
        Problem(f"requirement: '{name}' is not listed under `requirements`{suggest(name, cited)}", place)
        for name, place in named
        if name and name not in cited
    ]


def _beyond_declared(nodes: Mapping[str, Node], scope: Scope, problems: Problems) -> tuple[str, ...]:
    names = []
    for node in nodes["beyond_declared"].items() if "beyond_declared" in nodes else ():
        with problems:
            names.append(scope.settable(replace(node, key=node.text("a variable's name"))).name)
    return tuple(names)


def _conditions(nodes: Mapping[str, Node], scope: Scope, problems: Problems) -> Conditions:
    ranges = by_variable(nodes.get("ranges"), scope, problems, _reachable_range)
    assume: list[Expression] = []
    for node in nodes["assume"].items() if "assume" in nodes else ():
        with problems:
            for element in each_element(node, scope):
                condition = scope.condition(element)
                scope.check_known_beforehand(element, condition)
                assume.append(condition)
    return Conditions(ranges, tuple(assume))


def _reachable_range(node: Node, variable: Variable) -> Bounds:
    bounds = leaves.bounds(node, variable)
    leaves.check_overlap(node, bounds, variable)
    return bounds


def _sampled_cases(
    name: str, root: Node, nodes: Mapping[str, Node], maker: CaseMaker, sample: Sample | None
) -> tuple[Case, tuple[Case, ...]] | None:
    if sample is None or "tests" in nodes or sample.basis != basis_of(nodes, maker.defaults):
        return None
    trial = replace(maker, problems=Problems())
    template, tests = _cases(name, root, {**nodes, **sample.nodes}, trial)
    return None if trial.problems else (template, tuple(replace(test, place=template.place) for test in tests))


def _cases(name: str, root: Node, nodes: Mapping[str, Node], maker: CaseMaker) -> tuple[Case, tuple[Case, ...]]:
    problems = maker.problems
    for key, purpose in (("when", "what differs in the follow-up"), ("then", "what is expected of an output")):
        if key in nodes and nodes[key].is_empty:
            problems.add(nodes[key], f"is empty; say {purpose}")
    general = read_parts(root, nodes, maker.scope, problems)
    listed = nodes["tests"].items() if "tests" in nodes else []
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
    nodes = keys.find(node, keys.TEST, maker.problems)
    keys_known = len(maker.problems) == before
    test_id = keys.read(nodes, keys.TEST, maker.problems).get("id", default_id)
    parts = read_parts(node, nodes, maker.scope, maker.problems)
    return maker.make(test_id, parts.over(general), complete=keys_known)
