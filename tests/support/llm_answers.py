"""A small system for testing the LLM provider, and well-formed answers about it."""

import json
import re

from pytest_fmu_mt.agents.provider import Assignment, Brief, Extraction
from pytest_fmu_mt.documents.content import Block, Document
from pytest_fmu_mt.model.variables import Interface, Variable
from pytest_fmu_mt.relations.mr import Requirement

VARIABLES = (
    Variable("inflow", "input", unit="l/s", start=2.0, minimum=0.0, maximum=10.0, settable=True, tunable=True),
    Variable("drain_open", "input", "boolean", start=1.0, settable=True, tunable=True),
    Variable("area", "parameter", unit="m2", start=3.0, settable=True),
    Variable("level", "output", description="Water level", unit="m"),
    Variable("outflow", "output"),
)
TANK = Interface("tank", {variable.name: variable for variable in VARIABLES})


def requirements(count):
    return tuple(Requirement(f"R-{n}", f"More inflow shall raise the level, case {n}.") for n in range(1, count + 1))


def document(texts):
    return Document("tank.md", "0" * 64, tuple(Block("paragraph", text) for text in texts))


def brief(count=1):
    listed = requirements(count)
    return Brief((document(f"{r.id} {r.quote}" for r in listed),), TANK, Extraction("A tank.", listed))


def cover(count=1, **more):
    """The arguments of `propose`."""
    return brief(count), Assignment(requirements(count), **more)


def options(**values):
    return [{"name": name, "value": value} for name, value in values.items()]


def relation(*ids, **parts):
    answer = {
        "scenario": "More inflow raises the level",
        "requirements": list(ids),
        "category": "behavioural",
        "given": [],
        "ranges": [],
        "assume": [],
        "when": [{"variable": "inflow", "change": "increase", "options": []}],
        "then": [{"output": "level", "relation": "eventually_increases", "options": []}],
        "assumptions": [],
    } | parts
    return answer | {"then": [{"requirement": next(iter(ids), "")} | entry for entry in answer["then"]]}


def proposals(*relations, skipped=()):
    return {"relations": list(relations), "skipped": list(skipped)}


def extraction(**parts):
    return {"summary": "A tank.", "requirements": [], "relationships": [], "variables": []} | parts


def between(request, tag):
    found = re.search(rf"^<{tag}\b[^\n]*>\n(.*?)\n</{tag}>", request.user, re.S | re.M)
    return found[1] if found else ""


def assigned(request):
    return re.findall(r"R-\d+", request.user.rpartition(">\n\n")[2])


def shown_relations(request):
    return [json.loads(line) for line in between(request, "mrs").splitlines()]


def obliging(request):
    """A valid answer to any request."""
    shown = shown_relations(request)
    if request.task == "Extraction":
        found = re.findall(r"(R-\d+) ([^\n]*?\.)", between(request, "document"))
        return extraction(requirements=[{"id": name, "quote": quote} for name, quote in found])
    if request.task == "Proposals":
        return proposals(*map(relation, assigned(request)))
    if request.task == "Reviews":
        reviews = [{"number": mr["number"], "feedback": "Sound", "dropped": False, "relation": None} for mr in shown]
        return {"reviews": reviews}
    if request.task == "Designs":
        test = {"given": [], "when": [{"variable": "inflow", "options": options(to="5", at="20")}]}
        return {"relations": [{"number": mr["number"], "tests": [test]} for mr in shown]}
    if request.task == "Validations":
        valid = {"summary": "Valid", "dropped": False, "fixed": None}
        return {"relations": [{"number": mr["number"], "verdicts": [valid] * len(mr["tests"])} for mr in shown]}
    return {"input": "inflow", "change": "increases", "output": "level", "response": "increases"}
