"""Writes moves at random, most of them aimed at the claims."""

from __future__ import annotations

import math
import random
from collections.abc import Callable, Mapping
from dataclasses import replace
from itertools import pairwise

from pytest_fmu_mt.engine.sequences.aims import Aims, Cue, Recipe
from pytest_fmu_mt.engine.sequences.conditions import Term
from pytest_fmu_mt.engine.sequences.history import Glitch, History, Lane, Move
from pytest_fmu_mt.engine.sequences.levels import beside, pick_level
from pytest_fmu_mt.engine.sequences.modes import Attempt
from pytest_fmu_mt.engine.sequences.pace import constants
from pytest_fmu_mt.engine.sequences.stage import Stage
from pytest_fmu_mt.relations.evidence import FOLLOWUP, SEED
from pytest_fmu_mt.relations.expressions import Expression

_TRIES = 12
_MOST_CYCLES = 60
_MOST_REPAIRS = 30


class Composer:
    """Continues one history. `outputs` are the model's values where that ends, as far as they are known."""

    def __init__(
        self, stage: Stage, aims: Aims, start: History, outputs: Mapping[str, float], rng: random.Random
    ) -> None:
        self._stage, self._aims, self._start, self._rng, self._pace = stage, aims, start, rng, stage.pace
        self._moves = [replace(move, brings_change=False) if move.brings_change else move for move in start.moves]
        self._rest = stage.resting(start.base)
        self._held = start.levels()  # by the moves so far
        self._levels = self._rest | self._held  # by the move that is being made
        self._spans = {lane: stage.span(lane, start.base) for lane in stage.lanes}
        self._fixed = {**outputs, **constants(start.base, stage.interface)}
        variables = stage.interface.variables.values()
        self._aliases = {v.name: v.alias_of for v in variables if v.alias_of and Lane(v.alias_of) in self._rest}
        self._times, settings = aims.holds(start.base, self._fixed)
        delays = [steps for steps, count in aims.delays.most_common(12) if count > 1]
        self._other_times = [steps for steps in (*settings, *delays) if 2 < steps <= self._pace.patience]
        self._outputs_are_known = False
        # A run that leaves some inputs alone gets further where each of them could spoil things.
        share = rng.choice((0.4, 0.7, 1.0))
        self._lanes = [lane for lane in stage.lanes if rng.random() < share] or stage.lanes

    def history(self, moves: int, steps: int, attempt: Attempt | None = None) -> History:
        """Add about `moves` moves, but stop once they come to `steps`. An attempt comes first."""
        rng, first = self._rng, len(self._moves)
        if not self._rest:
            return self._start.with_moves([Move({}, min(self._pace.patience, self._stage.room))])
        if not first:
            for lane in self._stage.lanes if rng.random() < 0.6 else ():
                self._levels[lane] = self._pick(lane) if rng.random() < 0.6 else self._levels[lane]
            self._play(self._hold())
        elif attempt:
            self._make(attempt)
        else:
            self._go_on()
        # In some runs the switches keep returning to where they began, so that one of them cannot hold all else up.
        home = {lane: self._levels[lane] for lane, span in self._spans.items() if span.variable.type != "real"}
        homing = rng.choice((0.0, 0.5, 0.8))
        motifs, weights = zip(*self._motifs(), strict=True)
        counted = first
        for _ in range(2 * moves):
            steps -= sum(move.steps for move in self._moves[counted:])
            if (counted := len(self._moves)) - first >= moves or steps <= 0:
                break
            self._levels |= {lane: level for lane, level in home.items() if rng.random() < homing}
            rng.choices(motifs, weights)[0]()
        return self.ended(first)

    def ended(self, first: int = 1) -> History:
        """The moves so far with a last hold. A change under `when` comes with one of them, from the `first` on."""
        self._play(self._pace.usual + 2)
        marked = self._rng.randrange(max(first, 1), len(self._moves))
        self._moves[marked] = replace(self._moves[marked], brings_change=True)
        return self._within_assumptions(replace(self._start, moves=tuple(self._moves), reset=self._reset()))

    def _motifs(self) -> list[tuple[Callable[[], None], float]]:
        aims, moves = self._aims, bool(self._lanes)
        return [
            (self._fire, 3 * bool(aims.cues)),
            (self._soak, 2.5 * any(span.variable.type == "real" for span in self._spans.values())),
            (self._turn, 2 * bool(aims.conditions)),
            (self._straddle_timer, 2 * bool(aims.timers)),
            (self._step, 3 * moves),
            (self._pulse, 2 * moves),
            (self._ramp, 0.8 * moves),
            (self._again, 0.8),
            (self._to_rest, 0.6),
            (self._wait, 0.3),
            (self._glitch, 5 * bool(self._stage.glitches)),
        ]

    # The motifs.

    def _fire(self, cue: Cue | None = None) -> None:
        """Make a claim's condition true, and hold it for one of that claim's times."""
        cue = cue or self._cue()
        self._play(self._bring(cue.term, True) + self._outlasting(cue))

    def _soak(self) -> None:
        """Stay in a corner of the ranges, where a loop winds up or a limit is met, and then come back."""
        rng, cue = self._rng, self._cue() if self._aims.cues else None
        needed = self._bring(cue.term, rng.random() < 0.7) if cue else 0
        before = dict(self._levels)
        real = [lane for lane, span in self._spans.items() if span.variable.type == "real"]
        for lane in rng.sample(real, rng.choice((1, len(real), rng.randint(1, len(real))))):
            self._levels[lane] = rng.choice((self._spans[lane].low, self._spans[lane].high))
        self._play(needed + rng.randint(self._pace.usual, 2 * self._pace.usual))
        self._levels = before
        self._play(self._outlasting(cue) if cue else self._hold())

    def _cue(self) -> Cue:
        aims, rng = self._aims, self._rng
        if aims.unfired and rng.random() < 0.4:
            return aims.triggers[rng.choice(sorted(aims.unfired))]
        return rng.choice(aims.cues)

    def _outlasting(self, cue: Cue) -> int:
        times = [self._steps(time) for time in cue.times] or [0]
        return self._rng.choice((max(times), sum(times))) + self._rng.choice((2, 3, 2 + self._hold() // 2))

    def _go_on(self) -> None:
        """The first thing to do in a state that was reached before: what a claim speaks of there, or nothing."""
        cues, draw = self._aims.cues_at(self._values()), self._rng.random()
        if cues and draw < 0.65:
            self._leave(self._rng.choice(cues))
        elif draw > (0.85 if cues else 0.6):
            self._wait()

    def _leave(self, cue: Cue) -> None:
        self._outputs_are_known = True
        self._fire(cue)
        self._outputs_are_known = False

    def _make(self, attempt: Attempt) -> None:
        if attempt.term is None:
            if isinstance(attempt.approach, Cue):
                self._leave(attempt.approach)
            if attempt.waits or not isinstance(attempt.approach, Cue):
                self._play(self._pace.patience)
            return
        steps = max(self._times, default=0) + 3
        if isinstance(attempt.approach, Recipe):
            self._levels |= {lane: self._clipped(lane, level) for lane, level in attempt.approach.levels.items()}
            steps = max(steps, min(attempt.approach.steps + 3, self._pace.patience))
        elif attempt.approach:
            self._outputs_are_known = True
            self._bring(attempt.approach.term, True)
            self._outputs_are_known = False
        met, expression = dict(self._levels), attempt.term.expression
        if attempt.way == "interrupted":
            self._play(2 * steps // 3)
        self._beside_threshold(expression, self._is(expression, True, SEED) == (attempt.way == "grazed"))
        if attempt.way == "interrupted":
            self._play(self._brief())
            self._levels = met
        self._play(steps + steps // 4)

    def _turn(self) -> None:
        """Make any condition, or a part of one, true or false."""
        term = self._rng.choice(list(self._rng.choice(self._aims.conditions).walk()))
        self._play(self._bring(term, self._rng.random() < 0.5) + self._hold())

    def _straddle_timer(self) -> None:
        """Hold what a timer watches for a little less than its time, break off, and hold it again."""
        rng = self._rng
        subject, seconds = rng.choice(self._aims.timers)
        steps, truth = self._steps(seconds), rng.random() < 0.75
        for _ in range(rng.randint(1, 3)):
            self._play(self._bring(subject, not truth) + rng.choice((1, 2, self._brief(), self._hold())))
            self._play(self._bring(subject, truth) + self._around(steps))
        if rng.random() < 0.6:
            self._play(self._bring(subject, not truth) + self._hold())

    def _step(self) -> None:
        """Change one input, or several at the same instant."""
        count = min(self._rng.choice((1, 1, 1, 2, 2, 3)), len(self._lanes))
        for lane in self._rng.sample(self._lanes, count):
            self._change(lane)
        self._play(self._hold())

    def _pulse(self) -> None:
        lane = self._rng.choice(self._lanes)
        before, level = self._levels[lane], self._change(lane)
        width, gap = self._hold(), self._hold()
        for _ in range(self._rng.choice((1, 1, 1, 2, 3, 6 if width + gap < self._pace.usual else 1))):
            for value, steps in ((level, width), (before, gap)):
                self._levels[lane] = value
                self._play(steps)

    def _ramp(self) -> None:
        if real := [lane for lane in self._lanes if self._spans[lane].variable.type == "real"]:
            self._change(self._rng.choice(real))
            self._play(self._hold(), ramp=self._ramp_steps())

    def _again(self) -> None:
        """Play earlier moves once more: as they were, or with two of them swapped or made at once."""
        rng = self._rng
        first = rng.choice((0, rng.randrange(len(self._moves)), max(len(self._moves) - rng.randint(2, 6), 0)))
        moves = self._moves[first : first + rng.choice((4, 8, 24))]
        if len(moves) > 1 and rng.random() < 0.5:
            at = rng.randrange(len(moves) - 1)
            one, other = moves[at : at + 2]
            swapped = [replace(one, levels=other.levels), replace(other, levels=one.levels)]
            moves[at : at + 2] = rng.choice((swapped, [replace(other, levels={**one.levels, **other.levels})]))
        self._levels |= self._start.with_moves(self._moves).levels(first)
        for move in moves:
            self._levels |= move.levels
            self._play(move.hold, move.ramp, move.glitch)

    def _to_rest(self) -> None:
        self._levels |= {lane: level for lane, level in self._rest.items() if self._rng.random() < 0.8}
        self._play(self._hold())

    def _wait(self) -> None:
        self._play(self._rng.choice((self._pace.patience, self._rng.randint(self._pace.usual, self._pace.patience))))

    def _glitch(self) -> None:
        rng = self._rng
        name, signal = rng.choice(list(self._stage.glitches.items()))
        longest = max(int((signal.width or 0.0) / self._pace.step + 1e-6), 1)
        for _ in range(rng.choice((1, 1, 2, 5))):
            now, span = self._levels[Lane(name)], self._stage.span(Lane(name))
            picks = (pick_level(span, self._marks(name), False, rng) for _ in range(_TRIES))
            level = signal.to if isinstance(signal.to, float) else next((each for each in picks if each != now), now)
            self._play(1, glitch=Glitch(name, level, rng.choice((longest, rng.randint(1, longest))), longest))

    # Towards a condition.

    def _bring(self, term: Term, truth: bool) -> int:
        """Set the inputs so that `term` should come out as `truth`, and return the steps that this will take."""
        rng, parts = self._rng, term.parts
        match term.operator:
            case "not":
                return self._bring(parts[0], not truth)
            case "and" | "or":
                wishes = dict.fromkeys(parts, truth)
                if truth != (term.operator == "and"):  # one part is enough, and it decides if the others do not
                    wishes = {part: not truth for part in parts if rng.random() < 0.7} | {rng.choice(parts): truth}
                return max(self._bring(part, wishes[part]) for part in sorted(wishes, key=self._precedence))
            case "rose" | "fell":
                after = (term.operator == "rose") == truth
                self._play(self._bring(parts[0], not after) + rng.choice((self._brief(), self._hold())))
                return self._bring(parts[0], after)
            case "latch":
                cause, other = parts if truth else parts[::-1]
                needed = max(self._bring(other, False), self._bring(cause, True))
                if rng.random() < 0.5:
                    return needed
                self._play(needed + self._brief())
                return max(self._bring(cause, False), self._bring(other, False))
            case "earlier":
                return self._bring(parts[0], truth) + 1
            case "duration" | "elapsed" | "count":
                return self._bring_measure(term, truth == term.above)
        return self._bring_comparison(term, truth)

    def _bring_measure(self, term: Term, above: bool) -> int:
        assert term.limit
        subject, counted = term.parts[0], term.operator != "elapsed"
        if term.operator == "count":
            for _ in range(min(int(self._value(term.limit)) + above, _MOST_CYCLES)):
                self._play(self._bring(subject, False) + self._brief())
                self._play(self._bring(subject, True) + self._brief())
            return 0
        if not above or (self._rng.random() < 0.6 and not self._outputs_are_known):
            self._play(self._bring(subject, not counted) + self._brief())
        return self._bring(subject, counted) + (self._steps(term.limit) + 1 if above else 0)

    def _bring_comparison(self, term: Term, truth: bool) -> int:
        rng, expression = self._rng, term.expression
        on_outputs = bool(expression.names & self._aims.computed)
        if on_outputs and self._outputs_are_known and self._is(expression, truth, SEED):
            return 0
        if (recipes := self._aims.recipes.get((expression.text, truth))) and rng.random() < 0.6:
            recipe = rng.choice(recipes)
            self._levels |= {lane: self._clipped(lane, level) for lane, level in recipe.levels.items()}
            return recipe.steps
        names = {self._aliases.get(name, name) for name in expression.names}
        lanes = [lane for lane in self._stage.lanes if lane.name in names]
        # Where it looks back or rests on an output, its value for the inputs alone is only a guess.
        is_guess = expression.has_memory or on_outputs
        if not lanes or (self._is(expression, truth, lanes[0].run) and rng.random() < (0.9 if is_guess else 0.6)):
            return 0
        for _ in range(2 if is_guess else _TRIES):
            lane = rng.choice(lanes)
            self._levels[lane] = self._pick(lane, expression.names)
            if self._is(expression, truth, lane.run):
                break
        return 0

    def _beside_threshold(self, expression: Expression, truth: bool) -> None:
        """Give the comparison that truth by as little as can be."""
        names = {self._aliases.get(name, name) for name in expression.names}
        lanes = [lane for lane in self._stage.lanes if lane.name in names]
        for lane in self._rng.sample(lanes, len(lanes)):
            before, fits = self._levels[lane], []
            for level in sorted(beside(self._spans[lane], self._marks(lane.name, expression.names))):
                self._levels[lane] = level
                fits.append((level, self._is(expression, truth, lane.run)))
            edges = [one[0] if one[1] else other[0] for one, other in pairwise(fits) if one[1] != other[1]]
            self._levels[lane] = self._rng.choice(edges) if edges else before
            if edges:
                return

    def _precedence(self, term: Term) -> tuple[bool, bool, bool]:
        """What rests on the outputs may move every input, so it comes first. An edge must be the last thing."""
        expression = term.expression
        return not expression.names & self._aims.computed, term.operator in ("rose", "fell"), not expression.has_memory

    def _reset(self) -> dict[Lane, float]:
        self._levels = dict(self._rest)
        for term in self._aims.resets:
            for _ in range(_TRIES):
                if not self._is(term.expression, True, SEED):
                    self._bring(term, True)
        return self._levels

    # Values and times.

    def _values(self, run: str = SEED) -> dict[str, float]:
        values = self._fixed | {lane.name: level for lane, level in self._levels.items() if lane.run == SEED}
        if run == FOLLOWUP:
            values |= {lane.name: level for lane, level in self._levels.items() if lane.run == FOLLOWUP}
        return values | {alias: values[name] for alias, name in self._aliases.items()}

    def _value(self, expression: Expression, run: str = SEED, otherwise: float = 0.0) -> float:
        values = self._values(run)
        value = self._aims.value(expression, values) if expression.names <= values.keys() else otherwise
        return value if math.isfinite(value) else otherwise

    def _is(self, expression: Expression, truth: bool, run: str) -> bool:
        return bool(self._value(expression, run, otherwise=not truth)) == truth

    def _steps(self, seconds: Expression) -> int:
        return min(max(self._pace.steps(self._value(seconds)), 0), self._stage.room)

    def _marks(self, name: str, within: frozenset[str] | None = None, run: str = SEED) -> list[float]:
        thresholds, values = self._aims.thresholds, self._values(run)
        marks = thresholds.of(name, values, within)
        if within is None and self._rng.random() < (0.15 if marks else 0.4):
            return sorted({*marks, *thresholds.settings(name, values)})
        return marks

    def _pick(self, lane: Lane, within: frozenset[str] | None = None) -> float:
        exact = lane.name in self._aims.thresholds.exact
        return pick_level(self._spans[lane], self._marks(lane.name, within, lane.run), exact, self._rng)

    def _change(self, lane: Lane) -> float:
        now = self._levels[lane]
        if now != self._rest[lane] and self._rng.random() < 0.15:
            self._levels[lane] = self._rest[lane]
        else:
            self._levels[lane] = next((level for _ in range(_TRIES) if (level := self._pick(lane)) != now), now)
        return self._levels[lane]

    def _clipped(self, lane: Lane, level: float) -> float:
        return (
            min(max(level, self._spans[lane].low), self._spans[lane].high) if lane in self._spans else self._rest[lane]
        )

    def _brief(self) -> int:
        return self._rng.randint(1, max(5, min(self._times, default=0) // 4))

    def _around(self, steps: int) -> int:
        """Just under or just over a time, or clearly so."""
        share = self._rng.choice((0.6, 0.9, 1.1, 1.5))
        return max(self._rng.choice((steps - 1, steps, steps + 1, steps + 2, *[round(share * steps)] * 3)), 1)

    def _hold(self) -> int:
        rng, draw = self._rng, self._rng.random()
        if draw < 0.25:
            return self._brief()
        if draw < 0.6 and self._times:
            return self._around(rng.choice(self._times))
        if draw < 0.75 and self._other_times:
            return self._around(rng.choice(self._other_times))
        longest = self._pace.patience if draw > 0.95 else 2 * self._pace.usual
        return round(math.pow(longest, rng.uniform(0.3, 1.0)))

    def _ramp_steps(self) -> int:
        return 2 * self._rng.randint(2, self._pace.usual) + 1  # odd, so that no sample lies midway, on a threshold

    # Writing the moves.

    def _play(self, hold: int, ramp: int = 0, glitch: Glitch | None = None) -> None:
        """End the move that is being made. If no inputs near it meet the assumptions, it is a hold."""
        if not self._meets_assumptions() and self._held:
            self._levels = dict(self._held)
        changes = {lane: level for lane, level in self._levels.items() if self._held.get(lane) != level}
        if any(self._spans[lane].variable.type != "real" for lane in changes if lane in self._spans):
            ramp = 0
        self._moves.append(Move(changes, max(hold, 1), ramp if self._held and changes else 0, glitch))
        self._held = dict(self._levels)

    def _meets_assumptions(self) -> bool:
        runs = (SEED, FOLLOWUP) if self._stage.case.when else (SEED,)
        rules = [rule for rule in self._aims.rules if not next(rule.expression.calls("rate"), None)]
        for _ in range(_TRIES if self._held else 40 * _TRIES):
            broken = [rule for rule in rules if not all(self._is(rule.expression, True, run) for run in runs)]
            if not broken:
                return True
            self._bring(self._rng.choice(broken), True)
        return False

    def _within_assumptions(self, history: History) -> History:
        """Repair the moves that break an assumption on the way, as a ramp can, or a step where the rate is limited."""
        history = history.cut(self._stage.room)
        for attempt in range(2 * _MOST_REPAIRS):
            if (index := self._stage.breach(history)) is None:
                return history
            move, moves = history.moves[index], list(history.moves)
            if not index:
                if len(moves) == 1:
                    break
                del moves[1:]
            elif attempt >= _MOST_REPAIRS:
                del moves[index:]
            elif move.levels and not move.ramp and all(self._spans[n].variable.type == "real" for n in move.levels):
                moves[index] = replace(move, ramp=self._pace.patience | 1)
            else:
                del moves[index]
            history = history.with_moves(moves).cut(self._stage.room)
        raise self._stage.impossible()
