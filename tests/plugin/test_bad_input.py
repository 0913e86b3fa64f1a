import pytest

from tests.support.project import LOAD_CLOSES_VALVE, WATER_BALANCE


def refusal(result):
    assert result.ret == pytest.ExitCode.USAGE_ERROR
    assert "Traceback" not in result.stdout.str() + result.stderr.str()
    return result.stderr.str()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--spec", "missing.pdf"], "missing.pdf: no such specification"),
        (["--mt-frozen"], "--mt-frozen never generates"),
        (["--mt-dir", "typo"], "typo: holds no relations"),
        (["--mt-generate"], "holds no readable documentation"),
        (["--mt-generate", "--mt-frozen"], "exclude each other"),
        (["--mt-mutation=al"], "did you mean 'all'?"),
    ],
)
def test_bad_options(project, arguments, message):
    assert message in refusal(project.run(*arguments))
    assert not (project.path / "mrs").exists()


def test_missing_and_unreadable_fmus(project):
    assert "gone.fmu" in refusal(project.run(fmu="gone.fmu"))
    project.write("text.fmu", "no archive")
    assert "text.fmu" in refusal(project.run(fmu="text.fmu"))


def test_a_broken_model_file_stops_every_test(project):
    project.relations(WATER_BALANCE)
    project.write("mrs/loc/model.yaml", "version: 1\nvariables:\n  engine_lod: {nominal: 0.5}\n")
    assert "mrs/loc/model.yaml:3" in refusal(project.run())


def test_nothing_to_run_is_not_green(project):
    project.relations(LOAD_CLOSES_VALVE + "    status: rejected\n")
    assert "nothing to run" in refusal(project.run())
    project.relations(WATER_BALANCE)
    assert "no relation is approved" in refusal(project.run("--mt-approved-only"))


def test_a_report_that_cannot_be_written_fails_the_run(project):
    project.relations(WATER_BALANCE)
    project.write("notes", "a file, so no folder")
    result = project.run("--mt-html=notes/report.html")
    result.stdout.fnmatch_lines(["*cannot be*"])
    assert result.ret == 1


def test_a_change_with_no_room_is_an_error_of_that_test(project):
    project.relations(
        WATER_BALANCE,
        """
        scenario: No room
        ranges: {engine_load: [0, 1]}
        assume: [engine_load > 2]
        when: {engine_load: increase}
        then: {position_valve: eventually_increases}
        """,
    )
    result = project.run()
    result.assert_outcomes(passed=1, errors=5)
    result.stdout.fnmatch_lines(["*MR002.mr.yaml*no values let engine_load change*"])
