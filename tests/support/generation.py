"""A provider that follows a script, and a small project to generate into."""

import copy
import json
from dataclasses import replace

import yaml

from pytest_fmu_mt.agents import generate
from pytest_fmu_mt.agents.provider import BudgetSpent, Extraction, Proposals, Refinement
from pytest_fmu_mt.documents import read_document
from pytest_fmu_mt.relations.mr import Requirement
from pytest_fmu_mt.results.model import Usage
from pytest_fmu_mt.settings import Settings
from pytest_fmu_mt.store.folder import load_folder
from pytest_fmu_mt.traceability.stale import find_stale

LOAD, WATER, FLOW = "engine_load", "temperature_cooling_liquid_in", "mass_flow_cooling_liquid_in"
SETPOINT, OIL, VALVE = "setpoint_temperature_oil", "temperature_oil", "position_valve"
OUTLET = "temperature_cooling_liquid_out"

VARIABLES = {
    LOAD: {"range": [0, 1], "nominal": 0.5},
    WATER: {"range": [30, 60], "nominal": 45},
    FLOW: {"range": [40, 80], "nominal": 60},
    SETPOINT: {"range": [70, 80], "nominal": 75, "setpoint": True},
    OIL: {"range": [60, 90], "nominal": 75},
}
INTRODUCTION = """# Cooler

| Signal | Variable | Unit | Min | Nominal | Max |
| --- | --- | --- | --- | --- | --- |
| Engine load | engine_load | - | 0 | 0.5 | 1 |
| Water inlet temperature | temperature_cooling_liquid_in | °C | 30 | 45 | 60 |
| Water inlet flow | mass_flow_cooling_liquid_in | kg/s | 40 | 60 | 80 |
| Oil temperature set-point | setpoint_temperature_oil | °C | 70 | 75 | 80 |
| Oil temperature | temperature_oil | °C | 60 | 75 | 90 |
| Valve position | position_valve | - | 0 | | 1 |
| Water outlet temperature | temperature_cooling_liquid_out | °C | 25 | | 65 |

## Requirements
"""
OPENS = "When the engine load increases, the valve position shall increase."
WARMS = "When the water inlet temperature increases, the water outlet temperature shall increase."
SETTLES = "After a change in engine load, the oil temperature shall settle to within 0.5 K of its set-point in 5 min."
PAINTED = "The housing shall be painted blue."
REQUIREMENTS = {"REQ-01": OPENS, "REQ-02": WARMS, "REQ-03": SETTLES, "REQ-04": PAINTED}


def proposal(cause, effect, expectation, cites=(), change="increase", **more):
    then = {effect: expectation}
    scenario = f"{cause} acts on {effect}"
    return {"scenario": scenario, "requirements": list(cites), "when": {cause: change}, "then": then, **more}


def settling(seconds=300, **options):
    return {"relation": "settles_within", "seconds": seconds, "to": SETPOINT, "tolerance": 0.5} | options


READINGS = {
    OPENS: [proposal(LOAD, VALVE, "eventually_increases")],
    WARMS: [proposal(WATER, OUTLET, "eventually_increases")],
    SETTLES: [proposal(LOAD, OIL, settling())],
}


class Scripted:
    """Proposes what `readings` holds for a requirement's words, and passes every draft. Subclasses misbehave."""

    name = "scripted"
    warnings = ()

    def __init__(self, requirements, readings=None, budget=None):
        self.origin = {"provider": self.name, "model": "script-1"}
        self.usage = {}
        self.requirements = requirements
        self.readings = READINGS | (readings or {})
        self.budget = budget
        self.asked = []

    def call(self, agent, request):
        if self.budget == len(self.asked):
            raise BudgetSpent("the budget is spent")
        self.asked.append((agent, request))
        self.usage.setdefault(agent, Usage()).calls += 1

    def requests(self, agent):
        return [request for name, request in self.asked if name == agent]

    def extract(self, documents, interface, problems=()):
        self.call("extractor", problems)
        found = (Requirement(id if id.startswith("REQ") else "", quote) for id, quote in self.requirements.items())
        return Extraction("A cooler.", tuple(found), variables=copy.deepcopy(VARIABLES))

    def propose(self, brief, assignment):
        self.call("mr_generator", assignment)
        asked = assignment.requirements
        relations = [mr | {"requirements": [r.id]} for r in asked for mr in self.readings.get(r.quote, ())]
        untestable = {r.id: "no variable shows a colour" for r in asked if r.quote == PAINTED}
        unsure = {r.id: "its meaning is unclear" for r in asked if r.quote not in (PAINTED, *self.readings)}
        return Proposals(tuple(relations), untestable, unsure)

    def refine(self, brief, drafts):
        self.call("mr_refiner", drafts)
        return [Refinement(draft.relation, "Sound.") for draft in drafts]

    def design_tests(self, brief, relations, count):
        return None

    def validate_tests(self, brief, drafts):
        return None


class Project:
    def __init__(self, root, bench):
        self.bench = bench
        self.spec = root / "cooler.md"
        self.folder = root / "mrs" / "loc"
        self.record = root / "record" / "loc"
        self.settings = Settings(output_dir=root / "record", tests_per_mr=2)
        self.specify(REQUIREMENTS)

    def specify(self, requirements, introduction=INTRODUCTION):
        """Keys that do not start with REQ stand for requirements that have no number."""
        self.requirements = requirements
        lines = [f"{id} {text}" if id.startswith("REQ") else text for id, text in requirements.items()]
        self.spec.write_text("\n\n".join([introduction, *lines]), encoding="utf-8")

    def provider(self, kind=Scripted, **options):
        return kind(self.requirements, **options)

    def generate(self, provider=None, **settings):
        documents, settings = [read_document(self.spec)], replace(self.settings, **settings)
        return generate(settings, self.bench, documents, self.folder, provider=provider or self.provider())

    def load(self):
        folder = load_folder(self.folder, self.bench.system.interface)
        assert not folder.broken
        return folder

    def relations(self):
        return {mr.id: mr for mr in self.load().relations}

    def listed(self):
        return {requirement.id: requirement for requirement in self.load().requirements.requirements}

    def stale(self):
        return find_stale(self.load(), [self.spec])

    def files(self):
        return {path.name: path.read_bytes() for path in self.folder.iterdir()}

    def changed_since(self, files):
        now = self.files()
        return sorted(name for name in {*files, *now} if files.get(name) != now.get(name))

    def edit(self, name, old, new):
        path = self.folder / name
        text = path.read_text(encoding="utf-8")
        assert old in text
        path.write_text(text.replace(old, new, 1), encoding="utf-8")

    def written(self, name):
        return yaml.safe_load((self.folder / name).read_bytes())

    def decisions(self):
        return json.loads((self.record / "decisions.json").read_bytes())
