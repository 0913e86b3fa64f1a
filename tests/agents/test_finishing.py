"""What generation adds to a new MR."""

from pytest_fmu_mt.agents.finishing import finished
from pytest_fmu_mt.agents.grounding import read_proposal
from pytest_fmu_mt.agents.provider import Brief, Extraction
from pytest_fmu_mt.relations.claims import claims_of
from tests.agents.test_grounding import OVEN, mr, settles


def test_a_default_tolerance_is_named_for_the_reviewer_and_stays_the_default():
    proposal = mr({"temperature": ["eventually_increases", settles(9)], "damper": "proportional_to"})
    proposed = read_proposal(proposal, OVEN)
    written = read_proposal(finished(proposal, proposed, Brief((), OVEN, Extraction("", ()))), OVEN)

    assert [expectation.options.get("tolerance") for expectation in written.template.then] == [None, None, None]
    assert [note.split(", ")[1] for note in written.assumptions] == ["2%", "1%"]
    assert claims_of(written, OVEN) == claims_of(proposed, OVEN)
