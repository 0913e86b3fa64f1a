"""Claims with units and a time from a parameter, against a real FMU and three faulty ones."""

import pytest

from tests.support.tiny import tiny_fmu

CLAIMS = """
version: 1
id: MR1
scenario: The pump trips after its delay at low pressure, only then, and until it is reset
then:
  trip:
    - {relation: whenever, condition: p < 1.9 bar and not reset, within: delay + 0.2 s, response: trip}
    - {relation: whenever, condition: rose(trip), response: duration(p < 2.1 bar) >= delay - 0.2 s}
    - {relation: upon, event: trip, within: 0, response: trip, until: reset}
"""
SOUND = "x[0] = p < 2e5 && !reset && !init ? x[0] + h : 0; trip = !reset && (trip || x[0] > 60 * delay);"


@pytest.mark.parametrize(
    ("body", "words"),
    [
        (SOUND, None),
        (SOUND.replace("60 *", "80 *"), "trip is due, but is false"),
        (SOUND.replace("60 *", "40 *"), "rose(trip)"),
        (SOUND.replace("trip || ", ""), "until reset"),
    ],
    ids=["sound", "late", "early", "not latched"],
)
def test_claims_alone_tell_a_sound_trip_from_a_faulty_one(pytester, body, words):
    switch = {"type": "Boolean"}
    inputs = {"p": {"start": 3e5, "min": 0, "max": 5e5, "unit": "Pa"}, "reset": switch | {"start": False}}
    fmu = tiny_fmu(pytester.path / "m.fmu", inputs, {"trip": switch}, body, {"delay": {"start": 0.05, "unit": "min"}})
    (pytester.path / "mrs" / "m").mkdir(parents=True)
    (pytester.path / "mrs" / "m" / "MR1.mr.yaml").write_text(CLAIMS, encoding="utf-8")
    result = pytester.runpytest("--fmu", fmu)
    assert result.ret == (1 if words else 0)
    assert not words or words in result.stdout.str()
