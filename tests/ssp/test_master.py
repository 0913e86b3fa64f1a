"""The master, in each loop and across processes."""

import errno
import shutil
import subprocess
from contextlib import closing

import numpy as np
import pytest

from pytest_fmu_mt.errors import Accident, SimulationError
from pytest_fmu_mt.fmu.worker import Worker
from pytest_fmu_mt.limits import DEFAULT_LIMITS
from pytest_fmu_mt.model.runs import Plan
from pytest_fmu_mt.model.structure import WiringFault
from pytest_fmu_mt.ssp import open_model
from tests.support import fmus
from tests.support.systems import binding, component, connectors, edited, gain, integrator, simulate, write_ssd
from tests.support.tiny import SHELL, tiny_fmu

ONCE = 'canBeInstantiatedOnlyOncePerProcess="true"'
NEGATED = '<ssc:LinearTransformation factor="-1" offset="1"/>'


@pytest.fixture(params=["c", "python"])
def loop(request, monkeypatch):
    monkeypatch.setenv("FMU_MT_LOOP", request.param)


@pytest.fixture(
    params=["c together", "c apart", "python together", pytest.param("python apart", marks=pytest.mark.slow)]
)
def seated(request, monkeypatch):
    """Selects a loop, and declares an FMU so that two components of it share a process, or do not."""
    loop, seating = request.param.split()
    monkeypatch.setenv("FMU_MT_LOOP", loop)
    return lambda path: edited(path, "<CoSimulation", f"<CoSimulation {ONCE * (seating == 'apart')}")


def folder(tmp_path, name):
    (tmp_path / name).mkdir()
    return tmp_path / name


def pair(tmp_path, first, second=None, wires=(("a.y", "b.u"),), **more):
    elements = [
        component(n, path.relative_to(tmp_path).as_posix()) for n, path in (("a", first), ("b", second or first))
    ]
    return write_ssd(tmp_path / "s.ssd", elements, wires, **more)


def test_each_step_starts_from_the_others_last_outputs_in_any_order(tmp_path, seated):
    seated(integrator(tmp_path / "i.fmu"))
    expected = [(0.0, 0.0)]
    for _ in range(20):
        a, b = expected[-1]
        expected.append((a + 0.25 * (1 - b), b + 0.25 * a))
    for order in ("ab", "ba"):
        path = write_ssd(
            tmp_path / "s.ssd", [component(n, "i.fmu") for n in order], [("a.y", "b.u"), ("b.y", "a.u", NEGATED)]
        )
        a, b, arrived = simulate(path, "a.y", "b.y", "b.u", step=0.25, steps=20)
        assert list(zip(a, b, strict=True)) == expected
        assert arrived[1:] == a[:-1]


def test_start_values_pass_along_a_chain_whatever_its_order_in_the_file(tmp_path, seated):
    seated(gain(tmp_path / "g.fmu"))
    elements = [component(name, "g.fmu", binding({"k": 2})) for name in "cba"]
    path = write_ssd(tmp_path / "s.ssd", elements, [("a.y", "b.u"), ("b.y", "c.u")])
    assert simulate(path, "c.y", inputs={"a.u": 1.0}) == [[8] * 5]


def test_an_algebraic_loop_is_named_and_starts_at_its_solution(tmp_path, seated):
    wire = ("b.Float64_out", "a.Float64_in", '<ssc:LinearTransformation factor="0.5" offset="3"/>')
    echo = seated(fmus.echo(tmp_path))
    path = pair(tmp_path, echo, wires=[("a.Float64_out", "b.Float64_in"), wire])
    assert "a possible algebraic loop, as no dependencies are declared by" in open_model(path).warnings[-1]
    edited(
        echo,
        "</ModelVariables>",
        '</ModelVariables><ModelStructure><Output valueReference="101" dependencies="1"/></ModelStructure>',
    )
    way = "b.Float64_in -> b.Float64_out -> a.Float64_in -> a.Float64_out -> b.Float64_in"
    assert open_model(path).warnings[-1].startswith(f"an algebraic loop: {way};")
    assert simulate(path, "b.Float64_out")[0] == pytest.approx([6] * 5, abs=1e-12)
    edited(echo, 'dependencies="1"', 'dependencies=""')
    assert not any("algebraic loop" in warning for warning in open_model(path).warnings)


