"""Makes importing this package cheap. First of all, pytest is kept from rewriting its assertions.

pytest rewrites every module of a plugin's distribution and ignores the bytecode that pip compiled. Where it cannot
cache the result, as in most containers, that costs a second in every run.
"""

from __future__ import annotations

import atexit
import gc
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType

import pytest


class _PlainFinder:
    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        return PathFinder.find_spec(name, path, target) if name.startswith("pytest_fmu_mt.") else None


def import_plainly(config: pytest.Config) -> None:
    finder = _PlainFinder()
    sys.meta_path.insert(0, finder)
    config.add_cleanup(lambda: sys.meta_path.remove(finder))


@contextmanager
def unscanned() -> Iterator[None]:
    """Keep the garbage collector from scanning the modules that are loaded by the end of this block.

    They live as long as the process, and scanning them again and again takes a tenth of a short run.
    """
    if not gc.isenabled() or "pytest_fmu_mt.plugin.run" in sys.modules:
        yield  # someone else manages the collector, or this is not the process's first run
        return
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
        atexit.register(gc.unfreeze)  # so that a file which a conftest.py left open is still flushed
