"""Reads specifications without an LLM, with a grammar of the English that engineers write."""

from pytest_fmu_mt.agents.rules.facts import read_variables
from pytest_fmu_mt.agents.rules.finding import find_requirements
from pytest_fmu_mt.agents.rules.provider import RulesProvider
from pytest_fmu_mt.agents.rules.reader import Reader, Reading

__all__ = ["Reader", "Reading", "RulesProvider", "find_requirements", "read_variables"]
