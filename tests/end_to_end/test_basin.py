"""The agents and rounds that the test models' recordings do not reach, on model-written answers."""

import json

import yaml

from pytest_fmu_mt.store.samples import SAMPLES_FILE
from tests.support.llm_answers import between
from tests.support.llm_keys import agent_of
from tests.support.llm_server import RECORDINGS, replay
from tests.support.scenarios import assert_snapshot_is_current, generate


def replayed(name, folder):
    generation = generate(name, replay(RECORDINGS / name), folder)
    assert len(generation.requests) == len(list((RECORDINGS / name).glob("*.json")))
    assert generation.report["tests"]["passed"] == sum(generation.report["tests"].values()) > 0
    assert generation.report["requirements"] == {"total": 3, "testable": 2, "covered": 2}
    return generation


def test_the_fixed_schedule_stores_the_tests_that_were_designed_and_validated(tmp_path):
    generation = replayed("basin_fixed", tmp_path)

    agents = ["extractor", "mr_generator", "mr_refiner", "test_generator", "test_validator"]
    assert list(map(agent_of, generation.requests)) == agents
    stored = [yaml.safe_load(path.read_bytes()) for path in sorted(generation.relations.glob("*.mr.yaml"))]
    [designs] = (RECORDINGS / "basin_fixed").glob("test_generator-*.json")
    designed = [test for mr in json.loads(designs.read_bytes())["answer"]["relations"] for test in mr["tests"]]
    samples = yaml.safe_load((generation.relations / SAMPLES_FILE).read_bytes())["samples"]
    for test, design in zip((test for mr in stored for test in samples[mr["id"]]["tests"]), designed, strict=True):
        change = {option["name"]: float(option["value"]) for option in design["when"][0]["options"]}
        assert change.items() <= test["when"]["u"].items()
    assert {mr["origin"]["model"] for mr in stored} == {"model-written"}
    assert_snapshot_is_current("basin_fixed", generation.requests)


def test_surviving_faults_are_put_to_the_model_once_and_an_empty_answer_loses_nothing(tmp_path):
    generation = replayed("basin_adaptive", tmp_path)

    assert list(map(agent_of, generation.requests)) == ["extractor", "mr_generator", "mr_refiner", "mr_generator"]
    [fmu] = generation.report["fmus"]
    faults = fmu["mutation"]["faults"]
    survivors = {mutant["operator"] for mutant in faults["survivors"]}
    told = between(generation.requests[-1], "weak_spots")
    assert {operator for operator in faults["by_operator"] if operator in told} == survivors > {"gain"}
    assert (fmu["generation"]["iterations"], len(fmu["mrs"])) == (2, 2)
    assert_snapshot_is_current("basin_adaptive", generation.requests)
