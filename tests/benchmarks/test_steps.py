from tests.benchmarks.steps import measure


def test_reruns_are_free_and_full_mutation_takes_at_most_twenty_plain_runs(tmp_path):
    steps = measure(tmp_path)

    assert steps["unchanged rerun"] == steps["changed tolerance"] == 0
    assert steps["rebuilt FMU"] == steps["plain run"] == 72 * 1000
    assert steps["full mutation, no cache"] <= 20 * steps["plain run"]
