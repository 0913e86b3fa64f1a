from pathlib import Path

import pytest
import yaml
from jsonschema import Draft7Validator

from pytest_fmu_mt.relations.signals import PATTERNS
from pytest_fmu_mt.store.json_schema import json_schema
from pytest_fmu_mt.store.model_file import VARIABLE_KEYS
from pytest_fmu_mt.store.mr_file import RELATION_KEYS, TEST_KEYS
from pytest_fmu_mt.store.parsing.simulation import READERS
from pytest_fmu_mt.store.requirements_file import REQUIREMENT_READERS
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


def test_the_schemas_offer_the_keys_that_the_readers_take():
    relation = json_schema("relation")
    keys = relation["properties"]
    assert set(keys) == set(RELATION_KEYS)
    assert set(keys["tests"]["items"]["properties"]) == set(TEST_KEYS)
    assert set(keys["simulation"]["properties"]) == set(READERS)
    signal = set(relation["definitions"]["when"]["anyOf"][-1]["properties"])
    assert signal == {"change", "pattern", "file", "column"}.union(*(pattern.keys for pattern in PATTERNS.values()))
    assert set(json_schema("model")["definitions"]["variable"]["properties"]) == set(VARIABLE_KEYS)
    assert set(json_schema("requirements")["properties"]["requirements"]["items"]["properties"]) == set(
        REQUIREMENT_READERS
    )


def test_an_interface_adds_its_names():
    keys = json_schema("relation", TANK)["properties"]
    assert "power" in keys["when"]["properties"]
    assert "power" not in keys["then"]["properties"]
