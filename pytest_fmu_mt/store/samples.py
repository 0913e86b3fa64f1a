"""The values and times that generation chose for its MRs. They are kept apart, so that an MR's file is short."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from pytest_fmu_mt.errors import InputError, Problem
from pytest_fmu_mt.limits import Limits
from pytest_fmu_mt.relations.mr import FORMAT_VERSION, Plain, Simulation
from pytest_fmu_mt.store import keys, leaves, yaml_tree
from pytest_fmu_mt.store.nodes import Node, Problems
from pytest_fmu_mt.store.yaml_text import inline, scalar

SAMPLES_FILE = "samples.generated.yaml"
ATTRIBUTES_FILE = ".gitattributes"
_HEADER = f"""\
# Generated: the values and times of each MR's tests. Commit it; there is nothing to review or edit here.
# An entry is used only while its MR's given, when, ranges, assume and simulation are as they were.
version: {FORMAT_VERSION}
samples:
"""
_STIMULUS_KEYS = ("given", "when", "ranges", "assume", "simulation")
_ENTRY_KEYS = ("basis", "simulation", "tests")
_TEST_KEYS = ("id", "given", "when")  # with a `then` of its own, a test could loosen its MR unseen


@dataclass(frozen=True)
class Sample:
    basis: str  # a hash of what it was sampled from
    nodes: Mapping[str, Node]  # stand in for the MR's `simulation` and `tests`


def read_samples(path: Path, limits: Limits) -> dict[str, Sample]:
    """Per MR id. The values themselves are checked when their MR is read."""
    problems = Problems()
    try:
        root = yaml_tree.load(path, limits, problems)
        leaves.refuse_newer(root)
        listed = root.entries().get("samples")
        samples = {id: _sample(node) for id, node in (listed.entries() if listed else {}).items()}
        problems.raise_any()
    except InputError as error:
        remedy = "this file is generated: restore it, or delete it and run --mt-generate"
        raise InputError(*(Problem(f"{p.message}; {remedy}", p.place) for p in error.problems[:1])) from None
    return samples


def _sample(node: Node) -> Sample:
    entry = dict(node.entries())
    count = entry.pop("count", None)
    if entry.keys() != set(_ENTRY_KEYS):
        raise node.error(f"expected the keys {', '.join(_ENTRY_KEYS)}")
    if count and count.text() != str(listed := len(entry["tests"].items())):
        raise count.error(f"{count.text()} tests were stored here, but {listed} are listed")
    for test in entry["tests"].items():
        if test.entries().keys() - set(_TEST_KEYS):
            raise test.error(f"a sampled test has only the keys {', '.join(_TEST_KEYS)}")
    basis = entry.pop("basis").text()
    return Sample(basis, entry)


def basis_of(nodes: Mapping[str, Node], defaults: Simulation) -> str:
    """A hash of all that an MR and model.yaml say about stimuli and times. Layout and comments do not count."""
    stated = {key: _plain(nodes[key]) for key in _STIMULUS_KEYS if key in nodes}
    times = [time and f"{time:.9g}" for time in (defaults.stop_time, defaults.step_size)]
    return "b" + hashlib.sha256(json.dumps([stated, times], sort_keys=True).encode()).hexdigest()[:12]


def basis_of_text(text: str, defaults: Simulation, limits: Limits) -> str:
    problems = Problems()
    return basis_of(keys.find(yaml_tree.parse(text, "", limits, problems), keys.MR, problems), defaults)


def entries_in(text: str) -> dict[str, Plain]:
    """The entries of a file that `read_samples` accepts, in the form that `dump_samples` takes."""
    return dict((yaml.safe_load(yaml_tree.tidy(text)) or {}).get("samples") or {})


def dump_samples(entries: Mapping[str, Plain]) -> str:
    """One line for each test."""
    lines = []
    for id in sorted(entries, key=str):
        entry = entries[id]
        lines += [f"  {scalar(id)}:", f"    basis: {entry['basis']}", f"    simulation: {inline(entry['simulation'])}"]
        # The count comes first, so that it outlasts a cut.
        lines += [
            f"    count: {len(entry['tests'])}",
            "    tests:",
            *(f"      - {inline(test)}" for test in entry["tests"]),
        ]
    return _HEADER + "".join(f"{line}\n" for line in lines)


def with_samples_marked(attributes: str) -> str:
    """A .gitattributes that has GitHub fold the samples in a diff, unless it already speaks of them."""
    if SAMPLES_FILE in attributes:
        return attributes
    ended = attributes if not attributes or attributes.endswith("\n") else attributes + "\n"
    return f"{ended}{SAMPLES_FILE} linguist-generated=true\n"


def _plain(node: Node) -> Any:
    if isinstance(node.value, dict):
        return {key: _plain(child) for key, child in node.value.items()}
    return [_plain(child) for child in node.value] if isinstance(node.value, list) else node.value
