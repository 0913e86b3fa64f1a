import pytest

from pytest_fmu_mt.documents import find_quote
from pytest_fmu_mt.documents.content import Block, Document


@pytest.mark.parametrize("texts", [("It stays below 1.", "4.2 Balances"), ("It stays below 1. 5 pumps run.",)])
def test_a_sentence_that_ends_in_a_number_does_not_run_into_the_next(texts):
    document = Document("d.md", "", tuple(Block("paragraph", text) for text in texts))
    assert find_quote(document, "It stays below 1.")
    assert not find_quote(document, "It stays below 1.5")