def sampler(path, period):
    """Holds its input, and counts the steps that are not of its own size."""
    tiny_fmu(path, {"u": 0}, {"y": {}, "wrong": {}}, f"y = u; wrong += !init && h != {period};")
    return edited(path, "<CoSimulation", f'<CoSimulation fixedInternalStepSize="{period}"')


@pytest.mark.parametrize(
    ("step", "held"), [(0.25, [0, 0, 0, 0, 0.5, 0.5, 1]), (1, [0, 0.5, 1.5, 2.5]), (0.75, [0, 0, 1, 1.5])]
)
def test_a_component_takes_only_its_own_fixed_step(tmp_path, loop, step, held):
    path = pair(tmp_path, integrator(tmp_path / "i.fmu"), sampler(tmp_path / "s.fmu", 0.5))
    rows = simulate(path, "b.y", "b.wrong", step=step, steps=len(held) - 1, inputs={"a.u": 1.0})
    assert rows == [held, [0] * len(held)]


def test_two_fixed_steps_across_processes(tmp_path, seated):
    path = pair(tmp_path, seated(sampler(tmp_path / "a.fmu", 0.2)), seated(sampler(tmp_path / "b.fmu", 0.3)))
    assert open_model(path).interface.fixed_step == pytest.approx(0.1)
    rows = simulate(path, "b.y", "a.wrong", "b.wrong", step=0.3, inputs={"a.u": np.array([1.0, 2, 3, 4])})
    assert rows == [[1, 1, 1, 2, 3], [0] * 5, [0] * 5]


@pytest.mark.parametrize(
    "target", ["native", "source", pytest.param("windows", marks=[fmus.needs_wine, pytest.mark.slow])]
)
def test_two_components_of_one_file_share_no_globals(tmp_path, target):
    path = pair(tmp_path, fmus.unruly(tmp_path, target=target))
    assert [rows[-1] for rows in simulate(path, "a.instances", "b.instances", "a.steps", "b.steps")] == [1, 1, 4, 4]


def test_two_components_share_no_working_folder(tmp_path):
    declared = "void *fopen(const char *, const char *); long ftell(void *); int fputc(int, void *), fclose(void *);"
    body = 'void *f = fopen("state", "a"); fputc(0, f); y = ftell(f); fclose(f);'
    fmu = tiny_fmu(tmp_path / "f.fmu", {"u": 0}, {"y": {}}, declared + body)
    assert simulate(pair(tmp_path, fmu), "a.y", "b.y") == [[1, 2, 3, 4, 5]] * 2


@pytest.mark.skipif(not shutil.which("g++"), reason="needs g++")
def test_two_components_share_no_cpp_statics(tmp_path):
    (tmp_path / "count.cpp").write_text(
        'inline int &n() { static int n; return n; }\nextern "C" int count() { return ++n(); }'
    )
    (tmp_path / "m.c").write_text(SHELL.read_text().replace("BODY", "int count(); v[1] = count();"))
    macros = ["-DSIZE=2", "-DSTART=0", "-DINNER=1e30"]
    subprocess.run(
        ["cc", "-w", "-shared", "-fPIC", *macros, "m.c", "count.cpp", "-o", "m.so"], cwd=tmp_path, check=True
    )
    entries = fmus.entries_of(tiny_fmu(tmp_path / "m.fmu", {"u": 0}, {"y": {}}, ""))
    library = next(name for name in entries if name.startswith("binaries"))
    fmu = fmus.pack(tmp_path / "m.fmu", entries | {library: (tmp_path / "m.so").read_bytes()})
    assert simulate(pair(tmp_path, fmu), "a.y", "b.y") == [[1, 2, 3, 4, 5]] * 2


@pytest.mark.parametrize("target", ["native", pytest.param("windows", marks=fmus.needs_wine)])
def test_versions_interfaces_and_platforms_mix(tmp_path, target):
    """Each component gives what it gives alone on the inputs that it got."""
    lag, ball = fmus.unruly(tmp_path, 3, target=target), fmus.ball(tmp_path, 2)
    path = pair(tmp_path, lag, ball, [("a.y", "b.thrust"), ("b.height", "a.u")])
    y, height = simulate(path, "a.y", "b.height", step=0.05, steps=60)
    assert simulate(lag, "y", step=0.05, steps=60, inputs={"u": np.array(height[:-1])}) == [y]
    assert simulate(ball, "height", step=0.05, steps=60, inputs={"thrust": np.array(y[:-1])}) == [height]
    assert np.ptp(y) > 1


