"""The files provider, with a scripted assistant that sees nothing but the request."""

import json
import re
from types import SimpleNamespace

import pytest

from pytest_fmu_mt.agents import make_provider
from pytest_fmu_mt.agents.llm import exchange
from pytest_fmu_mt.errors import MtError
from pytest_fmu_mt.settings import Settings
from tests.support.llm_answers import TANK, brief, cover, obliging, options, proposals, relation
from tests.support.models import from_equations

GOOD = json.dumps(proposals(relation("R-1")))
SPEC = "R-1 A higher u shall raise y.\n\nR-2 A lower u shall lower y.\n\nR-3 In steady state y shall be 2 times u.\n"


@pytest.fixture
def files(tmp_path):
    """Make a provider, as each run does."""
    settings = Settings(provider="files", output_dir=tmp_path / "out", cwd=tmp_path)
    return lambda: make_provider(settings, tmp_path / "mrs")


def open_request(root):
    """The text of the newest request, and the path that it gives for the answer."""
    text = max(root.rglob("request-*.md"), key=lambda path: path.stat().st_mtime_ns).read_text(encoding="utf-8")
    return text, root / re.search(r"save the object as `(.*?)`", text)[1]


def waiting(ask, *arguments):
    with pytest.raises(exchange.AnswerAwaited) as raised:
        ask(*arguments)
    return str(raised.value)


def as_request(text):
    material, _, form = text.partition("# The material")[2].rpartition("# The form of the answer")
    return SimpleNamespace(user=material, task=json.loads(re.search(r"^\{.*", form, re.M)[0])["title"])


def test_a_round_of_any_size_is_one_request_that_holds_the_document_once(files, tmp_path):
    message = waiting(files().propose, *cover(120))
    text, answer = open_request(tmp_path)
    assert (text.count("<document>\n"), text.count("<variables>\n")) == (1, 1)
    assert answer.relative_to(tmp_path).as_posix() in message
    answer.write_text(json.dumps(obliging(as_request(text))))
    provider = files()
    assert len(provider.propose(*cover(120)).relations) == 120
    assert provider.origin == {"provider": "files"}


def test_a_long_document_is_extracted_in_one_request(files, tmp_path):
    waiting(files().extract, brief(1200).documents, TANK)
    assert "case 1200." in open_request(tmp_path)[0]


@pytest.mark.parametrize(("suffix", "encoding"), [(".json", "utf-16"), (".json.txt", "cp1252"), (".md", "utf-8-sig")])
def test_an_answer_as_an_editor_saves_it(files, tmp_path, suffix, encoding):
    waiting(files().propose, *cover())
    text = f"Voilà:\r\n```json\r\n{GOOD.replace('More inflow', '5 °C')}\r\n```\r\n"
    open_request(tmp_path)[1].with_suffix(suffix).write_bytes(text.encode(encoding))
    assert files().propose(*cover()).relations[0]["scenario"] == "5 °C raises the level"


def test_a_bad_answer_is_kept_and_sent_back_with_its_reason(files, tmp_path):
    waiting(files().propose, *cover())
    answer, bad = open_request(tmp_path)[1], GOOD.replace("behavioural", "odd")
    answer.write_text(bad)
    assert "relations.0.category" in waiting(files().propose, *cover())
    text, again = open_request(tmp_path)
    assert "could not be used: relations.0.category" in text
    assert bad in text
    assert (again, answer.read_text()) == (answer, bad)
    answer.write_text(GOOD)
    assert len(files().propose(*cover()).relations) == 1


def test_a_truncated_answer_is_named_and_can_be_continued(files, tmp_path):
    waiting(files().propose, *cover())
    answer = open_request(tmp_path)[1]
    answer.write_text(f"```json\n{GOOD[:35]}\n```\n")
    assert "is cut off" in waiting(files().propose, *cover())
    answer.write_text(f"{answer.read_text()}```json\n{GOOD[35:]}\n```\n")
    assert files().propose(*cover()).relations[0]["scenario"] == "More inflow raises the level"


