"""YAML as people and their editors save it."""

import subprocess
import sys
from dataclasses import replace

import pytest
import yaml

from pytest_fmu_mt.errors import InputError
from pytest_fmu_mt.limits import Limits
from pytest_fmu_mt.store import yaml_tree
from pytest_fmu_mt.store.mr_file import read_mr
from tests.support.tank import TANK, relation_text
from tests.support.timing import cpu_seconds

CLEAN = """\
version: 1
id: MR1
scenario: Warmer at 21 °C
given:
  inlet: 21 °C
when:
  power:
    to: 800
then:
  outlet: eventually_increases
tests:
  - id: T1
    given:
      u: 3
"""


@pytest.fixture(autouse=True, params=["libyaml", "python"])
def _both_parsers(request, monkeypatch):
    if request.param == "python":
        monkeypatch.setattr(yaml_tree, "LOADER", yaml.SafeLoader)


@pytest.mark.parametrize(
    "saved",
    [
        *(CLEAN.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("  ", "\u00a0\u00a0"),
        CLEAN.replace(": ", ":\u00a0"),
        CLEAN.replace("  ", "\t"),
        CLEAN.replace(": ", ":\t"),
        CLEAN.replace("\n", " \t\n\t\n"),
        CLEAN.replace("when", "\u200bwhen"),
        f"---\n{CLEAN}...\n",
        f"{CLEAN}---\n",
        f"```yaml\n{CLEAN}```\n",
        CLEAN.replace("version", "Version").replace("when", "WHEN").replace("to:", "To:"),
        CLEAN.replace("800", "'800'"),
        CLEAN.replace("800", "!!float 800"),
    ],
    ids=lambda _: "",
)
def test_a_file_saved_another_way_means_the_same(files, saved):
    expected = read_mr(files.write("a.mr.yaml", CLEAN), TANK)
    assert expected.tests[0].given == {"inlet": pytest.approx(294.15), "u": 3}
    assert read_mr(files.write("a.mr.yaml", saved), TANK) == expected


@pytest.mark.parametrize(
    ("text", "number"),
    [("1e3", 1000), ("1e-3", 0.001), ("1E+3", 1000), ("-.5", -0.5), ("1,5", 1.5), ("−2", -2), ("010", 10), ("+3.", 3)],
)
@pytest.mark.parametrize(
    "layout", ["given:\n  u: {}\nwhen:\n  u:\n    to: {}", "given: {{u: {}}}\nwhen: {{u: {{to: {}}}}}"]
)
def test_numbers(files, layout, text, number):
    case = files.read(layout.format(text, text)).template
    assert (case.given["u"], case.when["u"].to) == (number, number)


@pytest.mark.parametrize(
    "text", ["1:30", "1,000", "nan", ".inf", "1e999", "true", "2024-13-45", "75-80", "0x10", "[1]"]
)
@pytest.mark.parametrize("layout", ["given:\n  u: {}", "when:\n  u: {}"])
def test_what_is_not_plainly_one_number_is_refused(files, layout, text):
    assert files.problem(layout.format(text)).startswith("2: u: ")


@pytest.mark.parametrize("text", ["010", "1.10", "1:30", "no", "1e3", "2024-13-45"])
def test_ids_stay_as_written(files, text):
    mr = files.read(f"id: {text}\nrequirements:\n- {text}\ntests:\n- id: {text}")
    assert (mr.id, mr.requirements, mr.tests[0].id) == (text, (text,), text)


def test_variables_called_on_and_no(files):
    assert files.read("given: {on: off, no: 3}").template.given == {"on": 0, "no": 3}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("{min: 0,5, max: 1,5}", (0.5, 1.5)),
        ("[0,5]", (0, 5)),
        ("[0,5, 1,5]", (0.5, 1.5)),
        ("[0,5, 2]", (0.5, 2)),
        ("[0, 2,5]", (0, 2.5)),
    ],
)
def test_decimal_commas_between_brackets(files, text, expected):
    assert files.read(f"ranges: {{u: {text}}}").ranges["u"] == expected


def test_commas_that_could_be_either_are_refused(files):
    assert "expected [low, high]" in files.problem("ranges: {u: [0,5,1]}")


def test_the_comma_of_a_function_does_not_end_its_value(files):
    mr = files.read(
        "assume: [max(u, gain, 1) > 0, u < 5]\nthen: {level: {follows: {expression: min(u, gain), lag: 1}}}"
    )
    assert [condition.text for condition in mr.assume] == ["max(u, gain, 1) > 0", "u < 5"]
    assert mr.template.then[0].options["expression"].text == "min(u, gain)"


