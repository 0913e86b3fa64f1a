import json
import tempfile

import pytest

from tests.support import fmus
from tests.support.tiny import write_mr

pytest.importorskip("pytest_forked")


def test_each_test_may_have_a_process_of_its_own(pytester, monkeypatch):
    fmus.unruly(pytester.path)
    write_mr(pytester.path / "mrs/unruly", "MR001", "{u: 2}", "{y: eventually_increases}")
    write_mr(pytester.path / "mrs/unruly", "MR002", "{u: 3}", "{y: eventually_decreases}")
    # pytest-forked 1.7 cannot marshal any report of pytest 9.2.
    pytester.makeconftest(
        """
        import pickle, types, pytest_forked
        pytest_forked.marshal = pickle
        pytest_forked.serialize_report = lambda report: {"report": report}
        pytest_forked.runner = types.SimpleNamespace(TestReport=lambda report: report)
        """
    )
    scratch = tempfile.mkdtemp(dir=pytester.path)
    monkeypatch.setenv("TMPDIR", scratch)
    reports = []
    for options in ([], ["--forked"]):
        result = pytester.runpytest_subprocess("--fmu=unruly.fmu", "--mt-json=r.json", *options, timeout=120)
        reports.append((result.ret, result.parseoutcomes(), json.loads((pytester.path / "r.json").read_text())))
    (*plain, expected), (*forked, found) = reports
    assert forked == plain
    assert (found["tests"], found["mutation"]) == (expected["tests"], expected["mutation"])
    assert not list(pytester.path.glob("*/fmu-mt-*"))