def test_the_calling_sequence_is_kept(tmp_path, loop):
    strict2, strict3 = fmus.strict(folder(tmp_path, "2")), fmus.strict(folder(tmp_path, "3"), 3, macros=["EVENTS"])
    path = pair(tmp_path, strict2, strict3, tail='<ssd:DefaultExperiment startTime="5"/>')
    time, y = simulate(path, "b.model_time", "b.y", step=0.5, parameters={"a.longest_step": 0.3, "a.first_time": 5.0})
    assert time == [5, 5.5, 6, 6.5, 7]
    assert y[-1] > 0


@pytest.mark.parametrize(("fault", "cause"), [("segfault", "crash"), ("error", "error"), ("nan", "nan")])
def test_a_failure_names_the_component_and_the_next_run_works(tmp_path, seated, fault, cause):
    path = pair(tmp_path, seated(fmus.unruly(tmp_path)), wires=[("a.y", "b.u"), ("b.y", "a.u")])
    faulty = {"b.fault": np.array([0.0, 0, fmus.FAULTS[fault], 0])}
    with closing(open_model(path).runner(30, 1, DEFAULT_LIMITS)) as runner:
        with pytest.raises(SimulationError, match=r"^(component 'b': |'b\.y' became NaN)") as raised:
            runner.run(Plan(1, 4, ("a.y",), faulty))
        assert (raised.value.cause, raised.value.time) == (cause, 3 if fault == "nan" else 2)
        assert len(runner.run(Plan(1, 4, ("a.y",)))["a.y"]) == 5


@pytest.mark.parametrize("attributes", ["", ONCE], ids=["together", "apart"])
def test_a_hang_names_the_component_and_not_one_that_waits_for_it(tmp_path, attributes):
    path = pair(tmp_path, fmus.unruly(tmp_path, attributes=attributes), wires=[("a.y", "b.u"), ("b.y", "a.u")])
    with pytest.raises(SimulationError, match=r"^component 'b': the FMU was stopped"):
        simulate(path, "a.y", timeout=2, inputs={"b.fault": float(fmus.FAULTS["hang"])})


def test_a_full_disk_is_not_blamed_on_the_system(tmp_path, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Worker, "run", full)
    with pytest.raises(Accident, match="No space left"):
        simulate(pair(tmp_path, gain(tmp_path / "g.fmu")), "b.y")


@pytest.mark.parametrize(
    ("inputs", "message"),
    [({"b.u": 1.0}, r"'b\.u' cannot be set: 'a\.y' drives it"), ({"a.v": 1.0}, r"the system has no variable 'a\.v'")],
)
def test_a_plan_that_does_not_fit_is_refused(tmp_path, inputs, message):
    with pytest.raises(SimulationError, match=message):
        simulate(pair(tmp_path, gain(tmp_path / "g.fmu")), "b.y", inputs=inputs)


@pytest.mark.parametrize(
    ("faults", "arrived"),
    [
        ([], [[1, 1, 2, 3, 4], [1, 1, 1, 2, 3]]),
        ([WiringFault("b.u", is_cut=True)], [[1, 1, 2, 3, 4], [0] * 5]),
        ([WiringFault("a.u", delay=1)], [[1, 1, 1, 2, 3], [1, 1, 1, 1, 2]]),
        ([WiringFault("b.u", delay=1)], [[1, 1, 2, 3, 4], [1, 1, 1, 1, 2]]),
        ([WiringFault("b.u", gain=2, pivot=1)], [[1, 1, 2, 3, 4], [1, 1, 1, 3, 5]]),
        ([WiringFault("b.u", gets_signal_of="a.u")], [[1, 1, 2, 3, 4], [1, 1, 2, 3, 4]]),
    ],
)
def test_wiring_faults(tmp_path, loop, faults, arrived):
    path = pair(tmp_path, gain(tmp_path / "g.fmu"), wires=[("x", "a.u"), ("a.y", "b.u")], head=connectors(x="input"))
    assert simulate(path, "a.u", "b.u", inputs={"x": np.arange(1.0, 5)}, wiring_faults=tuple(faults)) == arrived
    assert (Plan(1, 4, (), wiring_faults=tuple(faults)).stimulus == Plan(1, 4, ()).stimulus) == (not faults)
