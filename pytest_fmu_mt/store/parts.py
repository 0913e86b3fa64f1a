"""A Given-When-Then: the parts that an MR or one of its tests writes, and the case that they add up to."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import TypeVar

from pytest_fmu_mt.errors import Problem
from pytest_fmu_mt.model.variables import Value, Variable
from pytest_fmu_mt.relations.mr import Case, Expectation, Signal, Simulation
from pytest_fmu_mt.relations.timing import timing_problems
from pytest_fmu_mt.store import keys, leaves, signal_entries
from pytest_fmu_mt.store.array_patterns import each_element, expanded
from pytest_fmu_mt.store.consistency import CaseValues, Conditions, check_simulation, second_run_problems
from pytest_fmu_mt.store.expectation_entries import read_expectations
from pytest_fmu_mt.store.nodes import Node, Problems, fold
from pytest_fmu_mt.store.scope import Scope
from pytest_fmu_mt.store.signal_entries import SignalEntry

T = TypeVar("T")


@dataclass
class Parts:
    node: Node
    given: dict[str, Value | SignalEntry] = field(default_factory=dict)
    when: dict[str, SignalEntry] = field(default_factory=dict)
    then: dict[str, tuple[Expectation, ...]] = field(default_factory=dict)
    simulation: Simulation = field(default_factory=Simulation)
    simulation_node: Node | None = None
    known_failure: str | None = None  # "" lifts the MR's mark from one test
    # False if a value is missing because it could not be read. Checks across values would then mislead.
    sound: bool = True

    def over(self, general: Parts) -> Parts:
        """A test's parts, with its MR's merged in."""
        return Parts(
            self.node,
            general.given | {name: _merge(general.given.get(name), own) for name, own in self.given.items()},
            general.when | {name: _merge(general.when.get(name), own) for name, own in self.when.items()},
            general.then | self.then,
            self.simulation.over(general.simulation),
            self.simulation_node or general.simulation_node,
            general.known_failure if self.known_failure is None else self.known_failure,
            self.sound and general.sound,
        )


def _merge(general: Value | SignalEntry | None, own: T) -> T | SignalEntry:
    return (
        signal_entries.merge(general, own) if isinstance(general, SignalEntry) and isinstance(own, SignalEntry) else own
    )


def read_parts(node: Node, nodes: Mapping[str, Node], scope: Scope, problems: Problems) -> Parts:
    parts = Parts(node, simulation_node=nodes.get("simulation"))
    before = len(problems)
    parts.given = by_variable(nodes.get("given"), scope, problems, lambda n, v: signal_entries.read_given(n, v, scope))
    parts.when = by_variable(nodes.get("when"), scope, problems, lambda n, v: signal_entries.read_when(n, v, scope))
    if parts.when:
        scope.changed[:] = [scope.interface.variables[name] for name in parts.when]
    if parts.simulation_node:
        with problems:
            parts.simulation = Simulation(**keys.read_whole(parts.simulation_node, keys.SIMULATION))
    parts.sound = len(problems) == before
    for name, child in _entries(nodes.get("then"), problems).items():
        for item in child.items() or [child]:
            with problems:
                for element in each_element(replace(item, key=name), scope):
                    parts.then[element.key] = parts.then.get(element.key, ()) + read_expectations(element, scope)
    if "known_failure" in nodes:
        with problems:
            parts.known_failure = _reason(nodes["known_failure"])
    return parts


def _entries(node: Node | None, problems: Problems) -> dict[str, Node]:
    with problems:
        return node.entries() if node else {}
    return {}


def by_variable(
    node: Node | None, scope: Scope, problems: Problems, read: Callable[[Node, Variable], T]
) -> dict[str, T]:
    """Read a mapping whose keys are variables that a test can set. An alias counts as its base."""
    found: dict[str, T] = {}
    written: dict[str, str] = {}
    for key, child in expanded(_entries(node, problems), scope, problems).items():
        with problems:
            variable = scope.settable(child)
            if written.setdefault(variable.name, key) != key:
                raise child.error(f"this is another name for {written[variable.name]}, which is already given")
            found[variable.name] = read(child, variable)
    return found


def _reason(node: Node) -> str:
    reason = leaves.optional_text(node) or ""
    if fold(reason) in ("true", "yes", "on"):
        raise node.error("give the reason why it is known to fail, in words")
    return "" if fold(reason) in ("false", "no", "off") else reason


@dataclass(frozen=True)
class CaseMaker:
    scope: Scope
    defaults: Simulation
    problems: Problems
    conditions: Conditions = field(default_factory=Conditions)
    single_run: bool = False

    def make(self, case_id: str, parts: Parts, *, complete: bool = True, explicit: bool = True) -> Case:
        """`complete`: nothing more will be merged in. `explicit`: it is a listed test, whose seed is not sampled."""
        before = len(self.problems)
        complete = complete and parts.sound
        signals = self._signals({n: e for n, e in parts.given.items() if isinstance(e, SignalEntry)}, complete)
        given: dict[str, Value | Signal] = {
            name: signals[name] if isinstance(value, SignalEntry) else value
            for name, value in parts.given.items()
            if name in signals or not isinstance(value, SignalEntry)
        }
        case = Case(
            case_id,
            given,
            self._signals(parts.when, complete),
            tuple(expectation for listed in parts.then.values() for expectation in listed),
            parts.simulation.over(self.defaults),
            parts.known_failure or None,
            parts.node.place,
            self.single_run,
            self.defaults.beyond(parts.simulation),
        )
        if parts.simulation.stop_time is None and (end := max((log.times[-1] for log in case.logs), default=0.0)) > 0:
            parts = replace(parts, simulation=replace(parts.simulation, stop_time=float(end)))
            inherited = self.defaults.beyond(parts.simulation)
            case = replace(case, simulation=parts.simulation.over(self.defaults), inherited=inherited)
        if self.single_run:
            self.problems.found += [p for p in second_run_problems(case) if p not in self.problems.found]
        if complete and len(self.problems) == before:
            self._check(case, parts, explicit)
        return case

    def _signals(self, entries: Mapping[str, SignalEntry], complete: bool) -> dict[str, Signal]:
        signals = {}
        for name, entry in entries.items():
            with self.problems:
                signals[name] = signal_entries.make_signal(entry, self.scope, complete=complete)
        return signals

    def _check(self, case: Case, parts: Parts, explicit: bool) -> None:
        found, interface = self.problems.found, self.scope.interface
        found += CaseValues(case, interface, self.conditions, explicit).problems()
        # A sequence gets its horizon from the claims, unless the MR itself states one.
        searched = case.has_sequences or (case.single_run and not explicit)
        found += timing_problems(replace(case, simulation=parts.simulation) if searched else case)
        for expectation in case.then:
            variable = self.scope.base(interface.variables[expectation.output])
            # A state's start value may be set while its course is judged; a parameter has no course of its own.
            if variable.causality == "parameter" and (variable.name in case.given or variable.name in case.when):
                message = f"{expectation.output}: the test sets this parameter; 'then' is for what the model computes"
                found.append(Problem(message, expectation.place))
        for name, entry in parts.when.items():
            if entry.variable.type == "string" and case.when[name].to is None:
                self.problems.add(entry.node, "this variable holds text, so it needs 'to'")
        with self.problems:
            check_simulation(case.simulation, parts.simulation_node or parts.node, self.scope)
