from tests.support.project import WATER_BALANCE

TESTS = """
    import pytest

    STEP = dict(given={"engine_load": 0.5}, when={"engine_load": {"to": 0.8}})

    @pytest.mark.requirement("REQ-07")
    def test_relation(mt_pair):
        pair = mt_pair(**STEP)
        assert pair.check("position_valve", "eventually_increases", by=0.01) > 0
        pair.check("temperature_oil", "compare", feature="peak", is_="greater")
        assert pair.difference("temperature_cooling_liquid_out")[-1] == pytest.approx(90 / 4.18 / 60, rel=0.01)
        assert pair.followup["engine_load"][-1] == 0.8
        assert len(pair.time) == len(pair.seed["temperature_oil"])

    def test_violation(mt_pair):
        mt_pair(**STEP, then={"position_valve": "eventually_decreases"})

    def test_own_assertion(mt_pair):
        assert mt_pair(**STEP).difference("position_valve")[-1] < 0

    def test_unknown_name(mt_pair):
        mt_pair(when={"engine_lode": {"to": 0.8}})

    def test_no_change(mt_pair):
        mt_pair(given={"engine_load": 0.5}, when={"engine_load": {"to": 0.5}}).check("position_valve", "equal_to")
"""


def test_tests_in_python_are_judged_reported_and_scored(project):
    project.relations(WATER_BALANCE)
    project.write("test_python.py", TESTS)
    result = project.run()
    result.assert_outcomes(passed=2, failed=3, skipped=1)
    result.stdout.fnmatch_lines(["E*position_valve violates eventually_decreases*", "*did you mean 'engine_load'?*"])
    report = project.report
    assert report["tests"].items() >= {"passed": 2, "failed": 2, "errors": 1, "inconclusive": 1}.items()
    assert report["requirements"]["covered"] == 2
    assert report["mutation"]["paper"]["generated"] == 2 + 6


def test_without_an_fmu_they_are_skipped(project):
    project.write("test_python.py", TESTS)
    project.run(fmu=None).assert_outcomes(skipped=5)
