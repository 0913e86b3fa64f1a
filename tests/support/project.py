"""A user's repository, in which pytest is run."""

import json
import os
import shutil
import textwrap
from pathlib import Path

import numpy.random  # noqa: F401
import platformdirs

# pytester forgets the modules that a run imports, and extension modules cannot be imported twice.
import pytest_fmu_mt.engine.sanity
import pytest_fmu_mt.mutation.sets
import pytest_fmu_mt.plugin.run
import pytest_fmu_mt.report.html
import pytest_fmu_mt.tabular
import pytest_fmu_mt.traceability.stale  # noqa: F401
from tests.support.models import EXAMPLE

CACHE_HOME = os.environ.get("XDG_CACHE_HOME") or platformdirs.user_cache_dir()

DRAFT_MR = """\
# Reviewed at 21 °C.
version: 1
id: MR1
scenario: More load opens the valve
requirements: [R1]
quotes: {R1: The valve shall open when the load rises.}
status: draft   # so far
ranges: {engine_load: [0.1, 0.9]}
when: {engine_load: increase}
then: {position_valve: eventually_increases}
tests:
  - {id: T1, when: {engine_load: {to: 0.8, at: 600}}}
  - {id: T2, then: {position_valve: never_below}}
assumptions: [The range is a guess.]
flags: [The sentence names no limit.]
"""

LOAD_OPENS_VALVE = """
    scenario: More load opens the valve, and the oil returns to its set-point
    requirements: [REQ-07, REQ-13]
    category: behavioural
    simulation: {stop_time: 2000, step_size: 1}
    given: {engine_load: 0.5, setpoint_temperature_oil: 75}
    when: {engine_load: {change: increase, pattern: step}}
    then:
      position_valve: eventually_increases
      temperature_oil: {relation: settles_within, seconds: 240, to: setpoint_temperature_oil, tolerance: 0.2}
      mass_flow_cooling_liquid_out: equal_to
    tests:
      - {id: T1, when: {engine_load: {to: 0.8, at: 400}}}
      - id: T2
        given: {temperature_cooling_liquid_in: 35}
        when: {engine_load: {to: 0.9, at: 450, pattern: ramp, over: 200}}
"""
WATER_BALANCE = """
    scenario: What flows in flows out
    requirements: [REQ-04]
    category: performance
    simulation: {stop_time: 1000, step_size: 1}
    when: {mass_flow_cooling_liquid_in: {to: 75, at: 200}}
    then:
      mass_flow_cooling_liquid_out: {relation: follows, expression: mass_flow_cooling_liquid_in, tolerance: 0.01}
"""
LOAD_CLOSES_VALVE = """
    scenario: More load closes the valve
    requirements: [REQ-99]
    quotes: {REQ-99: More load shall close the valve.}
    simulation: {stop_time: 2000, step_size: 1}
    when: {engine_load: {to: 0.8, at: 400}}
    then:
      position_valve: eventually_decreases
"""
NO_CHANGE = """
    scenario: Nothing changes
    simulation: {stop_time: 100, step_size: 1}
    given: {engine_load: 0.5}
    when: {engine_load: {to: 0.5, at: 20}}
    then: {position_valve: equal_to}
"""


class Project:
    def __init__(self, pytester, monkeypatch):
        # pytester moves HOME, which would have every run compile the stepping loop again.
        monkeypatch.setenv("XDG_CACHE_HOME", CACHE_HOME)
        self.pytester, self.path = pytester, pytester.path
        self.add_fmu(EXAMPLE / "loc.fmu")

    def add_fmu(self, source, name="loc.fmu"):
        (self.path / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, self.path / name)

    def copy(self, *sources):
        for source in sources:
            copy = shutil.copytree if source.is_dir() else shutil.copyfile
            copy(source, self.path / source.name)

    def write(self, name, text):
        path = self.path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8")
        return path

    def relations(self, *bodies, folder="mrs/loc"):
        """Writes MR001, MR002, ..."""
        for number, body in enumerate(bodies, 1):
            head = f"version: 1\nid: MR{number:03}\n"
            self.write(Path(folder, f"MR{number:03}.mr.yaml"), head + textwrap.dedent(body).lstrip("\n"))

    def run(self, *arguments, fmu="loc.fmu", process=False):
        """Use `process` where the run imports more: documents, units, an LLM client."""
        (self.path / "report.json").unlink(missing_ok=True)
        named = [f"--fmu={fmu}"] if fmu else []
        run = self.pytester.runpytest_subprocess if process else self.pytester.runpytest_inprocess
        return run(*named, "--mt-json=report.json", *arguments)

    @property
    def report(self):
        return json.loads((self.path / "report.json").read_text(encoding="utf-8"))
