"""The gain and the phase from one signal to another, at one frequency."""

from __future__ import annotations

import cmath
import math
from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np

from pytest_fmu_mt.model.runs import Series
from pytest_fmu_mt.relations.evidence import FOLLOWUP, SEED, Evidence
from pytest_fmu_mt.relations.mr import Signal
from pytest_fmu_mt.relations.readings import Reading
from pytest_fmu_mt.relations.signals import PATTERNS, band, pattern_name, span
from pytest_fmu_mt.relations.turns import unwound

MOST_LEAD = 100.0  # degrees; what seems to lead by more is taken to lag
_FEWEST_STEPS = 10  # in a period
_MOST_ERROR = 0.05  # of the gain
_FAINT = 0.01  # of the strongest line in an input's spectrum
_SHARP_PHASE = 0.5  # degrees
_NEIGHBOURS = (6, 10, 20, 40, 80)  # lines of the spectrum on each side
_DEGREE = 3
_LOUDER = "make the wave larger, or give the output a lower noise_floor in model.yaml"


@dataclass(frozen=True)
class _Ratio:
    """Output over input."""

    value: complex
    error: float
    turn: float = 0.0  # radians of the wave in one step, if the input is held over each step
    advice: str = ""
    record: tuple[Series, Series, float] | None = None  # the input, the output and the cycles per row


def gain(evidence: Evidence, run: str, rows: slice) -> Reading:
    ratio = _ratio(evidence, run, rows)
    if isinstance(ratio, Reading):
        return ratio
    found = Reading.about(abs(ratio.value), ratio.error + abs(ratio.value) * ratio.turn**2 / 12)
    return replace(found, advice=ratio.advice)


def phase(evidence: Evidence, run: str, rows: slice) -> Reading:
    """In degrees, negative for a lag. An output that does not answer has none."""
    ratio = _ratio(evidence, run, rows)
    if isinstance(ratio, Reading):
        return ratio
    if abs(ratio.value) <= ratio.error:
        return Reading(math.nan)
    # A held input acts in the middle of its step on a state, and at its end on what it feeds directly.
    angle = math.degrees(cmath.phase(ratio.value) - ratio.turn / 2)
    error = math.degrees(ratio.error / abs(ratio.value) + ratio.turn / 2)
    found = replace(Reading.about(MOST_LEAD - (MOST_LEAD - angle) % 360, error, _SHARP_PHASE), advice=ratio.advice)
    whole = unwound(*ratio.record, found.value) if ratio.record else None
    if whole is None or whole.degrees > found.value:
        return found
    return replace(found, value=whole.degrees, has_turns=not whole.inverted)


def frequency_of(stated: float | None, signals: Mapping[str, Signal]) -> float | None:
    """The frequency to measure at: the stated one, else that of the test's only sine."""
    periods = {signal.period for signal in signals.values() if signal.period}
    return stated or (1 / periods.pop() if len(periods) == 1 else None)


def exciting(frequency: float, signals: Mapping[str, Signal]) -> dict[str, Signal]:
    return {name: s for name, s in signals.items() if band(s)[0] <= frequency <= band(s)[1]}


def _ratio(evidence: Evidence, run: str, rows: slice) -> _Ratio | Reading:
    source, change = evidence.options["input"], evidence.change
    (name,) = source.names
    own = change.signals if run == FOLLOWUP else {}
    frequency = frequency_of(evidence.options.get("frequency"), {**change.given_signals, **own})
    added = exciting(frequency or 0.0, own)
    waves = added or exciting(frequency or 0.0, change.given_signals)
    is_held = name in own or name in change.given_signals
    if not frequency or not waves or (is_held and name not in waves):
        return Reading.none(f"{name} does not excite that frequency in the {evidence.name_of(run)}")
    if sum(PATTERNS[pattern_name(each)].swings and not each.hold for each in waves.values()) > 1:
        return Reading.none(f"{' and '.join(waves)} all excite {frequency:g} Hz, so their effects cannot be told apart")
    step = float(evidence.time[1] - evidence.time[0])
    wave = waves.get(name) or next(iter(waves.values()))
    if _FEWEST_STEPS * step * frequency > 1 + 1e-9 or (wave.frequencies and 2 * step * max(wave.frequencies) >= 1):
        return Reading.none(f"a step of {step:g} s cannot resolve {frequency:g} Hz; lower step_size")
    cause, effect = evidence.evaluate(source, run), evidence.output_in(run)
    if added and not added.keys() & change.given_signals.keys():
        # Taking the seed away takes the model's own start and drift with it.
        cause, effect = cause - evidence.evaluate(source, SEED), effect - evidence.seed
    if wave.period:
        start, end = span(wave)
        last = min(rows.stop, evidence.row_after(end)) if end > start else rows.stop
        rows = slice(max(rows.start, evidence.row_after(start)), last)
        found = _from_sine(cause[rows], effect[rows], wave.period / step, evidence.floor_in(rows))
    else:
        rows = slice(max(rows.start, 1), rows.stop)
        found = _from_spectra(cause[rows], effect[rows], frequency * step)
    if isinstance(found, Reading):
        return found
    turn = 2 * math.pi * frequency * step * is_held
    advice = found.advice if found.error > abs(found.value) * turn / 2 else ""
    return replace(found, turn=turn, advice=advice, record=(cause, effect, frequency * step))


