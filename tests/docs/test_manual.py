"""The manual's examples work, and it names what exists."""

import re
import shlex
import shutil
import sys

import pytest
import yaml

from pytest_fmu_mt import run_folder
from pytest_fmu_mt.relations.kinds import KINDS
from pytest_fmu_mt.settings import OPTIONS, flag
from tests.support import manual
from tests.support.models import EXAMPLE, ROOT
from tests.support.project import WATER_BALANCE

DOCS = ROOT / "docs"


def each(found):
    found = list(found)
    return pytest.mark.parametrize("text", [text for _, text in found], ids=[place for place, _ in found])


@each(manual.relations())
def test_relations_pass_on_the_example(text, tmp_path):
    (tmp_path / "MR001.mr.yaml").write_text(text, encoding="utf-8")
    shutil.copy(DOCS / "bench.csv", tmp_path)
    results = run_folder(EXAMPLE / "loc.fmu", tmp_path)
    assert {result.outcome for result in results} == {"passed"}


@each((place, text) for place, text in manual.blocks("yaml") if "variables" in yaml.safe_load(text))
def test_model_files_are_read(text, project):
    project.relations(WATER_BALANCE)
    project.write("mrs/loc/model.yaml", text)
    assert run_folder("loc.fmu", "mrs/loc")[0].outcome == "passed"


@each(manual.blocks("python"))
def test_python_runs(text, project, capsys):
    project.relations(WATER_BALANCE)
    if tests := text.count("def test_"):
        project.write("test_manual.py", text)
        project.run().assert_outcomes(passed=tests + 1)
    else:
        exec(text, {})
        assert "passed" in capsys.readouterr().out


def test_the_quickstart_by_hand(project):
    page = [DOCS / "quickstart.md"]
    for command in (line for _, text in manual.blocks("sh", page) for line in text.splitlines()):
        program, *arguments = shlex.split(command)
        if "--spec" not in arguments:
            assert project.pytester.run(shutil.which(program, path=sys.prefix + "/bin") or program, *arguments).ret == 0
    project.write("mrs/loc/MR001.mr.yaml", next(manual.relations(page))[1])
    project.run().assert_outcomes(passed=5)


def test_the_options_named_are_the_options_there_are():
    real = {flag(option.key) for option in OPTIONS.values() if option.key.startswith("mt_")}

    def named(*pages):
        return {
            option for page in pages for option in re.findall(r"--mt-[a-z-]*[a-z]", page.read_text(encoding="utf-8"))
        }

    assert named(DOCS / "options.md") == real
    assert named(*manual.PAGES, *ROOT.glob("pytest_fmu_mt/**/*.py"), *EXAMPLE.glob(".github/**/*.yml")) == real


def test_every_relation_is_described_with_its_options_and_a_picture():
    page = (DOCS / "relations.md").read_text(encoding="utf-8")
    for name, kind in KINDS.items():
        assert f"### {name}\n" in page
        assert f"pictures/{name}.svg" in page
        assert [option for option in kind.options if f"`{option}`" not in page] == []


@pytest.mark.parametrize("page", manual.PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        linked = page.parent / target if target else page
        assert linked.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]
