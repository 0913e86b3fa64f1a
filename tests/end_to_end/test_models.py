"""The stored, model-written relations of the three test models."""

import pytest

from tests.benchmarks import detection
from tests.benchmarks.record import relations_folder
from tests.support.llm_server import RECORDINGS, replay
from tests.support.models import MODELS
from tests.support.scenarios import assert_snapshot_is_current, generate


@pytest.mark.parametrize("name", MODELS)
def test_they_cover_the_document_raise_no_alarm_and_find_every_seeded_fault(name):
    folder = detection.load(name)
    assert detection.uncovered(name, folder)[0] == []
    assert detection.alarms(name, folder)[0] == []
    assert detection.missed_faults(name, folder) == []


@pytest.mark.slow
@pytest.mark.parametrize("name", MODELS)
@pytest.mark.parametrize("seed", range(1, 11))
def test_other_seeds_raise_no_alarm(name, seed):
    assert detection.alarms(name, detection.load(name), seed)[0] == []


@pytest.mark.slow
@pytest.mark.parametrize("name", ["mount", "dosing"])
def test_the_recorded_exchange_makes_them_again(name, tmp_path):
    generation = generate(name, replay(RECORDINGS / name), tmp_path, "-k", "MR001")
    assert generation.report["verdict"] == "passed"
    made, stored = (
        {path.name: path.read_bytes() for path in folder.iterdir()}
        for folder in (generation.relations, relations_folder(name))
    )
    assert made == stored
    assert_snapshot_is_current(name, generation.requests)
