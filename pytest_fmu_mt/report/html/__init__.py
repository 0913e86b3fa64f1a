"""The report as one HTML file that needs no network, and the plots of a single test."""

from pytest_fmu_mt.report.html.figures import test_figure
from pytest_fmu_mt.report.html.page import render

__all__ = ["render", "test_figure"]
