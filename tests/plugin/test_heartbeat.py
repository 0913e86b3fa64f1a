from tests.support.project import WATER_BALANCE

SHORT_INTERVAL = """
    from pytest_fmu_mt.plugin import heartbeat
    heartbeat.INTERVAL = 0.01
"""
WAITS_FOR_A_BEAT = """
    import threading

    def test_slow(request):
        beat, spoke = request.config.pluginmanager.get_plugin("fmu-mt-run").heartbeat, threading.Semaphore(0)
        status = beat._status
        beat._status = lambda: (spoke.release(), status())[1]
        assert spoke.acquire(timeout=60) and spoke.acquire(timeout=60)
"""


def test_a_log_gets_a_sign_of_life_from_within_a_test(project):
    project.relations(WATER_BALANCE)
    project.write("conftest.py", SHORT_INTERVAL)
    project.write("test_slow.py", WAITS_FOR_A_BEAT)

    result = project.run(process=True)

    result.assert_outcomes(passed=2)
    result.stdout.fnmatch_lines(["fmu-mt: still running after * s: ? of 2 tests done*"])
