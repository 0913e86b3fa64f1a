"""A small hydraulic model without an FMU, and ways to read text against it."""

from pytest_fmu_mt.documents import read_document_bytes
from pytest_fmu_mt.english import Interpreter
from pytest_fmu_mt.model.variables import Interface, Variable
from pytest_fmu_mt.relations.mr import Requirement
from pytest_fmu_mt.store.mr_file import read_mr


def variable(name, causality, description="", unit=None, **details):
    is_set = causality != "output"
    tunable = causality == "input"
    return Variable(name, causality, description=description, unit=unit, settable=is_set, tunable=tunable, **details)


def interface(*variables):
    return Interface("model", {v.name: v for v in variables})


RIG = interface(
    variable("i_coil", "input", "Solenoid current", "A", minimum=0.0, maximum=2.0, start=1.0),
    variable("p_supply", "input", "Supply pressure", "Pa", minimum=5e6, maximum=2.5e7, start=1e7),
    variable("v_set", "input", "Rod speed set-point", "m/s", setpoint=True, start=0.1),
    variable("pumpOn", "input", "Pump running", type="boolean", start=1.0),
    variable("bypassClosed", "input", "Bypass valve closed", type="boolean", start=1.0),
    variable("mode", "input", "Drive mode", type="enumeration", items={"creep": 1, "work": 2, "rapid": 3}, start=2.0),
    variable("area", "parameter", "Piston area", "m2", start=0.002),
    variable("q", "output", "Flow through the valve", "m3/s"),
    variable("v", "output", "Rod speed", "m/s"),
    variable("T_oil", "output", "Oil temperature", "K"),
    variable("T_coil", "output", "Temperature of the solenoid", "K"),
    variable("P", "output", "Hydraulic power", "kW"),
)


def markdown(text):
    return read_document_bytes("spec.md", text.encode())


def read(text, model=RIG):
    """The reading of one requirement, whose proposals have passed the validator of MR files."""
    reading = Interpreter([], model).read(Requirement("R1", text))
    for proposal in reading.proposals:
        read_mr({"id": "MR", **proposal}, model)
    return reading
