"""The `mt_pair` fixture's side of a test written in Python."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import pytest

from pytest_fmu_mt.campaign.target import Target
from pytest_fmu_mt.errors import MtError, suggest
from pytest_fmu_mt.pair import Pair
from pytest_fmu_mt.plugin.outcomes import ATTEMPTS, Attempt, rerun_command
from pytest_fmu_mt.relations.mr import Plain
from pytest_fmu_mt.results.model import CaseResult


class PairMaker:
    def __init__(self, targets: Sequence[Target], item: pytest.Item) -> None:
        self._targets, self._item = targets, item
        self._attempts = item.stash[ATTEMPTS] = []

    def __call__(
        self,
        *,
        when: Plain,
        given: Plain | None = None,
        then: Plain | None = None,
        simulation: Plain | None = None,
        observe: Sequence[str] = (),
        fmu: str | None = None,
    ) -> Pair:
        __tracebackhide__ = True
        target = self._target(fmu)
        attempt = Attempt(target, self._identity(target))
        self._attempts.append(attempt)

        def enforce(pair: Pair) -> None:
            __tracebackhide__ = True
            attempt.judged(pair.judgement)
            attempt.raise_error()
            attempt.raise_violation()

        parts = {"given": given or {}, "when": when, "then": then, "simulation": simulation, "observe": observe}
        try:
            pair = Pair(target.bench, target.folder, attempt.result.test, parts, enforce)
        except MtError as error:
            attempt.broke(error)
            attempt.raise_error()
        enforce(pair)
        return pair

    def _target(self, name: str | None) -> Target:
        by_name = {t.fmu.interface.model_identifier: t for t in self._targets if not t.error}
        by_name |= {target.source.fmu.stem: target for target in self._targets}
        if name is None and len(self._targets) > 1:
            pytest.fail(f"mt_pair: several FMUs are under test; give fmu= one of {', '.join(by_name)}", pytrace=False)
        if name is not None and name not in by_name:
            if any(name in row for row in self._item.config.getini("mt_fmus")):
                pytest.skip(f"needs the FMU {name}, which was not selected")
            pytest.fail(f"mt_pair: no FMU under test is called {name}{suggest(name, by_name)}", pytrace=False)
        target = by_name[name] if name else self._targets[0]
        if target.error:
            pytest.fail(target.error, pytrace=False)
        return target

    def _identity(self, target: Target) -> CaseResult:
        item = self._item
        marks = item.iter_markers("requirement")
        file, documented = target.settings.shown(item.path), getattr(getattr(item, "function", None), "__doc__", "")
        identity = CaseResult(item.nodeid, item.name, f"T{len(self._attempts) + 1}", "inconclusive", "python")
        return replace(
            identity,
            scenario=(documented or "").strip().partition("\n")[0],
            requirements=tuple(str(name) for mark in marks for name in (*mark.args, *mark.kwargs.values())),
            file=file,
            line=(item.location[1] or 0) + 1,
            rerun=rerun_command(item.config, target, f"{file}::{item.nodeid.partition('::')[2]}"),
        )
