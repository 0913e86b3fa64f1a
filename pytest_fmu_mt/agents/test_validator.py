"""The test validator: checks each test's types, bounds, pattern and timing. It looks at no simulation."""

from __future__ import annotations

import copy
import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TypeGuard

from pytest_fmu_mt.agents.admission import Admitted
from pytest_fmu_mt.agents.ledger import Dropped
from pytest_fmu_mt.agents.provider import Brief, Draft, Validation
from pytest_fmu_mt.agents.test_generator import expect_answers, inputs_of
from pytest_fmu_mt.agents.workspace import Workspace
from pytest_fmu_mt.engine.sampler import levels
from pytest_fmu_mt.errors import InputError
from pytest_fmu_mt.model.variables import Interface
from pytest_fmu_mt.relations.expressions import Expression
from pytest_fmu_mt.relations.mr import Case, Plain, Signal
from pytest_fmu_mt.relations.signals import PATTERNS, pattern_name
from pytest_fmu_mt.store.mr_file import read_mr

CHANGE_WINDOW = (0.10, 0.25)  # where a change starts, as shares of the run
_SIZE_KEYS = ("to", "by", "factor", "points")


def validate_tests(work: Workspace, brief: Brief, batch: Sequence[Admitted]) -> Iterator[Admitted | Dropped]:
    """Give each MR with the tests that stand, repaired where that is safe, or drop it if none does."""
    journal, sampled = work.journal, [new for new in batch if new.tests]
    validators = {new.id: Validator(new.content, brief.interface) for new in sampled}
    designed = _reviewed(work, brief, [new for new in sampled if new.designed], validators)
    journal.save("tests", {new.id: [v.test for v in designed.get(new.id, ())] or new.tests for new in sampled})
    validations = {new.id: validators[new.id].settle(designed.get(new.id, ()), new.tests) for new in sampled}
    journal.save("validations", validations)
    for new in batch:
        found = validations.get(new.id, [])
        kept = [validation for validation in found if not validation.dropped]
        journal.figures.tests_generated += len(found)
        journal.figures.tests_fixed += sum(validation.fixed for validation in kept)
        journal.figures.tests_dropped += len(found) - len(kept)
        if found and not kept:
            yield new.dropped(f"no valid test could be made: {found[-1].summary}")
        else:
            yield replace(new, tests=tuple(v.test | {"id": f"T{number}"} for number, v in enumerate(kept, 1)))


def _reviewed(
    work: Workspace, brief: Brief, batch: Sequence[Admitted], validators: dict[str, Validator]
) -> dict[str, list[Validation]]:
    """Give, per MR, what the provider makes of the tests that it designed, after the allowed repairs."""
    validations = {new.id: [Validation(test, "") for test in new.designed] for new in batch}
    due = {id: validators[id].draft(found) for id, found in validations.items()}
    for _ in range(1 + work.settings.repair_attempts):
        answer = work.ask(work.provider.validate_tests, brief, list(due.values())) if due else None
        if answer is None:
            break
        expect_answers(answer, due, "test validator")
        for found, answered in zip((validations[id] for id in due), answer, strict=True):
            standing = [index for index, validation in enumerate(found) if not validation.dropped]
            expect_answers(answered, standing, "test validator")
            for index, new in zip(standing, answered, strict=True):
                found[index] = replace(new, test=inputs_of(new.test, index + 1), fixed=new.fixed or found[index].fixed)
        due = {id: draft for id in due if (draft := validators[id].draft(validations[id])).problems}
    return validations


