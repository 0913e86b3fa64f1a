"""A one-line status for long phases."""

from __future__ import annotations

import shutil
import threading
from typing import TextIO

from pytest_fmu_mt.report.wording import shorten


class StatusLine:
    """Rewrites one line of a terminal, from any thread. Writes nothing to a file or a pipe."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream
        self._live = stream.isatty()
        self.text = self._shown = ""
        self._lock = threading.Lock()

    def update(self, text: str) -> None:
        self.text = text
        if not self._live:
            return
        encoding = self._stream.encoding or "utf-8"
        line = shorten(text, shutil.get_terminal_size().columns - 1).encode(encoding, "replace").decode(encoding)
        with self._lock:
            if line != self._shown:
                # Spaces rather than an escape code, which older Windows consoles would print.
                self._stream.write(f"\r{line.ljust(len(self._shown))}\r")
                self._stream.flush()
                self._shown = line

    def start_below(self) -> None:
        """Leave what stands on the current line."""
        if self._live:
            self._stream.write("\n")

    def done(self) -> None:
        self.update("")
