"""A sign of life in a log, where a status line cannot be rewritten."""

from __future__ import annotations

import contextlib
import threading
import time
from collections.abc import Callable
from typing import TextIO

from pytest_fmu_mt.report.wording import rough_duration, shorten

INTERVAL = 60.0  # seconds; some CI services end a job that is silent for ten minutes


class Heartbeat:
    """Writes a line at every interval, also in the middle of a long simulation."""

    def __init__(self, stream: TextIO, status: Callable[[], str]) -> None:
        self._stream, self._status = stream, status
        self._stopped = threading.Event()
        self._thread = threading.Thread(target=self._beat, name="fmu-mt-heartbeat", daemon=True)
        self._thread.start()

    def stop(self) -> None:
        self._stopped.set()
        self._thread.join()

    def _beat(self) -> None:
        started = time.monotonic()
        with contextlib.suppress(OSError, ValueError):  # the log was closed
            while not self._stopped.wait(INTERVAL):
                elapsed = rough_duration(time.monotonic() - started)
                self._stream.write(f"\nfmu-mt: still running after {elapsed}: {shorten(self._status(), 200)}\n")
                self._stream.flush()