class Validator:
    """For the tests of one MR, which is written with its `simulation`."""

    def __init__(self, written: Plain, interface: Interface) -> None:
        self._written = {key: value for key, value in written.items() if key != "tests"}
        self._interface = interface
        self._mr = read_mr(self._written, interface)

    def draft(self, validations: Sequence[Validation]) -> Draft:
        """Give the MR with the tests that stand and their problems, for the provider."""
        tests = [validation.test for validation in validations if not validation.dropped]
        problems = tuple(f"{test['id']}: {problem}" for test in tests for problem in self.problems(test))
        return Draft(self._written | {"tests": tests}, problems)

    def settle(self, designed: Sequence[Validation], sampled: Sequence[Plain]) -> list[Validation]:
        """Have the last word on the provider's tests. Where none of them stands, the sampled ones are used."""
        found = []
        for theirs in designed:
            own = theirs if theirs.dropped else self.validate(theirs.test)
            found.append(own if own.fixed or own.dropped or not theirs.summary else theirs)
        if all(validation.dropped for validation in found):
            found += map(self.validate, sampled)
        return found

    def problems(self, test: Plain) -> list[str]:
        try:
            case = read_mr(self._written | {"tests": [test]}, self._interface).tests[0]
        except InputError as error:
            return [problem.message for problem in error.problems]
        return [*self._departures(case), *self._mistimed(case)]

    def validate(self, test: Plain) -> Validation:
        """Keep the test, make the smallest repair that is safe, or drop it."""
        problems = self.problems(test)
        if not problems:
            return Validation(test, "types, bounds, pattern and timing are right")
        repaired = self._repaired(test)
        if self.problems(repaired):
            return Validation(test, "; ".join(problems), dropped=True)
        return Validation(repaired, f"repaired: {'; '.join(problems)}", fixed=True)

    def _departures(self, case: Case) -> Iterator[str]:
        """A test picks values for what its MR leaves open. It must not turn the MR into another."""
        template, variables = self._mr.template, self._interface.variables
        for name, value in template.given.items():
            if not isinstance(value, Signal) and case.given[name] != value:
                yield f"{name}: the MR holds for the value under its `given`, which the test replaces"
        for name, signal in case.when.items():
            general = template.when.get(name)
            if general is None:
                yield f"{name}: the MR does not change it"
                continue
            if general.direction and signal.direction != general.direction:
                yield f"{name}: the MR's change is '{general.direction}'"
            sizes = [key for key in _SIZE_KEYS if getattr(general, key) not in (None, getattr(signal, key))]
            # An expression over sampled values is worked out for each test.
            if sizes and not (sizes == ["to"] and self._comes_to(general.to, signal.to, case)):
                yield f"{name}: the MR states `{sizes[0]}`, which the test replaces"
            wanted, used = (pattern_name(s, variables[name]) for s in (general, signal))
            if used != wanted and (general.pattern or {used, wanted} - {"step", "ramp", "constant"}):
                yield f"{name}: the MR's pattern is {wanted}, not {used}"

    def _comes_to(self, stated: object, value: object, case: Case) -> bool:
        if not (isinstance(stated, Expression) and _is_number(value)):
            return False
        point = {name: levels(case.given.get(name), self._interface.variables[name])[0] for name in stated.names}
        return math.isclose(stated.evaluate_point(point), value, rel_tol=1e-6, abs_tol=1e-12)

    def _mistimed(self, case: Case) -> Iterator[str]:
        """Only times that the MR leaves open: one that it states comes from the specification."""
        low, high = self._window(case)
        slack = case.simulation.step_size or 0.0
        for name, signal in case.when.items():
            timed = "at" in PATTERNS[pattern_name(signal, self._interface.variables[name])].keys
            general = self._mr.template.when.get(name)
            left_open = timed and general is not None and general.at is None
            if left_open and signal.at is not None and not low - slack <= signal.at <= high + slack:
                yield f"{name}: the change at {signal.at:g} s is not between {low:g} s and {high:g} s"

    @staticmethod
    def _window(case: Case) -> tuple[float, float]:
        stop_time = case.simulation.stop_time
        return (CHANGE_WINDOW[0] * stop_time, CHANGE_WINDOW[1] * stop_time) if stop_time else (0.0, float("inf"))

    def _repaired(self, test: Plain) -> Plain:
        """Move each value and time to the nearest allowed one."""
        test = copy.deepcopy(test)
        given = _part(test, "given")
        given |= {name: self._clamped(name, value) for name, value in given.items()}
        low, high = self._window(self._mr.template)
        for name, entry in _part(test, "when").items():
            general = self._mr.template.when.get(name)
            if isinstance(entry, dict) and "to" in entry:
                entry["to"] = self._clamped(name, entry["to"])
            if isinstance(entry, dict) and general and general.at is None and _is_number(entry.get("at")):
                entry["at"] = min(max(entry["at"], low), high)
        return test

    def _clamped(self, name: str, value: object) -> object:
        variable = self._interface.beyond_declared(self._mr.template.beyond_declared).variables.get(name)
        if variable is None or not _is_number(value):
            return value
        low, high = self._mr.ranges.get(name, (None, None))
        least, most = variable.operating_range
        value = max(bound for bound in (value, low, least) if bound is not None)
        value = min(bound for bound in (value, high, most) if bound is not None)
        return round(value) if variable.type == "integer" else value


def _part(test: Plain, key: str) -> Plain:
    part = test.get(key)
    return part if isinstance(part, dict) else {}


def _is_number(value: object) -> TypeGuard[float]:
    return isinstance(value, int | float) and not isinstance(value, bool)
