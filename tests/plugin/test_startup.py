"""Start-up is most of a cheap FMU's run, so a run imports only what it uses."""

import json

import pytest

from tests.support.project import WATER_BALANCE

LISTS_MODULES = """
    import json, sys
    log = open("log.txt", "w")
    log.write("left open")

    def pytest_unconfigure():
        with open("modules.json", "w") as file:
            json.dump(sorted(sys.modules), file)
"""
LIBRARIES = "docling fmpy httpx2 jinja2 markdown_it openai openpyxl pdfplumber pint pydantic ruamel scipy numpy.random"
OWN = """
    agents cli documents english tabular traceability.finding traceability.stale
    campaign.baseline engine.disk_cache engine.explore engine.sanity fmu.python_host mutation.sets mutation.simulated
    report.html report.json_view report.markdown store.splicing store.writing engine.probe model.structure
"""


def test_a_plain_run_imports_nothing_heavy_or_unneeded(project, monkeypatch):
    project.relations(WATER_BALANCE)
    project.write("conftest.py", LISTS_MODULES)
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")

    project.pytester.runpytest_subprocess(
        "-ppytest_fmu_mt.plugin", "--fmu=loc.fmu", "--mt-mutation=none"
    ).assert_outcomes(passed=1)

    loaded = set(json.loads((project.path / "modules.json").read_text()))
    assert "pytest_fmu_mt.engine.bench" in loaded
    assert sorted(loaded & {*LIBRARIES.split(), *(f"pytest_fmu_mt.{name}" for name in OWN.split())}) == []
    assert [name for name in loaded if name.startswith("pytest_fmu_mt.ssp.")] == []
    assert (project.path / "log.txt").read_text() == "left open"


REPORTS_AT_EXIT = """
    import atexit, gc, os
    atexit.register(lambda: print("last collections:", "spared" if gc.get_freeze_count() else "made"))

    class Rig:
        def __del__(self, mkdir=os.mkdir):
            mkdir("released")

    def pytest_sessionstart(session):
        session.config.left = {left}
"""


@pytest.mark.parametrize(
    ("left", "collections"), [("None", "spared"), ("open('log.txt', 'w')", "made"), ("Rig()", "made")]
)
def test_the_last_collections_are_spared_unless_something_waits_for_them(project, monkeypatch, left, collections):
    project.relations(WATER_BALANCE)
    project.write("conftest.py", REPORTS_AT_EXIT.format(left=left))
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")

    result = project.pytester.runpytest_subprocess("-ppytest_fmu_mt.plugin", "--fmu=loc.fmu", "--mt-mutation=none")

    assert result.outlines[-1] == f"last collections: {collections}"
    assert (project.path / "released").exists() == (left == "Rig()")
