"""Running a system's plans."""

from __future__ import annotations

from pytest_fmu_mt.fmu.ensemble import Ensemble
from pytest_fmu_mt.limits import Limits
from pytest_fmu_mt.model.runs import Plan, Recording
from pytest_fmu_mt.ssp.coupled import CoupledSystem
from pytest_fmu_mt.ssp.splitting import SplitPlan


class SystemRunner:
    def __init__(self, system: CoupledSystem, timeout: float, workers: int | None, limits: Limits) -> None:
        self._system, self._limits = system, limits
        self._ensemble = Ensemble({each.name: each.fmu for each in system.components}, timeout, workers, limits)
        self.workers = self._ensemble.workers

    @property
    def engine(self) -> str:
        return self._ensemble.engine([each.interface_for(None) for each in self._system.components])

    @property
    def warnings(self) -> list[str]:
        return self._ensemble.warnings

    def warnings_about(self, plan: Plan) -> list[str]:
        return self._ensemble.start_warnings

    def run(self, plan: Plan) -> Recording:
        split = SplitPlan(self._system, plan, self._limits)
        return split.join(self._ensemble.run(split.parts, split.ticks))

    def close(self) -> None:
        self._ensemble.close()
