"""Searches an MR's ranges for a violation, steered by the margins, and shrinks what it finds."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from pytest_fmu_mt.engine.judging import Judgement
from pytest_fmu_mt.engine.rounding import decade, to_multiple
from pytest_fmu_mt.engine.sampler import Point, Sampler, is_sized, seeded
from pytest_fmu_mt.engine.sequences.search import Search, check_inputs_exist
from pytest_fmu_mt.engine.suite import Suite
from pytest_fmu_mt.relations.mr import Case, MetamorphicRelation

_BATCH = 8
_BLIND_SHARE = 0.4  # of the cases, drawn at random before steering begins
_MOST_SHRINKS, _MOST_SEQUENCE_SHRINKS = 60, 600
_NOTHING_TO_VARY = "there is nothing to vary; give an input a range, or leave a value under `given` or `when` open"


@dataclass(frozen=True)
class Exploration:
    tried: int
    judgement: Judgement  # the simplest violation, or else the case that came nearest to one
    stated_case: Case | None = None  # the violation, as a file would state it


def explore(mr: MetamorphicRelation, suite: Suite, count: int, progress: Callable[[int], None]) -> Exploration:
    """Try up to `count` cases. Where they would all be the same, one is tried, and it cannot pass."""
    template = mr.template
    if template.single_run or template.has_sequences:
        stage = suite.stage(mr)
        check_inputs_exist(stage, seeded(mr.id))
        varies = stage.varies
        found = _explore_sequences(suite.search(stage, "explore"), suite, count if varies else 1, progress)
    else:
        if mr.tests:
            template = replace(template, simulation=template.simulation.over(mr.tests[0].simulation))
        sampler = Sampler(mr, template, suite.interface, spread=True)
        varies = bool(sampler.free) or not all(map(is_sized, template.when.values()))
        found = _explore_values(sampler, suite, count if varies else 1, progress)
    if varies or found.stated_case:
        return found
    return replace(found, judgement=replace(found.judgement, outcome="inconclusive", message=_NOTHING_TO_VARY))


def _explore_sequences(search: Search, suite: Suite, count: int, progress: Callable[[int], None]) -> Exploration:
    fullest: Judgement | None = None
    done = 0
    while done < count:
        for tried, judgement in search.try_more(min(_BATCH, count - done)):
            done += 1
            if tried.is_failure:
                # Each crash may cost the whole time limit.
                budget = _MOST_SEQUENCE_SHRINKS if tried.violated else _BATCH
                first = replace(tried, violated=frozenset(sorted(tried.violated)[:1]))
                case = replace(search.stage.test(search.shrunk(first, budget)), id=f"X{done}")
                return Exploration(done, suite.run(suite.plan(case)), case)
            fullest = max(fullest or judgement, judgement, key=lambda each: sum(v.tested for v in each.verdicts))
        progress(done)
    assert fullest
    return Exploration(done, fullest)


def _explore_values(sampler: Sampler, suite: Suite, count: int, progress: Callable[[int], None]) -> Exploration:
    mr, template = sampler.mr, sampler.case
    rng = seeded(suite.bench.seed, mr.id, "explore")
    # Per relation, since margins in different units cannot be compared.
    tightest: dict[int, tuple[float, Point, Judgement]] = {}
    tried = 0
    while tried < count:
        points, cases = [], []
        for number in range(tried, min(tried + _BATCH, count)):
            point = sampler.random_point(rng)
            if tightest and number >= _BLIND_SHARE * count:
                leader, reach = rng.choice(list(tightest.values()))[1], 0.3 * (1.1 - number / count)
                point = {key: min(max(rng.gauss(leader[key], reach), 0.0), 1.0) for key in point}
            point, case = sampler.near(point, rng)
            points.append(point)
            cases.append(suite.scheduled(mr, replace(case, id=f"X{number + 1}")))
        for point, judgement in zip(points, suite.run_all([suite.plan(case) for case in cases]), strict=True):
            tried += 1
            if judgement.outcome in ("failed", "error"):
                simplest = _shrink(judgement, template, sampler, suite)
                return Exploration(tried, simplest, _as_stated(simplest))
            for index, verdict in enumerate(judgement.verdicts if judgement.outcome == "passed" else ()):
                if verdict.margin is not None and (index not in tightest or verdict.margin < tightest[index][0]):
                    tightest[index] = verdict.margin, point, judgement
        progress(tried)
    return Exploration(tried, tightest[min(tightest)][2] if tightest else judgement)


def _as_stated(judgement: Judgement) -> Case:
    return judgement.experiment.stated or judgement.case


def _shrink(found: Judgement, template: Case, sampler: Sampler, suite: Suite) -> Judgement:
    budget, shrunk = _MOST_SHRINKS, True
    while shrunk and budget > 0:
        shrunk = False
        for simpler in filter(sampler.allows, _simpler_cases(_as_stated(found), template, sampler)):
            budget -= 1
            judgement = suite.run(suite.plan(simpler))
            if judgement.outcome == found.outcome:
                found, shrunk = judgement, True
                break
    return found


def _simpler_cases(case: Case, template: Case, sampler: Sampler) -> Iterator[Case]:
    """An input back at rest, or a value with fewer digits."""
    for name in sampler.free:
        value, resting = case.given[name], sampler.variables[name].resting_value
        if isinstance(value, float) and value != resting:
            for simpler in (resting, *_rounder(value, sampler.ranges[name].width)):
                yield replace(case, given={**case.given, name: simpler})
    for name, signal in case.when.items():
        if isinstance(signal.to, float) and not is_sized(template.when[name]):
            for simpler in _rounder(signal.to, sampler.ranges[name].width):
                yield replace(case, when={**case.when, name: replace(signal, to=simpler)})


def _rounder(value: float, width: float) -> list[float]:
    rounded = to_multiple(value, decade(width / 2)) if width > 0 else value
    return [rounded] if rounded != value else []
