"""Keeps the garbage collector from scanning objects that live as long as the process: a quarter of a short run."""

from __future__ import annotations

import atexit
import gc
import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import compress


@contextmanager
def unscanned() -> Iterator[None]:
    """Exempt the modules that are loaded by the end of this block."""
    if not gc.isenabled() or "pytest_fmu_mt.plugin.run" in sys.modules:
        yield  # someone else manages the collector, or this is not the process's first run
        return
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
        atexit.register(_prepare_exit)


def _prepare_exit() -> None:
    """Spare Python its last collections, unless something needs them, such as a file that a conftest.py left open."""
    gc.unfreeze()
    with suppress(Exception):  # an object that cannot be asked may need them too
        objects = gc.get_objects()
        types = list(map(type, objects))
        finalized = {each for each in set(types) if hasattr(each, "__del__")}
        if all(map(_has_nothing_to_lose, compress(objects, map(finalized.__contains__, types)))):
            gc.freeze()


def _has_nothing_to_lose(thing: object) -> bool:
    if not isinstance(thing, io.IOBase) or type(thing).__module__ not in ("_io", "_pytest.capture"):
        return False
    if thing.closed or isinstance(thing, io.StringIO | io.BytesIO):
        return True
    return getattr(thing, "name", None) in ("<stdin>", "<stdout>", "<stderr>")  # Python flushes these by itself
