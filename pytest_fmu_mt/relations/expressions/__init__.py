"""Arithmetic and conditions over a model's variables. The text is parsed, and never handed to Python."""

from pytest_fmu_mt.relations.expressions.parser import parse_expression
from pytest_fmu_mt.relations.expressions.program import Expression, ExpressionError

__all__ = ["Expression", "ExpressionError", "parse_expression"]
