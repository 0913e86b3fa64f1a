"""Reads sentences that follow a template, and tables, exactly: every word has its place, or nothing is read.

`names` and `definitions` bind terms. `values`, `comparisons`, `conditions`, `responses`, `actions` and `sentences`
parse, and `tables` reads rows, into the rules of `forms`. `rivals` settles which rule gives way where two disagree, and
`claims` writes each as expectations, from the parts that `circumstances` gives.
"""

from pytest_fmu_mt.english.templates.names import Names
from pytest_fmu_mt.english.templates.reader import EXCEPTS, TemplateReader, TemplateReading

__all__ = ["EXCEPTS", "Names", "TemplateReader", "TemplateReading"]
