"""Claims alone pass on each sound controller, and find its seeded faults."""

import pytest

from tests.support.logic_models import AHU, BURNER, LOGIC_MODELS, PURGE, STERILISER

SEEDS = range(30, 40)


def faults(*models):
    return [pytest.param(model, fault, id=f"{model.name}-{fault}") for model in models for fault in model.faults]


def assert_sound(found):
    for name, judgements in found.items():
        assert {judgement.outcome for judgement in judgements} == {"passed"}, name
        per_expectation = zip(*(judgement.verdicts for judgement in judgements), strict=True)
        assert all(any(verdict.tested for verdict in verdicts) for verdicts in per_expectation), name


def finds(model, fault, folder, seed=0):
    (judgements,) = model.judge(folder, fault, seed, model.faults[fault]).values()
    return judgements[0].outcome == "failed"


@pytest.mark.parametrize(
    ("model", "only"), [(AHU, "MR010"), (AHU, "MR013"), (STERILISER, "MR009"), (BURNER, "MR022"), (PURGE, None)]
)
def test_a_sound_model_passes_and_every_claim_fires(model, only, tmp_path):
    assert_sound(model.judge(tmp_path, only=only))


@pytest.mark.parametrize(
    ("model", "fault"), [(AHU, 6), (AHU, 8), (STERILISER, 2), (STERILISER, 3), (BURNER, 4), (BURNER, 7), *faults(PURGE)]
)
def test_the_first_test_shows_the_fault(model, fault, tmp_path):
    assert finds(model, fault, tmp_path)


@pytest.mark.slow
@pytest.mark.parametrize("model", LOGIC_MODELS, ids=lambda model: model.name)
@pytest.mark.parametrize("seed", SEEDS)
def test_no_seed_raises_an_alarm(model, seed, tmp_path):
    assert_sound(model.judge(tmp_path, seed=seed))


@pytest.mark.slow
@pytest.mark.parametrize(("model", "fault"), faults(*LOGIC_MODELS))
def test_the_seeds_find_the_fault(model, fault, tmp_path, request):
    if model is PURGE and fault == 3:
        request.applymarker(pytest.mark.xfail(strict=True, reason="it needs a trip, low pressure and the lamp test"))
    missed = [seed for seed in SEEDS if not finds(model, fault, tmp_path, seed)]
    assert len(missed) <= (0 if model is AHU else 2), missed  # the rates are in docs/results.md


def test_a_second_cycle_is_judged_from_the_end_of_the_rest(tmp_path):
    for judgement in PURGE.judge(tmp_path, only="MR001")["MR001"]:
        since_half = judgement.verdicts[0].bands[0].time[0] - judgement.case.simulation.stop_time / 2
        assert since_half == pytest.approx(3, abs=0.1)  # a rest, the reset and a rest, of 1 s each
