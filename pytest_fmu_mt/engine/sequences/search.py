"""Tries histories on the model, goes on from those that got somewhere, and picks the tests among them.

It is bounded by counts of runs and steps, so that one seed gives the same tests on any machine.
"""

from __future__ import annotations

import random
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from pytest_fmu_mt.engine.judging import Judgement, Outcome
from pytest_fmu_mt.engine.sequences.aims import Aims
from pytest_fmu_mt.engine.sequences.atlas import Atlas
from pytest_fmu_mt.engine.sequences.composer import Composer
from pytest_fmu_mt.engine.sequences.history import History
from pytest_fmu_mt.engine.sequences.modes import Attempt, Modes
from pytest_fmu_mt.engine.sequences.shrinking import shrink
from pytest_fmu_mt.engine.sequences.stage import Stage
from pytest_fmu_mt.engine.sequences.states import Foothold, States
from pytest_fmu_mt.engine.sequences.terrain import terrain_of
from pytest_fmu_mt.errors import InputError
from pytest_fmu_mt.relations.evidence import FOLLOWUP, SEED
from pytest_fmu_mt.relations.expressions.robustness import robustness
from pytest_fmu_mt.relations.mr import Case, Expectation
from pytest_fmu_mt.relations.timing import timing_problems

Judge = Callable[[Sequence[Case]], list[Judgement]]

_BATCH = 4
_FRESH_MOVES, _FURTHER_MOVES = 72, 32
_HOLDS_IN_A_RUN, _LEAST_STEPS = 20, 2500  # holds of the usual length
_MOST_NEAR_MISSES = 40
_SHRINKS = 40
_RETIMED, _FEW_MOVES = 3, 16


@dataclass(frozen=True)
class Budget:
    runs: int
    steps: int
    idle_runs: int  # in a row that reach no new state

    def is_spent(self, runs: int, steps: int, idle_runs: int) -> bool:
        return runs >= self.runs or steps >= self.steps or idle_runs >= self.idle_runs


_LEAST = Budget(16, 300_000, 16)
_WHILE_LEARNING = Budget(24, 250_000, 12)
# Counted from the last run that fired an expectation, or gave an output a value, for the first time:
_AFTER_PROGRESS = Budget(16, 150_000, 16)
_WHILE_INCOMPLETE = Budget(40, 400_000, 24)
_WHILE_UNFIRED = Budget(160, 1_500_000, 100)
_MOST = Budget(600, 5_000_000, 600)
_RUNS_UNAIDED = 8


@dataclass(frozen=True)
class Tried:
    history: History
    outcome: Outcome
    violated: frozenset[int]  # entries of `then`
    fired: frozenset[int]
    shown: frozenset[Hashable]

    @property
    def is_failure(self) -> bool:
        return self.outcome in ("failed", "error")

    @property
    def gave_no_verdict(self) -> bool:
        """Whether it crashed, or the FMU's declared range forbade it."""
        return self.is_failure and not self.violated