def _from_sine(cause: Series, effect: Series, period: float, floor: float) -> _Ratio | Reading:
    """Fit the whole periods in the second half, in two parts that must agree. `period` is in rows."""
    length = round(int(len(cause) / period / 4 + 1e-6) * period)
    if not length or 2 * length > len(cause):
        return Reading.none("it sees fewer than 4 periods of the sine", unsettled=True)
    basis = np.exp(2j * np.pi * np.arange(length) / period)
    design = np.column_stack([basis.real, -basis.imag, np.ones(length)])

    def amplitudes(values: Series) -> tuple[list[complex], float]:
        """Those of both parts, and the most that the fit leaves unexplained."""
        parts = values[-2 * length :].reshape(2, length).T
        levels = np.linalg.lstsq(design, parts)[0][2]
        level = parts - (levels[1] - levels[0]) * np.arange(length)[:, None] / length
        fits = np.linalg.lstsq(design, level)[0]
        return [complex(*fit[:2]) for fit in fits.T], float(np.abs(level - design @ fits).max())

    (causes, _), (effects, scatter) = amplitudes(cause), amplitudes(effect)
    if min(map(abs, causes)) <= _FAINT * np.ptp(cause[-2 * length :]) or not np.ptp(cause[-2 * length :]):
        return Reading.none("its input does not swing at that frequency")
    early, late = (a / b for a, b in zip(effects, causes, strict=True))
    # An offset raises the noise floor, but takes nothing from a clean wave that stands above it.
    is_faint = abs(effects[1]) <= floor
    least = (floor if is_faint else min(floor, scatter)) / abs(causes[1])
    if abs(late - early) > _MOST_ERROR * abs(late) + least:
        return Reading.none("the answer to the sine has not become steady", unsettled=True)
    return _Ratio(late, 2 * abs(late - early) + least, advice=_LOUDER if least > 2 * abs(late - early) else "")


def _from_spectra(cause: Series, effect: Series, frequency: float) -> _Ratio | Reading:
    """Fit the spectra about `frequency`, in cycles per row, by the local polynomial method.

    The response, and what the record's ends leak into a spectrum, are smooth in frequency. The input is not.
    """
    centre = frequency * len(cause)
    if centre < _DEGREE + 1:
        return Reading.none("it sees fewer than 4 periods of that frequency", unsettled=True)
    causes, effects = np.fft.rfft(cause - cause[0]), np.fft.rfft(effect - effect[0])
    if np.abs(causes[round(centre) - 2 : round(centre) + 3]).max() <= _FAINT**2 * np.abs(causes[1:]).max():
        return Reading.none("its input does not excite that frequency")
    fits = []
    for reach in _NEIGHBOURS:
        lines = np.arange(max(round(centre) - reach, 1), min(round(centre) + reach + 1, len(causes)))
        powers = np.vander((lines - centre) / reach, _DEGREE + 1, increasing=True)
        scale = np.abs(causes[lines]).max()
        design = np.hstack([powers * causes[lines, None] / scale, powers])
        if len(lines) > design.shape[1] + 2 and np.linalg.cond(design) < 1e8:
            inverse = np.linalg.pinv(design)
            fit = inverse @ effects[lines]
            scatter = np.linalg.norm(effects[lines] - design @ fit) / math.sqrt(len(lines) - design.shape[1])
            fits.append(_Ratio(complex(fit[0] / scale), float(4 * scatter * np.linalg.norm(inverse[0]) / scale)))
    best = min(fits, key=lambda fit: fit.error, default=None)
    if best is None or best.error > _MOST_ERROR * abs(best.value):
        return Reading.none("the input excites that frequency too little or too briefly for a value", unsettled=True)
    return best