def test_an_answer_to_an_outdated_request_is_noticed_under_either_name(files, tmp_path):
    waiting(files().propose, *cover(1))
    old = open_request(tmp_path)[1]
    old.write_text(json.dumps({"request": old.stem.removeprefix("answer-"), **json.loads(GOOD)}))
    assert len(files().propose(*cover(1)).relations) == 1
    assert f"{old.name} answers an outdated request" in waiting(files().propose, *cover(2))
    open_request(tmp_path)[1].write_text(old.read_text())
    assert "it answers the request '1-" in waiting(files().propose, *cover(2))


def test_only_one_request_is_open(files, tmp_path):
    for count in (1, 2):
        waiting(files().propose, *cover(count))
    assert len(list(tmp_path.rglob("request-*"))) == 1


def test_a_huge_answer_is_refused(files, tmp_path):
    waiting(files().propose, *cover())
    open_request(tmp_path)[1].write_text(" " * exchange.LARGEST_ANSWER + GOOD)
    with pytest.raises(MtError, match="is larger than 4,000,000 bytes"):
        files().propose(*cover())


@pytest.fixture
def run(project, tmp_path):
    project.add_fmu(from_equations(tmp_path, "dx[0] = (2 * u - x[0]) / 20", "y = x[0]", largest_step=1.0), "basin.fmu")
    project.write("spec.md", SPEC)
    usual = ("--spec=spec.md", "--mt-provider=files", "--mt-tests-per-mr=1", "--mt-mutation=none")
    return lambda *more: project.run(*usual, *more, fmu="basin.fmu", process=True)


def basin_mr(id, change, kind, output="y", **stated):
    when = [{"variable": "u", "change": change, "options": []}]
    then = [{"output": output, "relation": kind, "options": options(**stated)}]
    return relation(id, scenario=f"For {id}", when=when, then=then)


@pytest.mark.slow
def test_a_document_takes_four_exchanges_and_every_check_applies(project, run, monkeypatch):
    monkeypatch.setenv("CI", "true")
    project.write("conftest.py", "import sys\nsys.modules['openai'] = None\n")
    unknown_output = basin_mr("R-2", "decrease", "eventually_decreases", "z")
    drafts = [
        proposals(basin_mr("R-1", "increase", "eventually_increases"), unknown_output),
        proposals(basin_mr("R-3", "increase", "follows", expression="2 * u", during="steady"), unknown_output),
    ]
    for task in ("Extraction", "Proposals", "Reviews", "Proposals"):
        result = run("-n2") if task == "Reviews" else run()
        assert result.ret == pytest.ExitCode.USAGE_ERROR
        assert result.stderr.str().count("Run the same command again") == 1
        assert not list(project.path.rglob("*.mr.yaml"))
        text, answer = open_request(project.path)
        request = as_request(text)
        assert request.task == task
        answer.write_text(json.dumps(drafts.pop(0) if task == "Proposals" else obliging(request)))
    assert re.search(r'"status": "dropped".*no variable \'z\'', text)
    result = run()
    assert result.ret == 0
    assert "an MR for R-2 was dropped" in result.stdout.str()
    made = [path.read_text(encoding="utf-8") for path in project.path.rglob("*.mr.yaml")]
    assert ["provider: files" in text and "model:" not in text and "flags" not in text for text in made] == [True] * 2
    assert "no request is written without --mt-generate" in run().stdout.str()
    assert run("--mt-generate").ret == 0
    assert len(list(project.path.rglob("request-*"))) == 4


@pytest.mark.parametrize(
    ("option", "words"),
    [
        ("--collect-only", "not generated while tests are only listed"),
        ("--mt-frozen", "--mt-frozen never generates"),
        ("--mt-small-model", "needs --mt-provider openai"),
    ],
)
def test_runs_that_write_no_request(project, option, words):
    project.write("spec.md", SPEC)
    result = project.run("--spec=spec.md", "--mt-provider=files", option)
    assert words in result.stdout.str() + result.stderr.str()
    assert not list(project.path.rglob("request-*"))
