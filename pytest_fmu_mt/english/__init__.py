"""Reads specifications without an LLM, with a grammar of the English that engineers write."""

from pytest_fmu_mt.english.facts import read_variables
from pytest_fmu_mt.english.finding import find_requirements
from pytest_fmu_mt.english.reader import Reader, Reading

__all__ = ["Reader", "Reading", "find_requirements", "read_variables"]