class Search:
    def __init__(
        self, stage: Stage, judge: Judge, rng: random.Random, others: Sequence[Expectation], atlas: Atlas
    ) -> None:
        """`others` are the claims of the other MRs, which are read only if its own do not lead far enough."""
        self._others, self._atlas = others, atlas
        self._toured = 0, 0  # the runs and steps that were spent on tours
        self.stage, self._judge, self._rng = stage, judge, rng
        self._aims = Aims(stage)
        self._states = States(stage, self._aims)
        self._modes = Modes(stage, self._aims, self._states)
        self._spans = {lane.name: stage.span(lane).width or 1.0 for lane in stage.lanes}
        # Per expectation: where a run came nearest to firing it or, once one has, to violating it.
        self._nearest: dict[int, tuple[tuple[bool, float], Foothold]] = {}
        self._made = self._steps = self._idle = 0
        self._at_progress = 0, 0  # the runs and steps that had been spent
        self._tours: list[History] | None = None  # from the survey, and not yet tried
        self.tried: list[Tried] = []

    def tests(self, count: int) -> list[Case]:
        """Search, and return `count` tests: first those that fail, then those that show the most."""
        if not self.stage.varies:
            return [self.stage.test(self._next())]
        spare = _MOST_NEAR_MISSES
        while True:
            while not self._is_done(count):
                self.try_more(_BATCH)
            misses = [] if any(each.is_failure for each in self.tried) else self._modes.near_misses(min(spare, 8))
            if not misses:
                break
            spare -= len(self._try([self._after(each.foothold, each) for each in misses]))
        histories = [self.shrunk(each, _SHRINKS) if each.violated else each.history for each in self._best(count)]
        for source in [histories[index % len(histories)] for index in range(count - len(histories))]:
            histories.append(self._after(Foothold(source, source.steps, {})))  # what it showed, and something more
        return [self.stage.test(history) for history in histories]

    def try_more(self, count: int) -> list[tuple[Tried, Judgement]]:
        if self._tours is None and self.tried:
            self._tours = self._surveyed()
        if self._tours:
            histories, self._tours = self._tours[:count], self._tours[count:]
            self._toured = self._toured[0] + len(histories), self._toured[1] + sum(h.steps for h in histories)
            return self._try(histories)
        if self._others and self._made >= _RUNS_UNAIDED and self._is_short_of_a_state:
            self._aims.follow(self._others)
            self._others = ()
        return self._try([self._next() for _ in range(count)])

    def _surveyed(self) -> list[History]:
        """The runs of the survey that matter to these claims, and the deepest of them with sampled parameters too."""
        stage, nominal = self.stage, self.stage.nominal_base()
        if not (terrain := terrain_of(stage, nominal)):
            return []
        tours, crash = self._atlas.survey(terrain)
        histories = [stage.playing(nominal, crash, terrain.stride)] if crash else []
        if tours:
            trips = tours.trips(self._modes.outputs, stage.case.then)
            routes = [*(trip.route for trip in trips), *tours.second_cycles(trips)]
            histories += [stage.playing(nominal, route, terrain.stride) for route in routes]
            deep = [trip for trip in trips if trip.depth and len(trip.route) <= _FEW_MOVES]
            for trip in sorted(deep, key=lambda each: -each.depth)[: _RETIMED * stage.samples_values]:
                base = stage.base(self._rng, at_rest=True)
                if (other := terrain_of(stage, base)) and other.stride == terrain.stride:
                    route = self._atlas.retimed(trip, tours.survey.outputs, other)
                    histories.append(stage.playing(base, route, other.stride))
        sound = [history for history in histories if stage.breach(history) is None]
        return [Composer(stage, self._aims, history, {}, self._rng).ended() for history in sound]

    def _try(self, histories: Sequence[History]) -> list[tuple[Tried, Judgement]]:
        judgements = self._judge([self.stage.test(history) for history in histories])
        found = [(self._record(*pair), pair[1]) for pair in zip(histories, judgements, strict=True)]
        self.tried += [tried for tried, _ in found]
        return found

    def shrunk(self, tried: Tried, budget: int) -> History:
        """The simplest history found that fails in the same way."""

        def failure_time(history: History) -> float | None:
            if self.stage.breach(history) is not None:
                return None
            (judgement,) = self._judge([self.stage.test(history)])
            if judgement.outcome != tried.outcome or not tried.violated <= _violated(judgement):
                return None
            times = [judgement.verdicts[index].time for index in tried.violated]
            return max((np.inf if time is None else time for time in times), default=np.inf)

        return shrink(tried.history, self.stage, failure_time, budget)

    def _is_done(self, count: int) -> bool:
        spent = len(self.tried) - self._toured[0], self._steps - self._toured[1], self._idle
        if any(each.gave_no_verdict for each in self.tried):
            return True  # a model that hangs would take the time limit for every further run
        if len(self.tried) < count or not _LEAST.is_spent(*spent):
            return False
        if any(each.violated for each in self.tried):
            return True
        if self._tours != []:
            return False
        lately = len(self.tried) - self._at_progress[0], self._steps - self._at_progress[1], self._idle
        wanting = _WHILE_INCOMPLETE if self._states.are_incomplete else _AFTER_PROGRESS
        gave_up = (_WHILE_UNFIRED if self._aims.unfired else wanting).is_spent(*lately)
        return (_WHILE_LEARNING.is_spent(*spent) and gave_up) or _MOST.is_spent(*spent)

    @property
    def _is_short_of_a_state(self) -> bool:
        return bool(self._aims.unfired) or self._states.are_incomplete

    def _next(self) -> History:
        rng, self._made = self._rng, self._made + 1
        draw, unfired = rng.random(), [self._nearest[i][1] for i in sorted(self._aims.unfired) if i in self._nearest]
        can_go_on = len(self._states) and self.stage.case.has_sequences
        fresh_share = 0.7 if self.stage.samples_values else 0.4  # only a fresh run samples the parameters anew
        if not can_go_on or rng.random() < (0.1 if self._is_short_of_a_state else fresh_share):
            return self._fresh()
        if self._is_short_of_a_state and draw > 0.25 and (attempt := self._modes.way_out()):
            return self._after(attempt.foothold, attempt)
        if draw > 0.8 and not unfired and self._made > _WHILE_LEARNING.runs and (misses := self._modes.near_misses(1)):
            return self._after(misses[0].foothold, misses[0])
        if unfired and draw < 0.25:
            return self._after(rng.choice(unfired))
        if self._nearest and not self._is_short_of_a_state and draw < 0.2:
            tight = rng.choice(list(self._nearest.values()))[1]
            return self._after(replace(tight, steps=tight.steps - rng.randint(0, 2 * self.stage.pace.usual)))
        return self._after(self._states.rare(rng))

    @property
    def _run_steps(self) -> int:
        return max(_HOLDS_IN_A_RUN * self.stage.pace.usual, _LEAST_STEPS) + self.stage.pace.patience

    def _fresh(self) -> History:
        rng = self._rng
        start = History(self.stage.base(rng, at_rest=self._made % 4 == 1), ())
        outputs = self._states.rare(rng).outputs if len(self._states) else {}
        return Composer(self.stage, self._aims, start, outputs, rng).history(_FRESH_MOVES, self._run_steps)

    def _after(self, foothold: Foothold, attempt: Attempt | None = None) -> History:
        start = foothold.history.cut(foothold.steps)
        composer = Composer(self.stage, self._aims, start, foothold.outputs, self._rng)
        return composer.history(_BATCH if attempt else _FURTHER_MOVES, self._run_steps // 2, attempt)

    def _record(self, history: History, judgement: Judgement) -> Tried:
        self._steps += sum(plan.steps for plan in judgement.experiment.plans.values())
        fired = frozenset(index for index, verdict in enumerate(judgement.verdicts) if verdict.tested)
        states, progress = len(self._states), (len(self._states.values), len(self._aims.unfired))
        self._aims.unfired -= fired
        shown: set[Hashable] = set()
        if judgement.runs:
            shown = self._states.record(history, judgement.runs)
            self._modes.record(history, judgement.runs[SEED], is_blind=not self.tried)
            for index, score, row in self._scores(judgement):
                if index not in self._nearest or score > self._nearest[index][0]:
                    self._nearest[index] = score, self._states.foothold(history, judgement.runs[SEED], row)
        self._idle = self._idle + 1 if states == len(self._states) else 0
        if progress != (len(self._states.values), len(self._aims.unfired)):
            self._at_progress, self._idle = (len(self.tried), self._steps), 0
        return Tried(history, judgement.outcome, _violated(judgement), fired, frozenset(shown))

    def _scores(self, judgement: Judgement) -> Iterator[tuple[int, tuple[bool, float], int]]:
        seed = judgement.runs[SEED]
        for index, verdict in enumerate(judgement.verdicts):
            if index in self._aims.unfired:
                trigger, followup = self._aims.triggers[index].term.expression, judgement.runs.get(FOLLOWUP, seed)
                nearness = np.nan_to_num(robustness(trigger, seed, seed, followup, self._spans)[1:], nan=-np.inf)
                yield index, (False, float(nearness.max())), int(nearness.argmax()) + 1
            elif verdict.margin is not None and verdict.time is not None:
                yield index, (True, -verdict.margin), min(int(seed.time.searchsorted(verdict.time)), len(seed.time) - 1)

    def _best(self, count: int) -> list[Tried]:
        """Each adds the most to those before it. A test that judged nothing is taken only if none did."""
        failures = [each for each in self.tried if each.is_failure]
        pool = [each for each in self.tried if each.outcome != "inconclusive"] or list(self.tried)
        pool = failures if failures and self.stage.case.known_failure else pool  # a pass would read as a repair
        chosen: list[Tried] = []
        violated: set[int] = set()
        fired: set[int] = set()
        shown: set[Hashable] = set()

        def gain(each: Tried) -> tuple[int, ...]:
            crash = each.gave_no_verdict and not any(other.gave_no_verdict for other in chosen)
            # A failure is shrunk, and then fires less than it did.
            has_new_values = all(each.history.base.given != other.history.base.given for other in chosen)
            news = (1 + len(each.shown - shown)) * (1 + has_new_values)
            more = (0, 0) if each.is_failure else (len(each.fired - fired), news)
            return crash, len(each.violated - violated), *more, -each.history.steps

        while pool and len(chosen) < count:
            best = pool.pop(max(range(len(pool)), key=lambda index: gain(pool[index])))
            chosen.append(best)
            violated |= best.violated
            if not best.is_failure:
                fired |= best.fired
                shown |= best.shown
        return chosen


def check_inputs_exist(stage: Stage, rng: random.Random) -> None:
    """Raise if no inputs meet the conditions, or the times do not fit. It simulates nothing."""
    history = Composer(stage, Aims(stage), History(stage.base(rng, at_rest=True), ()), {}, rng).history(1, 1)
    if problems := timing_problems(stage.test(history), stage.interface):
        raise InputError(*problems)


def _violated(judgement: Judgement) -> frozenset[int]:
    return frozenset(index for index, verdict in enumerate(judgement.verdicts) if not verdict.holds)
