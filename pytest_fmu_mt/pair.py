"""A seed and a follow-up run, for metamorphic tests written in Python."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from pytest_fmu_mt.engine import Bench, Judgement, Suite
from pytest_fmu_mt.engine.experiment import numeric_outputs
from pytest_fmu_mt.errors import InputError, MtError
from pytest_fmu_mt.model.runs import Series, Trace
from pytest_fmu_mt.relations.evidence import FOLLOWUP, SEED
from pytest_fmu_mt.relations.mr import Case, Folder, MetamorphicRelation, Plain
from pytest_fmu_mt.relations.timing import timing_problems
from pytest_fmu_mt.store.mr_file import read_case


class Pair:
    """What the `mt_pair` fixture returns. `seed` and `followup` are indexed by variable name."""

    def __init__(
        self,
        bench: Bench,
        folder: Folder,
        name: str,
        parts: Plain,
        enforce: Callable[[Pair], None],
        on_read: Callable[[], None],
    ) -> None:
        """Simulate and judge the pair. `enforce` raises if the pair's latest judgement is a failure or an error."""
        self._bench, self._folder, self._parts, self._enforce = bench, folder, parts, enforce
        self._on_read = on_read
        case = replace(self._read(parts["then"]), id=name)
        mr = MetamorphicRelation(name, "", case, (case,))
        self._observe = (*numeric_outputs(folder.interface), *parts["observe"])
        suite = self._suite(case)
        self._case = suite.scheduled(mr, suite.valued(mr, name))
        self.judgement: Judgement = suite.run(suite.plan(self._case))

    @property
    def seed(self) -> Trace:
        self._on_read()
        return self.judgement.runs[SEED]

    @property
    def followup(self) -> Trace:
        self._on_read()
        if FOLLOWUP not in self.judgement.runs:
            raise MtError("there is no follow-up without `when`; the one run is `seed`")
        return self.judgement.runs[FOLLOWUP]

    @property
    def time(self) -> Series:
        return self.judgement.runs[SEED].time

    def difference(self, name: str) -> Series:
        """Follow-up minus seed."""
        return self.followup[name] - self.seed[name]

    def check(self, output: str, relation: str, **options: Any) -> float | None:
        """Assert an expectation, with the options that it takes in a file (`while_`, `is_`), and return its margin."""
        __tracebackhide__ = True
        entry = {"relation": relation} | {key.rstrip("_"): value for key, value in options.items()}
        case = replace(self._case, then=self._case.then + self._read({output: entry}).then)
        if problems := timing_problems(case):
            raise InputError(*problems)
        suite = self._suite(case)
        self._case, self.judgement = case, suite.run(suite.plan(case))
        self._enforce(self)
        return self.judgement.verdicts[-1].margin

    def _read(self, then: Plain | None) -> Case:
        given, when, simulation = (self._parts[key] for key in ("given", "when", "simulation"))
        folder = self._folder
        return read_case(given, when, then, simulation, folder.interface, folder.simulation, self._bench.limits)

    def _suite(self, case: Case) -> Suite:
        mr = MetamorphicRelation(case.id, "", case)
        return Suite([mr], self._bench, self._folder.interface, also_observe=self._observe)