def test_anchors_and_merges(files):
    mr = files.read("tests:\n- given: &cold {u: 3, gain: 4}\n- given: {u: 5, <<: *cold}\n- given: *cold")
    assert [test.given for test in mr.tests] == [{"u": 3, "gain": 4}, {"u": 5, "gain": 4}, {"u": 3, "gain": 4}]


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ("given:\n  u: 1\n  u: 2", "3: u: this key is already given on line 2"),
        ("status: draft\nStatus: approved", "2: Status: 'status' is given twice"),
        ("status: rejected\nstatus: approved", "2: status: this key is already given on line 1"),
        ("category: >5", "1: category: YAML drops what follows '>' on its line; put the value in quotes"),
        ("category: >= 5", "1: not valid YAML: put a value that starts with one of"),
        ("given:\n  u: 1\n\tgain: 2", "3: not valid YAML: it is indented with a tab"),
        ("scenario: Note: more power", "1: not valid YAML: put text that holds ': ' in quotes"),
        ("given: {u[1,2]: 3}", "1: not valid YAML: inside { }, put a name that holds [ ] in quotes"),
        ("given: {u: 1", "2: not valid YAML"),
        ("status: draft\n<<<<<<< HEAD", "2: not valid YAML: this is a marker of an unresolved merge conflict"),
        ("status: draft\ncategory: a\x07", "2: not valid YAML: it holds the control character U+0007"),
        (
            "category: !!python/name:os.system a",
            "1: category: YAML takes 'tag:yaml.org,2002:python/name:os.system' for",
        ),
        ("given: *missing", "1: given: *missing refers to no complete &missing above it"),
        ("given: &loop {u: *loop}", "1: u: *loop refers to no complete &loop above it"),
        ("status: draft\n---", "3: a second YAML document starts here"),
        ("given:\n  u:3", "1: given: expected 'key: value' entries, found 'u:3'; put a space after the colon"),
        (
            "assumptions:\n- tolerance: 2%",
            "2: assumptions: expected text, found keys; put text that holds ': ' in quotes",
        ),
    ],
)
def test_a_trap_of_yaml_is_named(files, lines, expected):
    assert files.problem(lines).startswith(expected)


@pytest.mark.parametrize("content", ["", "# nothing\n", "just words", "- a\n- b", b"\x89PNG\r\n\x1a\n\0\0"])
def test_a_file_that_is_no_relation(files, content):
    with pytest.raises(InputError, match=r"a\.mr\.yaml:\d"):
        read_mr(files.write("a.mr.yaml", content), TANK)


@pytest.mark.parametrize(
    ("limit", "value", "lines"),
    [
        ("yaml_bytes", 50, ""),
        ("yaml_depth", 2, "given: {u: {to: 2}}"),
        ("yaml_aliases", 1, "given: {u: &a 1, gain: *a, mass: *a}"),
        ("samples", 99, "simulation: {stop_time: 100, step_size: 1}"),
        ("expression_depth", 2, "assume: ((((u > 0))))"),
    ],
)
def test_limits_are_adjustable(files, limit, value, lines):
    assert files.read(lines).id == "MR1"
    assert f"--mt-limit {limit}=N" in files.problem(lines, limits=replace(Limits(), **{limit: value}))


def test_the_cost_of_loading_grows_no_faster_than_the_tests(files):
    def cost(count):
        lines = "simulation: {stop_time: 100}\ntests:\n" + "".join(
            f"- {{id: T{n}, given: {{inlet: 21 degC}}, when: {{power: {{to: 900, at: 5}}}}}}\n" for n in range(count)
        )
        assert len(files.read(lines).tests) == count
        return cpu_seconds(lambda: files.read(lines))

    assert cost(500) < 30 * cost(50)


UNDER_A_CAP = """
import os, resource, sys
os.environ["OPENBLAS_NUM_THREADS"] = "1"
resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))
resource.setrlimit(resource.RLIMIT_CPU, (20, 20))
from pathlib import Path
import yaml
from pytest_fmu_mt.store import yaml_tree
from pytest_fmu_mt.store.folder import load_folder
from pytest_fmu_mt.model.variables import Interface
yaml_tree.LOADER = getattr(yaml, sys.argv[2])
for error in load_folder(Path(sys.argv[1]), Interface("empty", {})).broken.values():
    print(error.problems[0].message)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's caps on a process")
def test_files_past_a_limit_are_refused_in_little_memory_and_time(files):
    levels = "".join(f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 30))
    files.write("1.mr.yaml", f"a0: &a0 x\n{levels}")
    files.write("2.mr.yaml", "a: " + "[" * 1_000_000)
    files.write("3.mr.yaml", f"a: &a {'x' * 100_000}\nb: [{'*a, ' * 900}]")
    with files.write("4.mr.yaml", relation_text()).open("ab") as huge:
        huge.truncate(4 << 30)
    command = [sys.executable, "-c", UNDER_A_CAP, files.folder, yaml_tree.LOADER.__name__]
    refusals = subprocess.run(command, capture_output=True, text=True, timeout=120, check=True).stdout.splitlines()
    limits = [line.rpartition(" ")[2] for line in refusals]
    assert limits == ["yaml_aliases=N", "yaml_depth=N", "yaml_bytes=N", "yaml_bytes=N"]
