"""Controllers whose relations state claims alone, each with seeded faults. All of it is model-written."""

from dataclasses import dataclass, field

from pytest_fmu_mt.engine import Bench, Suite
from pytest_fmu_mt.fmu import open_fmu
from pytest_fmu_mt.store.folder import load_folder
from tests.support.models import TEST_MODELS
from tests.support.tiny import tiny_fmu

OFF, ON, FLAG = {"type": "Boolean", "start": False}, {"type": "Boolean", "start": True}, {"type": "Boolean"}


def quantity(unit, start=None, **more):
    return {"unit": unit} | ({} if start is None else {"start": start}) | more


@dataclass(frozen=True)
class LogicModel:
    name: str
    inputs: dict
    outputs: dict
    faults: dict  # its number in the C file: the MR that must find it
    experiment: str
    parameters: dict = field(default_factory=dict)
    any_step: bool = False

    @property
    def folder(self):
        return TEST_MODELS / self.name / "mrs"

    def build(self, folder, fault=0):
        body = f"#define FAULT {fault}\n" + (TEST_MODELS / self.name / f"{self.name}.c").read_text(encoding="utf-8")
        path, experiment = folder / f"{self.name}.fmu", f"<DefaultExperiment {self.experiment}/>"
        return tiny_fmu(
            path, self.inputs, self.outputs, body, self.parameters, experiment=experiment, any_step=self.any_step
        )

    def judge(self, folder, fault=0, seed=0, only=None):
        """Per MR, the judgement of each of its tests."""
        fmu = open_fmu(self.build(folder, fault))
        relations = load_folder(self.folder, fmu.interface)
        assert not relations.broken
        with Bench(fmu, seed) as bench:
            suite = Suite(relations.relations, bench, relations.interface)
            return {mr.id: suite.run_mr(mr) for mr in relations.relations if only in (None, mr.id)}


AHU = LogicModel(
    "ahu",
    {"weaBus.TDryBul": quantity("K", 288.15), "TZon": quantity("K", 295.65), "u1Occ": ON, "u1Smo": OFF},
    {"y1Fan": FLAG, "eco.y1Ena": FLAG, "dx.nSta": {"type": "Integer"}}
    | dict.fromkeys(("eco.yOut", "yHeaCoi"), quantity("1"))
    | dict.fromkeys(("senTMix.T", "senTDis.T", "conHea.u_s"), quantity("K")),
    dict(enumerate(("MR001", "MR003", "MR008", "MR004", "MR009", "MR010", "MR012", "MR013", "MR007", "MR006"), 1)),
    'stopTime="1800" stepSize="1"',
    {
        "TZonHeaSet": quantity("K", 293.15),
        "TZonCooSet": quantity("K", 297.039),
        "eco.TCut": quantity("K", 293.15),
        "eco.yMin": quantity("1", 0.3),
        "dx.tOnMin": quantity("s", 180),
        "dx.tOffMin": quantity("s", 300),
    },
)
STERILISER = LogicModel(
    "steriliser",
    {"p": quantity("bar", 1, min=0, max=4), "T": quantity("degC", 20, min=0, max=150)}
    | dict.fromkeys(("start", "door", "bolt", "water", "stop", "ack"), OFF),
    {"phase": {"type": "Integer", "min": 0, "max": 8}, "heater": FLAG, "locked": FLAG},
    {1: "MR005", 2: "MR007", 3: "MR006", 4: "MR008", 5: "MR009", 6: "MR007"},
    'stepSize="0.1"',
)
PURGE = LogicModel(
    "purge",
    {"p": quantity("bar", 1, min=0, max=5)} | dict.fromkeys(("leak", "reset", "lamp_test"), OFF),
    {"valve": FLAG, "tripped": FLAG},
    {1: "MR001", 2: "MR002", 3: "MR003"},
    'stepSize="0.01"',
    any_step=True,
)
BURNER = LogicModel(
    "burner",
    {
        "gas": quantity("mbar", 0, min=0, max=100),
        "T": quantity("degC", 20, min=0, max=150),
        "damper": quantity("%", 0, min=0, max=100),
        "signal": quantity("uA", 0, min=0, max=10),
    }
    | dict.fromkeys(("demand", "water", "estop", "air", "shut", "reset"), OFF),
    {"phase": {"type": "Integer", "min": 0, "max": 9}}
    | dict.fromkeys(("fan", "igniter", "pilot", "valve", "flame", "alarm"), FLAG),
    {fault: f"MR{number:03}" for fault, number in enumerate((5, 9, 21, 16, 18, 5, 14, 20, 17, 19), 1)},
    'stepSize="0.1"',
)
LOGIC_MODELS = (AHU, STERILISER, PURGE, BURNER)
