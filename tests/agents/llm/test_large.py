"""A 200-page document and an FMU with 5,000 variables."""

import json
from dataclasses import replace

import pytest

from pytest_fmu_mt.agents.provider import Assignment, Brief, Extraction
from pytest_fmu_mt.documents.content import Block, Document
from pytest_fmu_mt.model.variables import Interface, Variable
from pytest_fmu_mt.relations.mr import Requirement
from tests.support.llm_answers import TANK, between, obliging, proposals
from tests.support.llm_server import script, subschemas

PAGES = range(1, 201)
FILLER = "This paragraph gives background on the plant and asks for nothing. " * 44
REQUIREMENTS = tuple(Requirement(f"R-{n}", f"Opening valve {n * 12} shall raise pressure {n * 12}.") for n in PAGES)
LONGEST_REQUEST = 110_000


@pytest.fixture(scope="module")
def plant():
    variables = [
        variable
        for n in range(2500)
        for variable in (Variable(f"valve{n}", "input", settable=True), Variable(f"pressure{n}", "output"))
    ]
    blocks = [
        Block("paragraph", text, page)
        for page, requirement in zip(PAGES, REQUIREMENTS, strict=True)
        for text in (FILLER, f"{requirement.id} {requirement.quote}")
    ]
    interface = Interface("plant", {variable.name: variable for variable in variables})
    return Brief((Document("plant.pdf", "", tuple(blocks)),), interface, Extraction("A plant.", REQUIREMENTS))


def assert_fit(requests):
    for request in requests:
        assert len(request.system + request.user) < LONGEST_REQUEST
        assert sum(len(part.get("enum", ())) for part in subschemas(request.schema)) < 1000


def test_every_page_and_every_variable_is_read_and_a_repair_asks_only_its_own_part(serve, provider, plant):
    server = serve(obliging)
    llm = provider()
    assert llm.extract(plant.documents, plant.interface).requirements == REQUIREMENTS
    offered = {name for request in server.requests for name in request.enumerated("VariableName")}
    assert offered == set(plant.interface.variables)
    assert server.calls < 45
    assert_fit(server.requests)

    server.requests.clear()
    llm.extract(plant.documents, plant.interface, ['the quote of R-150 is wrong: "Opening valve 1800 raises"'])
    assert 0 < server.calls < 4
    assert all("R-150 " in between(request, "document") for request in server.requests)


def test_each_requirement_comes_with_its_own_page_and_variables(serve, provider, plant):
    server = serve(obliging)
    chosen = REQUIREMENTS[::25]
    provider().propose(plant, Assignment(chosen))
    [request] = server.requests
    assert_fit([request])
    for n, requirement in zip(PAGES[::25], chosen, strict=True):
        assert requirement.quote in between(request, "document")
        assert f"valve{n * 12} (input" in between(request, "variables")
        assert f"pressure{n * 12}" in request.enumerated("Observable")


def test_a_verdict_reached_on_part_of_the_variables_says_so(serve, provider, plant):
    serve(script(proposals(skipped=[{"requirement": "R-1", "reason": "No such variable", "testable": False}])))
    reason = provider().propose(plant, Assignment(REQUIREMENTS[:1])).untestable["R-1"]
    assert reason == "No such variable (judged on the 200 of 5,000 variables that match it best)"


def test_a_long_table_is_read_in_parts_under_its_header(serve, provider):
    rows = [("Id", "Demand"), *((f"N{n}x", "The level shall stay low. " * 4) for n in range(1500))]
    table = Block("table", page=1, rows=tuple(rows), row_pages=tuple(1 + n // 40 for n in range(len(rows))))
    server = serve(obliging)
    provider().extract([Document("table.pdf", "", (table,))], TANK)
    shown = [between(request, "document") for request in server.requests]
    assert_fit(server.requests)
    assert all("Demand" in text for text in shown)
    everything = "".join(shown)
    assert all(everything.count(name) == 1 for name, _ in rows[1:])


def test_a_renamed_document_gives_the_same_request(serve, provider, plant):
    server = serve(obliging)
    moved = replace(plant, documents=(replace(plant.documents[0], name="copy.pdf", sha256="1"),))
    provider().propose(plant, Assignment(REQUIREMENTS[:3]))
    provider(model="other").propose(moved, Assignment(REQUIREMENTS[:3]))
    assert len({json.dumps(request.body["messages"]) for request in server.requests}) == 1
    assert server.calls == 2
