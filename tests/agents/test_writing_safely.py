"""Files that people also write in, and writes that fail."""

from dataclasses import replace

import pytest
import yaml

from pytest_fmu_mt import files
from pytest_fmu_mt.errors import MtError
from pytest_fmu_mt.relations.mr import Requirement, RequirementList
from pytest_fmu_mt.store.requirements_file import read_requirements
from pytest_fmu_mt.store.splicing import set_fact, update_requirements
from pytest_fmu_mt.store.transaction import commit


@pytest.mark.parametrize(
    "text",
    [
        "# one\nrequirements:\n- id: A # two\n  quote: >-\n    old\n    # no comment\n\n# three\n- {id: B, quote: b}",
        "requirements: # one\n    -   id: A\n        # two\n        quote: 'old # no comment'\n# three\n",
        "# one\n---\nrequirements:\n  - {id: A, quote: old}  # two\n  # three\n  - {id: B, quote: b}\n",
        "# one\n- id: A  # two\n  quote: old\n# three\n",
        "{requirements: [{id: A, quote: old}, # one\n  # two\n  {id: B, quote: b}]} # three\n",
        "# one\nrequirements: [] # two\n# three\n",
    ],
)
def test_comments_survive_in_any_layout(tmp_path, text):
    path = tmp_path / "requirements.yaml"
    path.write_text(text)
    after = RequirementList((Requirement("A", "new"), Requirement("C", "c")), {"spec.md": {"text": "t"}})
    path.write_text(update_requirements(text, read_requirements(path), after))

    assert read_requirements(path) == after
    assert [path.read_text().count(f"# {word}") for word in ("one", "two", "three", "no comment")] == [1, 1, 1, 0]


def test_a_reason_for_the_old_wording_is_kept_as_a_comment():
    before = RequirementList((Requirement("A", "old", reason="see the test report"),))
    after = replace(before, requirements=(Requirement("A", "new"),))
    text = update_requirements("requirements:\n  - {id: A, quote: old, reason: see the test report}\n", before, after)

    assert "  # The reason before A was reworded: see the test report\n" in text


@pytest.mark.parametrize(
    "text",
    ["version: 1\n", "variables:\nversion: 1", "variables:\n    a: {nominal: 1}  # mine\n\n# time\nstop_time: 9\n"],
)
def test_variables_are_added_to_model_yaml_without_touching_a_line(text):
    extended = set_fact(text, "b", "nominal", 2)

    assert [line for line in extended.splitlines() if line in text.splitlines()] == text.splitlines()
    assert yaml.safe_load(extended)["variables"]["b"] == {"nominal": 2}


@pytest.mark.parametrize("exists", [True, False])
def test_a_write_that_fails_changes_nothing(tmp_path, monkeypatch, exists):
    folder = tmp_path / "mrs"
    before = {folder / "changed": b"old", folder / "removed": b"old"} if exists else {}
    write = files.write_atomically
    for path, content in before.items():
        write(path, content)

    def until_the_disk_is_full(path, content):
        if path.name == "last":
            raise MtError("no space left")
        write(path, content)

    monkeypatch.setattr("pytest_fmu_mt.store.transaction.write_atomically", until_the_disk_is_full)
    contents = {"changed": b"new", "removed": None, "added": b"new", "last": b"new"}
    with pytest.raises(MtError, match="no space"):
        commit(folder, {folder / name: content for name, content in contents.items()}, before)

    assert {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()} == before
    assert folder.exists() == exists
