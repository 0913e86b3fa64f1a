"""The example, as a user would run it."""

import ctypes
import re
import shutil

import pypdfium2
import pytest

from tests.support.llm_server import RECORDINGS, LlmServer, replay
from tests.support.models import EXAMPLE, MODELS, build
from tests.support.scenarios import assert_snapshot_is_current

COMMAND = ("--fmu", "loc.fmu", "--spec", "loc.pdf")
TESTABLE = 22 - len(MODELS["loc"].untestable)


@pytest.fixture
def example(project):
    project.copy(EXAMPLE / "loc.pdf", EXAMPLE / "mrs")
    return project


def run(project, *arguments):
    return project.run(*COMMAND, *arguments, fmu=None, process=True)


def files(folder):
    return {path.name: path.read_text(encoding="utf-8") for path in folder.iterdir()}


def assert_no_alarm(report, at_least=55):
    counts = report["tests"]
    assert counts["passed"] == sum(counts.values()) >= at_least


def test_from_its_saved_relations(example):
    result = run(example, "--mt-frozen")
    result.stdout.fnmatch_lines(["Mutation, paper: *killed*", "Mutation, faults: *killed*"])
    assert result.ret == 0
    assert_no_alarm(example.report)
    assert example.report["requirements"] == {"total": 22, "testable": TESTABLE, "covered": TESTABLE}
    assert example.report["mutation"]["paper"]["score"] >= 0.8
    assert files(example.path / "mrs" / "loc") == files(EXAMPLE / "mrs" / "loc")


def test_the_recorded_exchange_makes_them_again(example, monkeypatch):
    shutil.rmtree(example.path / "mrs")
    with LlmServer(replay(RECORDINGS / "loc")) as server:
        server.use(monkeypatch)
        run(example, "--collect-only")
        monkeypatch.setenv("CI", "true")
        assert "only --mt-generate calls an LLM" in run(example).stderr.str()
        assert (server.calls, (example.path / "mrs").exists()) == (0, False)
        monkeypatch.delenv("CI")
        result = run(example, "-n2")
    result.stdout.fnmatch_lines(["*the documents are sent to*127.0.0.1*"])
    assert_no_alarm(example.report)
    assert example.report["llm"]["calls"] == server.calls
    assert sum(len(request.system + request.user) for request in server.requests) <= 250_000
    assert example.report["fmus"][0]["generation"]["rounds"] <= 6
    assert files(example.path / "mrs" / "loc") == files(EXAMPLE / "mrs" / "loc")
    assert_snapshot_is_current("loc", server.requests)


def test_an_llm_that_cannot_answer_leaves_the_list_and_no_relation(example, monkeypatch):
    shutil.rmtree(example.path / "mrs")
    with LlmServer(replay(example.path)) as server:
        server.use(monkeypatch)
        result = run(example)
    assert result.ret == pytest.ExitCode.USAGE_ERROR
    assert "Traceback" not in result.stdout.str() + result.stderr.str()
    assert files(example.path / "mrs" / "loc").keys() == {"model.yaml", "requirements.yaml"}


def test_without_a_key_the_rules_make_them(example):
    shutil.rmtree(example.path / "mrs")
    run(example).stdout.fnmatch_lines(["*rules (offline*"])
    assert_no_alarm(example.report)
    assert example.report["requirements"]["covered"] >= 0.9 * TESTABLE


@pytest.mark.parametrize("fault", ["sign_reversed", pytest.param("load_ignored", marks=pytest.mark.slow)])
def test_relations_generated_against_a_faulty_build_fail_on_it(example, fault):
    shutil.rmtree(example.path / "mrs")
    example.add_fmu(build("loc", fault))
    assert run(example, "--mt-tests-per-mr=1", "--mt-traces=none", "--tb=no").ret == 1
    assert example.report["tests"]["failed"] > 0


@pytest.mark.parametrize("fault", ["sign_reversed", "no_integral", "load_ignored"])
def test_a_faulty_build_is_explained(example, fault):
    example.add_fmu(build("loc", fault))
    output = example.run("-x", "--spec", "loc.pdf").stdout.str()
    assert re.search(r"^\w+ violates \w+ at t = [\d.]+ s by [\d.e-]+", output, re.MULTILINE)
    assert re.search(r'^Requirement REQ-\d+: "\w+', output, re.MULTILINE)


def revise(path, old, new):
    """Change one run of text in a PDF, and nothing else."""
    pdf = pypdfium2.PdfDocument(path.read_bytes())
    [(page, text)] = [
        (page, text)
        for page in pdf
        for text in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_TEXT], textpage=page.get_textpage())
        if old in text.extract()
    ]
    revised = f"{text.extract().replace(old, new)}\0".encode("utf-16-le")
    pypdfium2.raw.FPDFText_SetText(text, ctypes.cast(revised, pypdfium2.raw.FPDF_WIDESTRING))
    page.gen_content()
    pdf.save(path)


def test_a_changed_document_warns_and_fails_when_frozen(example):
    revise(example.path / "loc.pdf", "240", "250")
    assert run(example, "-k", "MR001-T1").ret == 0
    warnings = " ".join(example.report["fmus"][0]["warnings"])
    assert re.findall(r"REQ-\d+ changed", warnings) == ["REQ-13 changed"]
    frozen = run(example, "-k", "MR001-T1", "--mt-frozen")
    frozen.stdout.fnmatch_lines(["*REQ-13 changed*"])
    assert frozen.ret == 1
    assert files(example.path / "mrs" / "loc") == files(EXAMPLE / "mrs" / "loc")


@pytest.mark.slow
def test_all_mutants_and_exploring(example):
    result = run(example, "--mt-mutation=all", "--mt-fail-under=paper=0.8,faults=0.9", "--mt-explore=200")
    assert result.ret == 0
    # MR006 is of one design point, so exploring has nothing to vary.
    result.stdout.fnmatch_lines(["*MR006  1 inconclusive, 1 passed*", "*MR006 1 case,*"])
    assert example.report["tests"] == {"passed": 97, "failed": 0, "errors": 0, "inconclusive": 1, "known_failures": 0}
