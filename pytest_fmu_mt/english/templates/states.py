"""The words for the two states of a Boolean."""

from __future__ import annotations

from dataclasses import dataclass

from pytest_fmu_mt.english.vocabulary import stem

# Each pair is an axis: the words for one state, and those for the other.
_PAIRS = (
    "true set asserted/false cleared deasserted",
    "on/off", "active activated/inactive deactivated", "running run started operating/stopped stop",
    "energised/deenergised", "enabled/disabled", "open opened/closed shut", "locked/unlocked",
    "engaged applied/disengaged released", "pressed depressed pushed/released",
    "connected/disconnected", "occupied/unoccupied vacant", "valid/invalid", "available/unavailable",
    "lit illuminated/extinguished dark unlit", "extended/retracted", "armed/disarmed", "latched/unlatched",
    "fastened buckled/unfastened unbuckled", "healthy ok/unhealthy faulty", "plugged/unplugged", "high/low",
    "raised/lowered", "sounding/silent silenced", "requested/", "tripped/", "selected/deselected", "fitted installed/",
    "permitted allowed granted/denied", "triggered/", "present detected restored/absent lost",
)  # fmt: skip
_AXES = [[frozenset(map(stem, side.split())) for side in pair.split("/")] for pair in _PAIRS]


def _stems(words: str) -> frozenset[str]:
    return frozenset(map(stem, words.split()))


WORDS = frozenset(word for axis in _AXES for side in axis for word in side)
_TRUTH = dict.fromkeys(_stems("true set asserted"), True) | dict.fromkeys(_stems("false cleared deasserted"), False)
# What any signal may be said to be, if its name gives it no other pair of states.
_SWITCHED = _stems("on active activated running started operating energised lit illuminated sounding")
_SIGNALLED = _stems("enabled pressed depressed pushed present detected requested tripped selected fitted installed")
_SIGNALLED |= _stems("raised engaged applied latched granted triggered restored")
_UNSWITCHED = _stems("off inactive deactivated stopped deenergised extinguished dark unlit silent silenced")
_UNSIGNALLED = _stems("disabled released absent deselected disengaged unlatched denied lost")
_OPEN_WHEN_TRUE, _CLOSED_WHEN_TRUE = _stems("valve damper vent"), _stems("contactor relay")
_OPEN, _CLOSED = _stems("open"), _stems("closed shut")
_LEVELS = _stems("high low")


@dataclass(frozen=True)
class Sense:
    value: bool
    is_exact: bool = True  # the variable's own word, and not one like it
    is_assumed: bool = False


def sense_of(said: str, own: frozenset[str], thing: frozenset[str], *, is_whole_name: bool) -> Sense | None:
    """The value that a state word gives a Boolean, whose names have the `own` words for its true state."""
    if said in own:
        return Sense(True)
    if said == stem("reset") and not own & _LEVELS - thing:
        return Sense(False) if is_whole_name else None
    if said not in _LEVELS:  # a level that is not high need not be low
        for axis in _AXES:
            for side, other in (axis, axis[::-1]):
                if own & side and not own & other and said in side | other:
                    return Sense(said in side)
    if said in _TRUTH and (is_whole_name or own <= _SWITCHED | _SIGNALLED):
        return Sense(_TRUTH[said], is_exact=is_whole_name)
    alike = _SWITCHED if own & _SWITCHED else _SIGNALLED if own & _SIGNALLED else frozenset()
    if said in _SWITCHED | _UNSWITCHED and (own <= _SWITCHED | _SIGNALLED or (is_whole_name and not own & _UNSWITCHED)):
        return Sense(said in _SWITCHED, is_exact=is_whole_name)
    if said in _SIGNALLED | _UNSIGNALLED and (own <= alike or (is_whole_name and not own & _UNSIGNALLED)):
        return None if thing & _stems("brake") and not own else Sense(said in _SIGNALLED, is_exact=is_whole_name)
    if said in _OPEN | _CLOSED and not own and bool(thing & _OPEN_WHEN_TRUE) != bool(thing & _CLOSED_WHEN_TRUE):
        return Sense((said in _OPEN) == bool(thing & _OPEN_WHEN_TRUE), is_exact=False, is_assumed=True)
    return None
