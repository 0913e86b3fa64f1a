"""A generated file carries the hash of its own text, so that any edit shows, even a comment."""

from __future__ import annotations

import hashlib
import re

from pytest_fmu_mt.relations.mr import Plain
from pytest_fmu_mt.store.writing import dump_relation

_BLANK = "sha256-" + "0" * 16  # as long as a real one, so that lines wrap alike
_FINGERPRINT = re.compile(r"sha256-[0-9a-f]{16}")


def dump_with_fingerprint(relation: Plain) -> str:
    text = dump_relation(relation | {"origin": {**relation["origin"], "fingerprint": _BLANK}})
    return text.replace(_BLANK, _fingerprint(text))


def is_untouched(text: str) -> bool:
    return any(_fingerprint(text.replace(found, _BLANK)) == found for found in _FINGERPRINT.findall(text))


def _fingerprint(text: str) -> str:
    return "sha256-" + hashlib.sha256(text.encode()).hexdigest()[:16]
