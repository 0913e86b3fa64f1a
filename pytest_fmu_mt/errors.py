"""The errors that users see as a short message instead of a traceback."""

from __future__ import annotations

import difflib
from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class Place:
    file: str = ""
    line: int | None = None

    def __str__(self) -> str:
        return f"{self.file}:{self.line}" if self.file and self.line else self.file


NOWHERE = Place()


@dataclass(frozen=True)
class Problem:
    message: str
    place: Place = NOWHERE

    def __str__(self) -> str:
        return f"{self.place}: {self.message}" if self.place.file else self.message


class MtError(Exception):
    """Something that the user can mend. The message names the place and the cause."""


class InputError(MtError):
    """Everything that is wrong with one file or value."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class Accident(MtError):
    """The machine failed, as with a full disk. That says nothing of the model or of a requirement."""


class SimulationError(MtError):
    """A run gave no valid trace. `cause` is crash, exit, timeout, error, discard, stopped, nan, load or refused."""

    def __init__(self, cause: str, message: str, time: float | None = None, log: str = "") -> None:
        super().__init__(cause, message, time, log)
        self.cause = cause
        self.message = message
        self.time = time
        self.log = log

    def __str__(self) -> str:
        when = "" if self.time is None else f" (at t = {self.time:g} s)"
        log = f"\nEnd of the FMU's log:\n{self.log}" if self.log else ""
        return f"{self.message}{when}{log}"


class UnavailableError(SimulationError):
    """This machine lacks what the run needs, which is no fault of the model."""


def nearest(word: str, known: Iterable[str]) -> str | None:
    """Return the known word that `word` may be a misspelling of."""
    by_folded = {name.casefold(): name for name in known}
    return next((by_folded[near] for near in difflib.get_close_matches(word.casefold(), by_folded, n=1)), None)


def suggest(word: str, known: Iterable[str]) -> str:
    """Return '; did you mean ...?' for the nearest known word, or nothing."""
    return f"; did you mean '{near}'?" if (near := nearest(word, known)) else ""
