"""What must not change a verdict, for every kind, on seeded random plants and options."""

from collections import Counter

import pytest

from pytest_fmu_mt.engine import Bench, run_mrs
from pytest_fmu_mt.engine.judging import DEAD_MODEL
from pytest_fmu_mt.engine.suite import Suite
from pytest_fmu_mt.fmu import open_fmu
from pytest_fmu_mt.relations.kinds import KINDS
from tests.support.random_claims import OPTIONS, SEEDS, Draw, judged, read
from tests.support.random_plants import INPUT_UNITS, OUTPUT_UNITS, Plant, PlantSystem
from tests.support.tiny import tiny_fmu

every_kind = pytest.mark.parametrize("kind", OPTIONS)
both_sets = pytest.mark.parametrize("seeds", SEEDS)
PLANT = Plant("temperature", offset=20, gain=2, cross=1, lag=3)
# They need nothing of the change but that there is one.
NEIGHBOURS = sorted(set(OPTIONS) - {"repeats"})


def outcome(folder, draw, system=None, step=1.0):
    system = system or PlantSystem(draw.plant)
    return judged(folder, system, draw.test(folder, system.unit, step)).outcome


def standing(verdict):
    return verdict.holds, verdict.margin


def test_no_kind_is_left_out():
    assert set(OPTIONS) == set(KINDS)


@pytest.mark.parametrize(
    ("kinds", "count"), [(OPTIONS, 3), *(pytest.param([k], 100, marks=pytest.mark.slow) for k in OPTIONS)]
)
def test_every_outcome_is_drawn(tmp_path, kinds, count):
    seen = Counter(outcome(tmp_path, Draw(kind, seed, shares=False)) for kind in kinds for seed in range(count))
    assert set(seen) == {"passed", "failed", "inconclusive"}, seen


@both_sets
@every_kind
def test_other_units(tmp_path, kind, seeds):
    for seed in seeds:
        draw = Draw(kind, seed, shares=False)
        units = OUTPUT_UNITS[draw.plant.quantity]
        other = PlantSystem(draw.plant, draw.rng.choice(units[1:] or units), draw.rng.choice(INPUT_UNITS))
        # A model that never started gives 0 in whatever unit it has, so that one verdict goes by the bare number.
        if any(row["y"] for run in draw.trial.pair for row in run):
            assert outcome(tmp_path, draw, other) == outcome(tmp_path, draw), f"{other.unit} {other.input_unit} {draw}"


@both_sets
@every_kind
def test_a_further_expectation_and_an_unrelated_output(tmp_path, kind, seeds):
    for seed in seeds:
        draw = Draw(kind, seed)
        system, wider = PlantSystem(draw.plant), PlantSystem(draw.plant, unrelated=True)
        keys = draw.test(tmp_path, system.unit)
        alone = judged(tmp_path, system, keys)
        neighbour = draw.rng.choice(["repeats", "whenever"] if kind == "repeats" else NEIGHBOURS)
        entry = draw.entry(system.unit, neighbour)
        if neighbour == "proportional_to" and len(draw.trial.changes) > 1:
            entry.setdefault("factor", 1.5)  # two changes have no one ratio
        keys["then"]["y"].insert(0, entry)
        if "when" in keys:
            keys["then"]["unrelated"] = {"relation": "differs_by", "by": 0, "tolerance": 1e12}  # needs the longer run
        together = judged(tmp_path, wider, keys)
        assert standing(together.verdicts[1]) == standing(alone.verdicts[0]), f"{keys} {draw}"
        assert together.outcome == "failed" or alone.outcome != "failed"
        if alone.message != DEAD_MODEL:
            assert outcome(tmp_path, draw, wider) == alone.outcome, draw


@both_sets
@every_kind
def test_half_the_step(tmp_path, kind, seeds):
    """A finer step sees more, so it may tip a close call: one that a slightly different plant tips as well,
    or one where the lag leaves less than a coarse step to judge."""
    close = 0
    for seed in seeds:
        draw = Draw(kind, seed, smooth=True)
        if (fine := outcome(tmp_path, draw, step=0.25)) != outcome(tmp_path, draw, step=0.5):
            close += 1
            system = PlantSystem(draw.plant)
            if "its lag is longer" in judged(tmp_path, system, draw.test(tmp_path, system.unit, 0.5)).message:
                continue
            assert fine in {outcome(tmp_path, draw, PlantSystem(plant), 0.5) for plant in draw.plant.nearby()}, draw
    assert close <= 1 + len(seeds) // 20


def outcomes_in_order(mrs, system, order):
    """Each test's standing in a suite of `mrs`, of which only those in `order` are run."""
    with Bench(system) as bench:
        suite = Suite(mrs, bench, system.interface, test_count=2)
        found = {(mr.id, test): suite.run(suite.experiment(mr, test)) for mr, test in order}
    return {key: (each.outcome, *map(standing, each.verdicts)) for key, each in found.items()}


def assert_selection_does_not_matter(folder, draw, system):
    """Sizes and times are left open, so that sampling takes part."""
    mrs = []
    for kind in NEIGHBOURS:
        keys = draw.test(folder, system_unit := OUTPUT_UNITS[draw.plant.quantity][0])
        keys |= {"given": {}, "ranges": {"u": ["1 bar", "2 bar"]}, "when": {"u": "increase"}}
        mrs.append(read(folder, system.interface, keys | {"then": {"y": draw.entry(system_unit, kind)}}, kind))
    tests = [(mr, test) for mr in mrs for test in ("T1", "T2")]
    whole, some = outcomes_in_order(mrs, system, tests), draw.rng.sample(tests, len(tests) // 2)
    assert outcomes_in_order([*{mr.id: mr for mr, _ in some}.values()], system, some).items() <= whole.items()
    assert {"passed", "failed"} <= {found[0] for found in whole.values()}


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(1, 30))])
def test_fewer_tests_in_another_order(tmp_path, seed):
    draw = Draw("monotonic", seed)
    assert_selection_does_not_matter(tmp_path, draw, PlantSystem(draw.plant))


def test_an_fmu_in_any_unit_gets_the_verdicts_of_its_python_twin(tmp_path):
    draws = [Draw(kind, 0, shares=False, plant=PLANT) for kind in OPTIONS]
    right = [outcome(tmp_path, draw) for draw in draws]
    for unit, input_unit in zip(OUTPUT_UNITS["temperature"], INPUT_UNITS, strict=True):
        inputs = {"u": {"start": input_unit.scale, "unit": input_unit.name}, "w": 0}
        body = f"""double drive = 2 * u / {input_unit.scale} + w; ideal = 20 + drive;
            x[0] = init ? drive : drive + (x[0] - drive) * exp(-h / 3);
            y = {unit.scale} * (20 + x[0]) + {unit.offset};"""
        outputs = {"y": {"unit": unit.name}, "ideal": {"unit": "degC"}}
        fmu = open_fmu(tiny_fmu(tmp_path / f"{unit.name}.fmu", inputs, outputs, body))
        mrs = [read(tmp_path, fmu.interface, draw.test(tmp_path, unit), draw.kind) for draw in draws]
        with Bench(fmu, workers=1) as bench:
            assert [each.outcome for each in run_mrs(mrs, bench, fmu.interface)] == right, unit
    assert {"passed", "failed"} <= set(right)
