from dataclasses import replace
from pathlib import Path

import pytest

from pytest_fmu_mt.campaign.configuration import read_settings
from pytest_fmu_mt.errors import MtError
from pytest_fmu_mt.settings import ProjectPaths, Settings

ROOT = Path("project").absolute()
CWD = ROOT / "below"


def read(typed, **ini):
    return read_settings(typed, lambda key: ini.get(key, []), CWD, ROOT)


def test_unstated_options_take_the_defaults_of_the_fields(monkeypatch):
    for variable in ("OPENAI_API_KEY", "OPENAI_BASE_URL", "AZURE_OPENAI_ENDPOINT"):
        monkeypatch.delenv(variable, raising=False)
    assert read({"mt_seed": None}) == replace(Settings(), cwd=CWD, output_dir=CWD / ".fmu-mt")


def test_a_key_in_the_environment_chooses_the_llm_for_users_alone(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "key")
    assert (read({}).provider, read({"mt_provider": "rules"}).provider) == ("openai", "rules")
    assert Settings().provider == "rules"


def test_what_is_typed_wins_and_a_path_counts_from_where_it_was_written():
    settings = read(
        {"mt_seed": "-3", "mt_json": "a.json", "mt_generate": True},
        mt_seed="1",
        mt_json="b.json",
        mt_html="b.html",
        mt_frozen=True,
    )
    assert (settings.seed, settings.json, settings.html) == (-3, CWD / "a.json", ROOT / "b.html")
    assert (settings.generate, settings.frozen) == (True, False)


def test_a_row_of_the_table_wins_over_the_ini_keys_and_yields_to_what_is_typed():
    ini = {"mt_fmus": ["a.fmu spec=a.pdf dir=own", "b.fmu"], "spec": ["all.pdf"], "mt_dir": "shared"}
    assert read({}, **ini).projects == (
        ProjectPaths(ROOT / "a.fmu", (ROOT / "a.pdf",), ROOT / "own", (ROOT,)),
        ProjectPaths(ROOT / "b.fmu", (ROOT / "all.pdf",), ROOT / "shared", (ROOT,)),
    )
    assert read({"fmu": ["../a.fmu"], "fmu_spec": ["new.pdf"]}, **ini).projects == (
        ProjectPaths(ROOT / "a.fmu", (CWD / "new.pdf",), ROOT / "own", (CWD, ROOT)),
    )


def test_a_rerun_repeats_the_typed_options_that_can_change_a_verdict():
    typed = {"mt_limit": ["samples=9", "variables=8"], "mt_strict": True, "mt_seed": "3", "mt_workers": "2"}
    expected = ("--mt-seed=3", "--mt-strict", "--mt-limit=samples=9", "--mt-limit=variables=8")
    assert read(typed, mt_timeout="5").rerun_options == expected


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ({"mt_fail_under": ["80"]}, "--mt-fail-under: '80' is not a number from 0 to 1"),
        ({"mt_fail_under": ["fault=0.8"]}, "did you mean 'faults'?"),
        ({"mt_timeout": "nan"}, "--mt-timeout: 'nan' is not a number"),
        ({"mt_seed": "1.5"}, "--mt-seed: '1.5' is not a whole number"),
        ({"mt_agent_model": ["refiner=x"]}, "did you mean 'mr_refiner'?"),
        ({"mt_agent_effort": ["extractor"]}, "--mt-agent-effort: write AGENT=EFFORT"),
        ({"mt_limit": ["sample=5"]}, "did you mean 'samples'?"),
        ({"mt_baseline": "gone.fmu"}, "no such FMU"),
        ({"mt_output_dir": ""}, "--mt-output-dir: write DIR"),
    ],
)
def test_a_bad_value_is_refused_with_its_cause(typed, message):
    with pytest.raises(MtError) as raised:
        read(typed)
    assert message in str(raised.value)
