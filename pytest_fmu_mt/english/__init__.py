"""Reads specifications without an LLM, by `templates` and tables, and then with a grammar of prose.

`find_requirements` lists a document's requirements, `read_variables` gives what it says of each variable, and an
`Interpreter` turns a requirement into proposed MRs. Two modules check any proposal against a requirement's text,
without the grammar: `numbers` its figures and `cues` its words. The other modules are internal.
"""

from pytest_fmu_mt.english.facts import read_variables, read_variables_with_quotes
from pytest_fmu_mt.english.implied import find_requirements
from pytest_fmu_mt.english.interpreter import Interpretation, Interpreter

__all__ = ["Interpretation", "Interpreter", "find_requirements", "read_variables", "read_variables_with_quotes"]
