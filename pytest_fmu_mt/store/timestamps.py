"""The column of times in a log: seconds, dates and times of day, or a count since 1970 or 1900."""

from __future__ import annotations

import datetime
import re
from collections.abc import Sequence
from dataclasses import dataclass

from pytest_fmu_mt import units
from pytest_fmu_mt.errors import InputError
from pytest_fmu_mt.store import leaves
from pytest_fmu_mt.store.log_files import DATE_HEADERS
from pytest_fmu_mt.store.nodes import Node, fold, located, shown

_STAMP = re.compile(
    r"(?:(?P<a>\d{1,4})(?P<mark>[-/.])(?P<b>\d\d?)(?P=mark)(?P<c>\d{1,4})(?:T|,? |_|$))?"
    r"(?:(?P<hour>\d\d?):(?P<minute>[0-5]\d)(?::(?P<second>[0-5]\d(?:[.,]\d+)?))? ?(?P<half>[AP]M)?"
    r" ?(?P<zone>Z|UTC|GMT|(?:UTC|GMT)?(?P<sign>[-+])(?P<zone_hour>\d\d):?(?P<zone_minute>\d\d)?)?)?",
    re.IGNORECASE,
)
_DAY = 86400
_UNIX_DAY = datetime.date(1970, 1, 1).toordinal()
_SPREADSHEET_DAYS = 25569  # from its day 0 to 1970
_EARLIEST_EPOCH = 1e8  # seconds: 1973, and longer than any run


@dataclass(frozen=True)
class LogTimes:
    seconds: list[float]  # from `origin`, if there is one
    origin: float | None = None  # the first row's timestamp, in seconds since 1970
    zoned: bool | None = None  # whether the timestamps name their zone; None for a count

    def offset(self, node: Node) -> float:
        """Read an `offset`, which is a time on the scale of `seconds`, or a timestamp."""
        if not _stamp(node):
            size = leaves.instant(node)
            return size if self.origin is None or size < _EARLIEST_EPOCH else read_times([node]).since(self.origin)
        own = read_times([node])
        if self.origin is None or ((own.origin or 0) < _DAY) != (self.origin < _DAY):
            raise node.error("the file's times are not written like this; give the offset in seconds")
        if self.zoned is not None and own.zoned != self.zoned:
            raise node.error("give a time zone here if the file's timestamps have one, and only then")
        return own.since(self.origin)

    def since(self, origin: float) -> float:
        return round((self.origin or 0.0) - origin, 6)


def read_times(cells: Sequence[Node], unit: str | None = None) -> LogTimes:
    """Read a column of times. Its header, the cells' key, tells whether a number may be a spreadsheet's day."""
    if _stamp(cells[0]):
        return _stamped(cells)
    if ":" in cells[0].text():
        raise cells[0].error(f"{shown(cells[0].text())} is not a known timestamp; write it like 2024-03-01 10:00:00")
    header = "" if unit else fold(cells[0].key)
    scale = located(cells[0], units.to_seconds, 1.0, unit) if unit else 1.0
    counts = [leaves.instant(cell) * (scale if leaves.is_number(cell) else 1.0) for cell in cells]
    first = counts[0]
    may_be_a_day = _SPREADSHEET_DAYS < first / scale < 3 * _SPREADSHEET_DAYS
    if may_be_a_day and header == "timestamp":
        raise cells[0].error(
            f"{shown(cells[0].text())} may be seconds or a spreadsheet's day; add [s] or [d] to the header"
        )
    if may_be_a_day and (scale == _DAY or header in DATE_HEADERS):
        days = [count / scale - _SPREADSHEET_DAYS for count in counts]
        return LogTimes([round((day - days[0]) * _DAY, 3) for day in days], round(days[0] * _DAY, 3))
    if first < _EARLIEST_EPOCH:
        return LogTimes(counts)
    per_second = 1.0 if unit else next((n for n in (1e9, 1e6, 1e3) if first >= n * _EARLIEST_EPOCH), 1.0)
    return LogTimes([round((count - first) / per_second, 6) for count in counts], first / per_second)


def _stamp(cell: Node) -> re.Match[str] | None:
    return _STAMP.fullmatch(cell.text("a time"))


def _stamped(cells: Sequence[Node]) -> LogTimes:
    stamps: list[re.Match[str]] = []
    for cell in cells:
        stamp = _stamp(cell)
        if stamp is None or (stamps and bool(stamp["a"]) != bool(stamps[0]["a"])):
            raise cell.error(f"{shown(cell.text())} is not a timestamp like the first, {shown(cells[0].text())}")
        if stamps and bool(stamp["zone"]) != bool(stamps[0]["zone"]):
            raise cell.error("some timestamps have a time zone and some have none")
        if not (stamp["a"] or stamp["second"]):
            raise cell.error(f"{shown(cell.text())} may be hours or minutes; write hours:minutes:seconds")
        stamps.append(stamp)
    readings, faults = [], []
    for day_first in (True, False) if stamps[0]["mark"] in ("/", "-") and len(stamps[0]["a"]) < 4 else (True,):
        try:
            instants = [_instant(cell, stamp, day_first) for cell, stamp in zip(cells, stamps, strict=True)]
        except InputError as fault:
            faults.append(fault)
            continue
        (whole, part), zoned = instants[0], bool(stamps[0]["zone"])
        readings.append(LogTimes([round(w - whole + (p - part), 9) for w, p in instants], whole + part, zoned))
    if not readings:
        raise faults[0]
    if readings[0].seconds != readings[-1].seconds or (len(cells) == 1 and readings[0] != readings[-1]):
        raise cells[0].error(f"{shown(cells[0].text())} may have the day or the month first; write year-month-day")
    return readings[0]


def _instant(cell: Node, stamp: re.Match[str], day_first: bool) -> tuple[int, float]:
    """The seconds since 1970 at the start of the minute, and those within it. One float would lose digits."""
    hour, days = int(stamp["hour"] or 0), 0
    if stamp["half"]:
        hour = hour % 12 + 12 * (stamp["half"].upper() == "PM")
    if stamp["a"]:
        a, b, c = (int(stamp[part]) for part in "abc")
        year, month, day = (a, b, c) if len(stamp["a"]) == 4 else (c, b, a) if day_first else (c, a, b)
        try:
            days = datetime.date(year + 2000 * (year < 100), month, day).toordinal() - _UNIX_DAY
        except ValueError:
            raise cell.error(f"{shown(cell.text())} is not a date") from None
        if hour > 24:
            raise cell.error(f"{shown(cell.text())} is not a time of day")
    zone = (60 * int(stamp["zone_hour"] or 0) + int(stamp["zone_minute"] or 0)) * (-1 if stamp["sign"] == "-" else 1)
    minutes = 60 * hour + int(stamp["minute"] or 0) - zone
    return days * _DAY + 60 * minutes, float((stamp["second"] or "0").replace(",", "."))
