"""The conftest.py of the released project's copies: it writes down each item's outcome and marks."""

import json
from pathlib import Path

items = {}


def pytest_collection_finish(session):
    for item in session.items:
        items[item.nodeid] = {"outcome": None, "marks": sorted(set(map(spelled, item.iter_markers())))}


def pytest_runtest_logreport(report):
    if report.when == "call" or not report.passed:
        items[report.nodeid]["outcome"] = report.outcome


def pytest_sessionfinish():
    Path("items.json").write_text(json.dumps(items), encoding="utf-8")


def spelled(mark):
    if mark.name == "parametrize":
        return mark.name
    arguments = [*map(str, mark.args), *(f"{name}={value}" for name, value in mark.kwargs.items())]
    return f"{mark.name}({', '.join(arguments)})" if arguments else mark.name
