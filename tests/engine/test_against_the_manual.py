"""Every kind against a plain reference, on random plants and options, through the reader and the judging."""

import math
from dataclasses import replace

import pytest

from pytest_fmu_mt.relations.kinds import KINDS
from tests.support import plain_relations
from tests.support.random_claims import SEEDS, Draw, judged
from tests.support.random_plants import PlantSystem

IN_TESTS_OF_THEIR_OWN = {"whenever", "upon", "matches_log"}


def test_no_kind_lacks_a_reference():
    assert set(KINDS) == {*plain_relations.KINDS, *IN_TESTS_OF_THEIR_OWN}


@pytest.mark.parametrize("seeds", SEEDS)
@pytest.mark.parametrize("kind", plain_relations.KINDS)
def test_outcome_and_margin_are_the_references(tmp_path, kind, seeds):
    for seed in seeds:
        draw = Draw(kind, seed)
        system, facts = PlantSystem(draw.plant), {"noise_floor": 0.03 * draw.effect} if seed % 10 == 9 else {}
        found = judged(tmp_path, system, draw.test(tmp_path, system.unit), **facts)
        trial = replace(draw.trial, stop=found.case.simulation.stop_time, **facts)
        outcome, margin = plain_relations.verdict(trial, kind, draw.plain_options)
        if found.extended and (outcome, found.outcome) == ("passed", "inconclusive"):
            assert "drifts" in found.message, draw
            continue
        assert found.outcome == outcome, draw
        if margin is not None and math.isfinite(margin) and kind != "holds":
            size = abs(draw.plant.offset - (trial.absolute_zero or 0)) + 10 * draw.effect
            assert found.verdicts[0].margin == pytest.approx(margin, rel=1e-3, abs=2e-6 * size), draw
