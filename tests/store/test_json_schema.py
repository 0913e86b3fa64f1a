from pathlib import Path

import pytest
import yaml
from jsonschema import Draft7Validator

from pytest_fmu_mt.relations.signals import PATTERNS
from pytest_fmu_mt.store import keys
from pytest_fmu_mt.store.json_schema import json_schema
from pytest_fmu_mt.store.model_file import read_model
from pytest_fmu_mt.store.nodes import Node
from pytest_fmu_mt.store.writing import dump_model
from tests.support.tank import TANK, relation_text

VERSION_1 = Path(__file__).with_name("version_1")


@pytest.mark.parametrize("interface", [None, TANK])
@pytest.mark.parametrize("path", sorted(VERSION_1.glob("*.y*ml")), ids=lambda path: path.name)
def test_good_files_are_valid(path, interface):
    schema = json_schema("relation" if ".mr." in path.name else path.stem, interface)
    Draft7Validator.check_schema(schema)
    Draft7Validator(schema).validate(yaml.safe_load(path.read_bytes()))


@pytest.mark.parametrize(
    "lines",
    ["colour: red", "status: done", "when: {u: {pattern: saw}}", "then: {level: settles_within}", "tests: [{whn: 1}]"],
)
def test_mistakes_are_not(lines):
    assert not Draft7Validator(json_schema("relation")).is_valid(yaml.safe_load(relation_text(lines)))


def test_every_key_of_a_pattern_is_a_key_of_a_change():
    taken = {"change", "pattern", "file", "column", "offset", "max_gap"}.union(
        *(pattern.keys for pattern in PATTERNS.values())
    )
    assert set(keys.CHANGE) == taken


def test_one_entry_adds_a_key_to_reader_writer_and_schema(monkeypatch):
    monkeypatch.setitem(keys.VARIABLE, "description", keys.Key(keys.TEXT, "What it is", Node.text))
    model = {"variables": {"u": {"description": "a valve", "name": "valve"}}}
    assert read_model(model, TANK)[0].variables["u"].description == "a valve"
    assert "u: {name: valve, description: a valve}" in dump_model(model)
    assert Draft7Validator(json_schema("model")).is_valid(model)


def test_an_interface_adds_its_names():
    offered = json_schema("relation", TANK)["properties"]
    assert "power" in offered["when"]["properties"]
    assert "power" not in offered["then"]["properties"]
