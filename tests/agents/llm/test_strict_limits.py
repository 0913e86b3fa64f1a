from dataclasses import replace

import pytest

from pytest_fmu_mt.agents.provider import Draft
from pytest_fmu_mt.model.variables import Interface, Variable
from tests.support.llm_answers import brief, cover, obliging
from tests.support.llm_server import subschemas


@pytest.mark.parametrize("prefix", ["u", "plant.section." * 20])
def test_100_requirements_and_200_variables_stay_within_openai_s_limits(serve, provider, prefix):
    server = serve(obliging)
    variables = [Variable(f"{prefix}{n}", "input", start=0.0, settable=True) for n in range(199)]
    interface = Interface("large", {variable.name: variable for variable in [*variables, Variable("level", "output")]})
    large, llm = replace(brief(100), interface=interface), provider()
    llm.extract(large.documents, interface)
    llm.propose(large, cover(1)[1])
    llm.refine(large, [Draft({"scenario": "One", "requirements": ["R-1"]})])
    assert server.calls == 3
    for request in server.requests:
        values = [value for part in subschemas(request.schema) for value in part.get("enum", [])]
        assert len(values) <= 1000
        assert sum(map(len, [*values, *request.answer_fields])) <= 120_000
    assert server.requests[1].enumerated("Observable") == ["level"]
