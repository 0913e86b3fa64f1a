"""Generation as a user meets it."""

import json
import socket

import pytest
from PIL import Image
from reportlab.pdfgen.canvas import Canvas

from pytest_fmu_mt.cli import main
from pytest_fmu_mt.documents.pdf import ocr
from tests.support.generation import INTRODUCTION, OPENS, WATER
from tests.support.llm_server import LlmServer, completion

SPEC = f"{INTRODUCTION}\nREQ-01 {OPENS}\n"
READ_WITHOUT_AN_LLM = ("model.yaml", "requirements.yaml")


def refusal(project, spec, *arguments, leaves=()):
    result = project.run(f"--spec={spec}", *arguments, process=True)
    assert result.ret == pytest.ExitCode.USAGE_ERROR
    assert "Traceback" not in result.stdout.str() + result.stderr.str()
    assert (project.path / "mrs").exists() == bool(leaves)
    assert {path.name for path in project.path.glob("mrs/*/*")} == set(leaves)
    assert not list(project.path.rglob("*.tmp"))
    (message,) = filter(None, result.errlines)
    return message


def locked(path):
    canvas = Canvas(str(path), encrypt="open sesame")
    canvas.drawString(72, 700, OPENS)
    canvas.save()


def scanned(path):
    if ocr.has_models():
        pytest.skip("full docling would read it")
    Image.new("L", (60, 80), 200).save(path)


@pytest.mark.parametrize(
    ("name", "make", "cause"),
    [
        pytest.param("a.pdf", scanned, "page 1 was not read, being a scan", marks=pytest.mark.slow),
        pytest.param("a.pdf", locked, "is locked with a password", marks=pytest.mark.slow),
        ("a.pdf", lambda path: path.touch(), "is empty"),
        ("specs", lambda path: path.mkdir(), "is a folder"),
    ],
)
def test_a_bad_document(project, name, make, cause):
    make(project.path / name)
    assert f"{name}: {cause}" in refusal(project, name)


@pytest.mark.slow
def test_an_llm_that_cannot_be_reached(project, monkeypatch):
    project.write("spec.md", SPEC)
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        monkeypatch.setenv("OPENAI_BASE_URL", f"http://127.0.0.1:{closed.getsockname()[1]}/v1")
        assert "127.0.0.1" in refusal(project, "spec.md", "--mt-generate", leaves=READ_WITHOUT_AN_LLM)


@pytest.mark.slow
@pytest.mark.parametrize("answer", [completion("Certainly!"), completion("", refusal="I would rather not.")])
def test_an_llm_that_refuses_or_answers_nonsense(project, monkeypatch, answer):
    project.write("spec.md", SPEC)
    with LlmServer(lambda _: answer) as server:
        server.use(monkeypatch)
        assert "extractor" in refusal(project, "spec.md", "--mt-generate", leaves=READ_WITHOUT_AN_LLM)


@pytest.mark.slow
def test_from_init_to_a_changed_range(project):
    def run(*arguments):
        return project.run("--spec=spec.md", "--mt-tests-per-mr=1", "--mt-mutation=none", *arguments, process=True)

    project.write("spec.md", SPEC)
    main(["init", "loc.fmu"])
    result = run("--mt-frozen")
    assert (result.ret, result.stdout.str().count("spec.md has never been read")) == (0, 1)

    assert run("--mt-generate").ret == 0
    figures = json.loads((project.path / ".fmu-mt/loc/figures.json").read_bytes())
    assert figures["mrs_generated"] > figures["mrs_dropped"] >= figures["mrs_refined"] == 0
    assert all(figures["seconds"].values())
    assert (project.path / ".fmu-mt/.gitignore").exists()

    project.write("spec.md", SPEC.replace("| 30 | 45 | 60 |", "| 30 | 45 | 55 |"))
    assert run().stdout.str().count("--mt-generate") == 1
    assert run("--mt-generate").ret == 0
    model = (project.path / "mrs/loc/model.yaml").read_text(encoding="utf-8")
    assert "55" in model.partition(f"\n  {WATER}:")[2].splitlines()[0]
