"""Each model meets its document, and each seeded fault contradicts it."""

from importlib import import_module

import pdfplumber
import pytest
from fmpy.validation import validate_fmu

from tests.support.models import MODELS, build
from tests.support.sweeps import broken, open_rig, operating_points

FAULTS = [(name, fault) for name, model in MODELS.items() for fault in model.faults]


def first_contradiction(name, fault=None, random_points=0):
    document = import_module(f"tests.models.{name}.claims")
    with open_rig(build(name, fault), document.SIGNALS) as rig:
        for point in (document.NOMINAL, *operating_points(document.RANGES, random_points)):
            for claim in broken(document.claims(rig, point)):
                return claim, point
    return None


@pytest.mark.parametrize("random_points", [0, pytest.param(400, marks=pytest.mark.slow)])
@pytest.mark.parametrize("name", MODELS)
def test_model_meets_its_document(name, random_points):
    assert first_contradiction(name, random_points=random_points) is None


@pytest.mark.parametrize(("name", "fault"), FAULTS)
def test_fault_contradicts_the_document(name, fault):
    assert first_contradiction(name, fault) is not None


@pytest.mark.parametrize("name", MODELS)
def test_description_is_valid(name):
    assert validate_fmu(str(build(name))) == []


@pytest.mark.parametrize("name", MODELS)
def test_requirements_labelled_untestable_are_in_the_document(name):
    with pdfplumber.open(MODELS[name].spec) as pdf:
        text = " ".join(page.extract_text(x_tolerance=1.5) for page in pdf.pages)
    assert [text.count(opening) for opening in MODELS[name].untestable] == [1, 1, 1]
