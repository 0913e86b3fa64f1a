import io

import pytest

from pytest_fmu_mt.cli import main
from tests.support.models import build


@pytest.fixture
def fmu_mt(tmp_path, monkeypatch, capsys):
    """Runs the command in an empty folder, and gives its exit status and all that it printed."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "200")

    def run(*arguments, typed=""):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        status = main([str(argument) for argument in arguments])
        printed = capsys.readouterr()
        return status, printed.out + printed.err

    return run


@pytest.fixture
def loc():
    return build("loc")


@pytest.fixture
def write(tmp_path):
    def write(name, content):
        path = tmp_path / "mrs" / "loc" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write
