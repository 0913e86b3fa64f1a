"""The FMU and the relations folder that a command works on."""

from __future__ import annotations

import sys
from argparse import Namespace
from dataclasses import dataclass, replace
from pathlib import Path

from pytest_fmu_mt.engine.authoring import single_input_cases
from pytest_fmu_mt.engine.bench import DEFAULT_TIMEOUT, Bench
from pytest_fmu_mt.engine.probe import Probe
from pytest_fmu_mt.errors import MtError
from pytest_fmu_mt.fmu import Fmu, open_fmu
from pytest_fmu_mt.limits import Limits, parse_limits
from pytest_fmu_mt.model.variables import Interface
from pytest_fmu_mt.relations.mr import Folder, Simulation
from pytest_fmu_mt.store.folder import default_folder, load_folder, own_file
from pytest_fmu_mt.store.model_file import read_model


@dataclass(frozen=True)
class Project:
    fmu: Fmu
    path: Path  # of the relations folder
    limits: Limits
    timeout: float

    @classmethod
    def open(cls, arguments: Namespace) -> Project:
        limits = parse_limits(arguments.mt_limit)
        fmu = open_fmu(arguments.fmu, limits)
        timeout = getattr(arguments, "mt_timeout", None) or DEFAULT_TIMEOUT
        return cls(fmu, arguments.mt_dir or default_folder(fmu.interface), limits, timeout)

    def bench(self) -> Bench:
        return Bench(self.fmu, timeout=self.timeout, limits=self.limits)

    def model(self) -> tuple[Interface, Simulation]:
        """The interface and the default settings, by model.yaml if there is one."""
        file = own_file(self.path, "model")
        return read_model(file if file.exists() else {}, self.fmu.interface, self.limits)

    def folder(self) -> Folder:
        folder = load_folder(self.path, self.fmu.interface, self.limits)
        if not (folder.relations or folder.broken):
            raise MtError(f"{self.path} holds no *.mr.yaml; name the folder with --mt-dir, or start with 'fmu-mt init'")
        return folder


def probed(stated: Simulation, bench: Bench, interface: Interface) -> Simulation:
    """`stated`, with a horizon and a step found by simulating where it has none. Prints the probe's warnings."""
    if not (stated.stop_time and stated.step_size):
        print("Simulating to find a horizon and a step; `simulation` in model.yaml skips this.", file=sys.stderr)
    cases = [replace(case, simulation=stated) for case in single_input_cases(bench, interface, per_input=3)]
    simulation = Probe(cases, bench, interface).simulation()
    for warning in sorted(bench.doubts):
        print(f"warning: {warning}", file=sys.stderr)
    return simulation
