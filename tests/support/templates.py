"""The signals of docs/rules.md, and ways to read templates against them."""

from pytest_fmu_mt.english import Interpreter, find_requirements
from tests.support.wording import interface, markdown, read, variable

FLAG = {"type": "boolean"}
MANUAL = interface(
    variable("p", "input", "Pressure", "bar", minimum=0.0, maximum=10.0),
    variable("level", "input", "Tank level", "%", minimum=0.0, maximum=100.0),
    variable("n_req", "input", "Speed demand", "rpm", minimum=0.0, maximum=3000.0),
    variable("start", "input", "Start button", **FLAG),
    variable("reset", "input", "Reset button", **FLAG),
    variable("door", "input", "Door closed", **FLAG),
    variable("p_trip", "parameter", "Trip pressure", "bar", start=8.0),
    variable("t_trip", "parameter", "Trip delay", "s", start=3.0),
    variable("has_heater", "parameter", "Heater fitted", **FLAG),
    variable("pump", "output", "Pump", **FLAG),
    variable("fan", "output", "Fan", **FLAG),
    variable("alarm", "output", "Alarm", **FLAG),
    variable("drain", "output", "Drain valve (true = open)", **FLAG),
    variable("mode", "output", "Mode (0 = Idle, 1 = Purge, 2 = Run)", type="integer"),
    variable("n_cmd", "output", "Speed command", "rpm", minimum=0.0, maximum=3000.0),
)


def in_words(proposals):
    entries = (each for proposal in proposals for entries in proposal["then"].values() for each in entries)
    return [
        f"{each['relation']} `{each.get('condition') or each['event']}`"
        + (f", within `{each['within']}`" if "within" in each else "")
        + f": `{each['response']}`"
        for each in entries
    ]


def claims(text):
    reading = read(text, MANUAL)
    assert reading.proposals, reading.reason
    return in_words(reading.proposals)


def condition_of(words):
    (proposal,) = read(f"While {words}, the fan shall be on.", MANUAL).proposals
    return proposal["then"]["fan"][0]["condition"]


def read_all(text, model=MANUAL):
    """The reading of each requirement of a document, by id."""
    documents = [markdown(text)]
    requirements = find_requirements(documents)
    reader = Interpreter(documents, model, requirements)
    return {requirement.id: reader.read(requirement) for requirement in requirements}
