"""The job file, which the caller writes and a host maps into memory. c_host/job.h is its twin.

The host writes progress and results straight into the file, so both outlive a crash. Strings, arrays and
structures are referred to by their offset from the start of the file, and 0 means none.
"""

from __future__ import annotations

from ctypes import Structure, c_char, c_double, c_int64
from enum import IntEnum

JOB_FILE = "job"
WORKING_FOLDER = "work"


class Stage(IntEnum):
    STARTING = 0
    LOADING = 1
    INSTANTIATING = 2
    SETTING = 3
    INITIALISING = 4
    STEPPING = 5
    DONE = 6


class Failure(IntEnum):
    """Why a host gave up. Job.detail holds a function's name, or a message."""

    NONE = 0
    DISCARD = 2  # from here to PENDING, the FMI status
    ERROR = 3
    FATAL = 4
    PENDING = 5
    STOPPED = 6
    NO_LIBRARY = 7
    NO_FUNCTION = 8
    NO_INSTANCE = 9
    SOLVER = 10
    CRASH = 11


class Solver(IntEnum):
    BUILT_IN = 0  # co-simulation
    CVODE = 1
    EULER = 2


class EventMode(IntEnum):
    """What FMI 3 co-simulation declares about event mode."""

    ABSENT = 0
    OFFERED = 1  # used only if the FMU cannot be instantiated without
    NEEDED = 2


def _integers(*names: str) -> list[tuple[str, type[c_int64]]]:
    return [(name, c_int64) for name in names]


class Channel(Structure):
    """The arguments of one FMI getter or setter, in the FMU's own types. Row k lies at values + k * stride."""

    _fields_ = _integers(
        "next",
        "function",
        "references",
        "reference_count",
        "values",
        "value_count",
        "stride",
        "changed",  # for an input, a byte per step: whether to set it before that step
        "is_text",  # the values are offsets, which the host turns into pointers
        "sizes",  # of Binary values
    )


class Clock(Structure):
    """A periodic input clock, which the host must activate."""

    _fields_ = (
        ("interval", c_double),  # 0: the FMU is asked for this and the shift
        ("shift", c_double),
        ("due", c_double),  # the host's own
        *_integers("next", "reference"),
    )


class Run(Structure):
    _fields_ = (
        ("step_size", c_double),
        ("start_time", c_double),
        ("stop_time", c_double),
        ("tolerance", c_double),  # 0: the FMU's own
        *_integers("next", "steps", "rewind_to", "solver", "parameters", "inputs", "outputs"),
    )


class Job(Structure):
    _fields_ = (
        ("time", c_double),  # as the FMU counts it
        *_integers("stage", "failure", "gave_reason"),
        ("detail", c_char * 1024),
        *_integers("fmi_major", "library", "identifier", "token", "resources", "state_count", "indicator_count", "run"),
        *_integers("event_mode", "clocks", "splits_steps", "logging", "early_inputs", "saves_steps"),
        ("master", c_int64),  # if set, this is a system's job, in which only `stage` counts besides
    )


class Link(Structure):
    """How the master fills in one input from another member's rows."""

    _fields_ = (
        *((name, c_double) for name in ("factor", "offset", "low", "high")),
        *_integers("source", "source_stride", "source_type"),  # a type is its letter in the struct module
        *_integers("source_every", "is_boolean", "delay"),
        *_integers("entry_count", "entries"),  # pairs of a value and what it becomes, before it is scaled
        *_integers("target", "target_stride", "target_type", "changed"),
    )


class Member(Structure):
    """One FMU of a system. Its job is a whole job file, whose offsets count from its own start."""

    _fields_ = _integers(
        "job",
        "process",
        "every",  # ticks in each of its steps
        "sent",  # in its job: the last of its output channels, from this one on, are those that links read
        "link_count",
        "upstream_count",  # the first links, which are part of no feedback loop
        "links",
    )


class Master(Structure):
    _fields_ = _integers(
        "busy",  # the member that is being called, or -1
        "ticks",
        "sweeps",  # the most that initialisation may take
        "member_count",
        "members",
        "process",
        "process_count",
        "pipes",
    )
