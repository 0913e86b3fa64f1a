"""GitHub workflow commands that put failures on the lines of a pull request."""

import posixpath
from collections.abc import Iterator

from pytest_fmu_mt.report import wording
from pytest_fmu_mt.results import totals
from pytest_fmu_mt.results.model import CaseResult, FmuResults, Results

MOST_TESTS = 5

_MESSAGE_ESCAPES = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_PROPERTY_ESCAPES = _MESSAGE_ESCAPES | str.maketrans({":": "%3A", ",": "%2C"})


def annotations(results: Results, workspace_prefix: str = "") -> list[str]:
    """The commands for a run. `workspace_prefix` leads from the repository's root to where pytest was started."""
    commands = [_command("error", "Gate failed", gate.message) for gate in results.gates if not gate.passed]
    for fmu in results.fmus:
        for file, line, title, message in _errors(fmu):
            path = posixpath.normpath(posixpath.join(workspace_prefix.replace("\\", "/"), file)) if file else ""
            commands.append(_command("error", title, message, path, line))
        commands += [_command("warning", fmu.name, warning) for warning in fmu.warnings]
    return commands


def _errors(fmu: FmuResults) -> Iterator[tuple[str, int | None, str, str]]:
    for problem in fmu.problems:
        yield problem.place.file, problem.place.line, "Invalid file", problem.message
    # GitHub shows ten errors a step, so the tests that fail on one line share an annotation.
    findings = [(test, *finding) for test in fmu.tests if test.is_failure for finding in _findings(test)]
    for (file, line, mr), group in totals.grouped(findings, lambda row: (row[0].file, row[1], row[0].mr)).items():
        messages = [f"{wording.label(test)}: {message}" for test, _, message, _ in group[:MOST_TESTS]]
        messages[1:1] = [f"  {time}: {wording.one_line(words)}" for time, words in group[0][3]]
        if len(group) > MOST_TESTS:
            messages.append(f"... and {len(group) - MOST_TESTS:,} more")
        yield file, line, f"{fmu.name}: {mr} failed", "\n".join(messages)


def _findings(test: CaseResult) -> list[tuple[int | None, str, list[tuple[str, str]]]]:
    """Per violation its line, its words, and the lines of its story."""
    found = [
        (each.line or test.line, f"{wording.violation(each)} ({each.finding})", wording.story(each))
        for each in test.violated
    ]
    return found or [(test.line, wording.headline(test), [])]


def _command(level: str, title: str, message: str, file: str = "", line: int | None = None) -> str:
    properties = {"file": file, "line": str(line) if file and line else "", "title": title}
    written = (
        f"{key}={wording.printable(text).translate(_PROPERTY_ESCAPES)}" for key, text in properties.items() if text
    )
    return f"::{level} {','.join(written)}::{wording.printable(message).translate(_MESSAGE_ESCAPES)}"
