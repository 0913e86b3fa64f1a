"""From a specification to verdicts on real FMUs: no alarm on a right one, and the right alarm on a wrong one."""

import pint  # noqa: F401  (pytester would forget it between runs)
import pytest
import yaml

from tests.support import project  # noqa: F401  (it imports what pytester must not forget)
from tests.support.template_models import BURNER, CONTROLLERS

OPTIONS = ("--mt-dir=mt", "--mt-mutation=none", "--mt-tests-per-mr=3", "-q", "--tb=line")


def generate(pytester, controller, **how):
    """Run the tests that the specification gives, and give the id of each requirement's MR."""
    pytester.makefile(".md", spec=controller.spec)
    controller.build(pytester.path / "right.fmu", **how)
    result = pytester.runpytest("--fmu=right.fmu", "--spec=spec.md", "--mt-provider=rules", *OPTIONS)
    assert result.parseoutcomes().keys() <= {"passed", "warnings"}
    result.stdout.fnmatch_lines(["Requirements: * (100%) covered*"])
    written = [yaml.safe_load(path.read_text(encoding="utf-8")) for path in pytester.path.glob("mt/*.mr.yaml")]
    return {id: mr["id"] for mr in written for id in mr["requirements"]}


def test_a_sequence_that_answers_a_step_late_raises_no_alarm(pytester):
    assert len(generate(pytester, BURNER, late=True)) == 8


@pytest.mark.slow
@pytest.mark.parametrize("late", [False, True])
@pytest.mark.parametrize("controller", CONTROLLERS, ids=lambda controller: controller.name)
def test_each_fault_fails_its_own_requirement(pytester, controller, late):
    relations, missed = generate(pytester, controller, late=late), []
    for number, (fault, (*_, requirement)) in enumerate(controller.faults.items()):
        controller.build(pytester.path / f"wrong{number}.fmu", fault, late)
        result = pytester.runpytest(f"--fmu=wrong{number}.fmu", "-k", relations[requirement], *OPTIONS)
        missed += [fault] * ("failed" not in result.parseoutcomes())
    assert missed == []
