"""The mapped job file and the FMU's loaded library."""

from __future__ import annotations

import ctypes
import mmap
import os
import sys
from collections.abc import Callable, Iterator
from typing import Any, NoReturn, TypeVar

from pytest_fmu_mt.fmu.layout import JOB_FILE, Channel, Clock, Failure, Job, Run, Stage

# Calls pass ready-made ctypes values. Declaring argument types would double their cost.
CFunction = Callable[..., int]
_Linked = TypeVar("_Linked", Channel, Clock, Run)
_SEARCH_LIBRARY_FOLDER_AND_PATH = 0x8
_NO_ERROR_DIALOGS = 0x8003


def map_job() -> memoryview:
    with open(JOB_FILE, "r+b") as file:
        return memoryview(mmap.mmap(file.fileno(), 0))


class Library:
    def __init__(self, memory: memoryview) -> None:
        self.memory = memory
        self.job = Job.from_buffer(self.memory)
        self.is_fmi2 = self.job.fmi_major == 2

    def load(self) -> None:
        self.job.stage = Stage.LOADING
        path = os.fsdecode(self.text(self.job.library))
        try:
            if sys.platform == "win32":
                ctypes.windll.kernel32.SetErrorMode(_NO_ERROR_DIALOGS)
            self._loaded = ctypes.CDLL(path, winmode=_SEARCH_LIBRARY_FOLDER_AND_PATH)
        except OSError as error:
            self.give_up(Failure.NO_LIBRARY, str(error))

    def text(self, offset: int) -> bytes:
        return ctypes.string_at(ctypes.addressof(self.job) + offset)

    def pointer(self, offset: int) -> object:
        return ctypes.byref(self.job, offset)

    def linked(self, structure: type[_Linked], offset: int) -> Iterator[_Linked]:
        while offset:
            item = structure.from_buffer(self.memory, offset)
            yield item
            offset = item.next

    def full_name(self, name: str) -> str:
        return f"fmi{self.job.fmi_major}{name}"

    def optional(self, name: str) -> Any:
        full = self.full_name(name)
        prefixed = f"{self.text(self.job.identifier).decode()}_{full}"
        return getattr(self._loaded, full, None) or getattr(self._loaded, prefixed, None)

    def required(self, name: str) -> Any:
        return self.optional(name) or self.give_up(Failure.NO_FUNCTION, self.full_name(name))

    def check(self, status: int, name: str) -> None:
        if not 0 <= status < Failure.DISCARD:
            self.give_up(Failure(status) if 0 < status <= Failure.PENDING else Failure.ERROR, self.full_name(name))

    def give_up(self, failure: Failure, detail: str) -> NoReturn:
        """End the process at once: an exception could not cross the solver's C frames."""
        self.job.detail = detail.encode(errors="replace")[: Job.detail.size - 1]
        self.job.failure = failure
        os._exit(0)
