"""From relations to verdicts: sampling, probing, planning and running."""

from pytest_fmu_mt.engine.bench import Bench
from pytest_fmu_mt.engine.judging import Judgement
from pytest_fmu_mt.engine.suite import Suite, run_mrs

__all__ = ["Bench", "Judgement", "Suite", "run_mrs"]
