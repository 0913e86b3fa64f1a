"""The package as a user gets it: built, installed into a new environment, and run outside the checkout."""

import json
import os
import re
import shutil
import subprocess
import sys
import venv
import zipfile
from fnmatch import filter as matching

import pytest
import yaml

from tests.support.models import EXAMPLE, ROOT

pytestmark = pytest.mark.slow

DATA_FILES = [
    "agents/llm/prompts/*.txt",
    "english/data/*.grammar",
    "english/data/*.yaml",
    "fmu/c_host/*.c",
    "fmu/c_host/*.h",
    "fmu/c_host/host.exe",
    "report/html/templates/*.css",
    "report/html/templates/*.html",
    "report/html/templates/*.js",
    "py.typed",
]


def run(*command, **options):
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, **options)
    assert done.returncode == 0, done.stdout
    return done.stdout


def resolved(*options):
    """The versions that an installer would choose, as pins."""
    command = ["uv", "pip", "compile", "--quiet", "--no-header", "--no-annotate", "--system-certs", "pyproject.toml"]
    return [line for line in run(*command, *options, cwd=ROOT).splitlines() if "==" in line]


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    """Built from the source archive, so that a file missing from either is missed here."""
    folder = tmp_path_factory.mktemp("dist")
    run(sys.executable, "-m", "build", "--outdir", folder, ROOT)
    [built] = folder.glob("*.whl")
    return built


@pytest.fixture(scope="module", params=["wheel", "git", "floors"])
def commands(request, tmp_path_factory):
    """The programs' folder of a new environment. The git URL gives the last commit, not the work tree."""
    source = request.getfixturevalue("wheel") if request.param != "git" else f"git+{ROOT.as_uri()}"
    folder = tmp_path_factory.mktemp(request.param)
    venv.create(folder, with_pip=True, symlinks=os.name != "nt")
    programs = folder / ("Scripts" if os.name == "nt" else "bin")
    pins = resolved("--resolution=lowest-direct", f"--python={sys.executable}") if request.param == "floors" else []
    run(programs / "python", "-m", "pip", "install", source, *pins)
    return programs


@pytest.fixture
def example(tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    return shutil.copytree(EXAMPLE, tmp_path / "cooler", ignore=shutil.ignore_patterns("__pycache__", ".fmu-mt"))


def test_the_wheel_holds_every_file_of_the_package(wheel):
    with zipfile.ZipFile(wheel) as archive:
        packed = {name for name in archive.namelist() if ".dist-info/" not in name}
    files = (path for path in (ROOT / "pytest_fmu_mt").rglob("*") if path.is_file() and path.suffix != ".pyc")
    assert packed == {path.relative_to(ROOT).as_posix() for path in files}
    assert [pattern for pattern in DATA_FILES if not matching(packed, f"pytest_fmu_mt/{pattern}")] == []


@pytest.mark.parametrize("processor", ["x86_64", "aarch64"])
def test_macos_13_needs_no_compiler(processor, monkeypatch):
    monkeypatch.setenv("MACOSX_DEPLOYMENT_TARGET", "13.0")
    target = f"--python-platform={processor}-apple-darwin", "--python-version=3.12"
    assert resolved(*target) == resolved(*target, "--only-binary=:all:")


def test_the_example_asks_for_this_wheel(wheel):
    assert f"/{wheel.name}\n" in (EXAMPLE / "requirements.txt").read_text(encoding="utf-8")


def test_the_example_passes_without_a_key(commands, example):
    output = run(commands / "pytest", "--fmu", "loc.fmu", "--spec", "loc.pdf", cwd=example)
    counts = {outcome: int(count) for count, outcome in re.findall(r"(\d+) (\w+),? ", output.splitlines()[-1])}
    assert counts.keys() - {"warning", "warnings"} == {"passed"}
    assert counts["passed"] >= 55
    assert re.search(r"Mutation, paper.*\d", output)


@pytest.mark.skipif(os.name == "nt", reason="the workflow runs on Linux")
def test_the_example_passes_the_gates_of_its_workflow(commands, example):
    workflow = yaml.safe_load((example / ".github" / "workflows" / "check.yml").read_bytes())
    [command] = [step["run"] for step in workflow["jobs"]["check"]["steps"] if step.get("name") == "Test"]
    variables = {name: json.dumps(value) for name, value in workflow["env"].items()}
    path = f"{commands}{os.pathsep}{os.environ['PATH']}"
    run("bash", "-ec", command, cwd=example, env={**os.environ, **variables, "CI": "true", "PATH": path})
    assert {"report.html", "junit.xml"} <= {file.name for file in (example / "reports").iterdir()}
