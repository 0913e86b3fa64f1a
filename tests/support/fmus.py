"""Small FMUs that exercise the importer, built from tests/fmu/models into a folder of the caller's choice."""

import shutil
import subprocess
import tempfile
import zipfile
from functools import cache
from pathlib import Path

import pytest

from pytest_fmu_mt.fmu.platforms import NATIVE, WINDOWS
from pytest_fmu_mt.fmu.sources import fmi_headers

SOURCES = Path(__file__).parents[1] / "fmu" / "models"
MINGW = "x86_64-w64-mingw32-gcc"
needs_wine = pytest.mark.skipif(not (shutil.which("wine") and shutil.which(MINGW)), reason="needs Wine and mingw-w64")

# Values for unruly's input `fault`, which acts in each step, and its parameter `start_fault`, which acts once.
_FAULT_NAMES = "none segfault exit hang discard error stop nan print write abort infinite flood warn"
FAULTS = {name: number for number, name in enumerate(_FAULT_NAMES.split())}
INTEGER_TYPES = [f"{sign}Int{bits}" for sign in ("", "U") for bits in (8, 16, 32, 64)]


def unruly(folder, fmi=2, *, target="native", declared_gain=2, attributes="", link=()):
    """A lag, y' = (enabled * gain * u - y) / tau, that refuses a negative gain and cannot start with tau <= 0.

    The binary holds gain = 2. `instances` and `steps` count per loaded library. `target` is native, windows or source.
    """
    variables = [
        ("u", "Real", "input", 1, ""),
        ("fault", "Integer", "input", 0, 'variability="discrete"'),
        ("enabled", "Boolean", "input", "true", 'variability="discrete"'),
        ("gain", "Real", "parameter", declared_gain, 'variability="fixed"'),
        ("tau", "Real", "parameter", 1, 'variability="tunable"'),
        ("start_fault", "Integer", "parameter", 0, 'variability="fixed"'),
        ("y", "Real", "output", None, ""),
        *((name, "Real", "local", None, "") for name in ("instances", "steps", "files_seen", "resource")),
    ]
    body = "".join(_variable(fmi, reference, *row) for reference, row in enumerate(variables))
    body += _variable(fmi, 31, "tolerance", "Real", "local", None, "")
    attributes = attributes or 'canHandleVariableCommunicationStepSize="true"'
    interface = f'<CoSimulation modelIdentifier="unruly" {_can_save(fmi)} {attributes}/>'
    return _build(folder, "unruly", fmi, description(body, fmi, interface), target, link)


def ball(folder, fmi=2, *, target="native"):
    """Model exchange: falls from 5 m at 10 m/s2 less `thrust`, and ticks every `period` until `last_tick`."""
    variables = [
        ("height", "Real", "output", 5, 'initial="exact"'),
        ("speed", "Real", "output", 0, 'initial="exact"'),
        ("der(height)", "Real", "local", None, ""),
        ("der(speed)", "Real", "local", None, ""),
        ("thrust", "Real", "input", 0, ""),
        ("restitution", "Real", "parameter", 0.5, 'variability="tunable"'),
        ("period", "Real", "parameter", 0.25, 'variability="fixed"'),
        ("last_tick", "Integer", "parameter", 1000, 'variability="fixed"'),
        ("bounces", "Integer", "output", None, 'variability="discrete"'),
        ("ticks", "Integer", "output", None, 'variability="discrete"'),
    ]
    body = "".join(_variable(fmi, reference, *row) for reference, row in enumerate(variables))
    states = '<ModelStructure><Derivatives><Unknown index="3"/><Unknown index="4"/></Derivatives></ModelStructure>'
    interface = f'<ModelExchange modelIdentifier="ball" {_can_save(fmi)}/>'
    xml = description(body, fmi, interface + (states if fmi == 2 else ""), 'numberOfEventIndicators="1"')
    return _build(folder, "ball", fmi, xml, target)


def echo(folder, *, target="native"):
    """FMI 3: `<type>_out` repeats `<type>_in` for every type, and `matrix_out` (alias `copy`) repeats `matrix_in`."""
    body = ""
    for reference, kind in enumerate(["Float32", "Float64", "Boolean", "Enumeration", *INTEGER_TYPES]):
        declared = 'declaredType="Gear"' if kind == "Enumeration" else ""
        body += _variable(3, reference, f"{kind}_in", kind, "input", 1, declared)
        body += _variable(3, 100 + reference, f"{kind}_out", kind, "output", None, declared)
    shape = '<Dimension start="2"/><Dimension valueReference="30"/>'
    body += f"""
        <UInt64 name="columns" valueReference="30" causality="structuralParameter" variability="fixed" start="3"/>
        <Float64 name="matrix_in" valueReference="20" causality="input" start="1 2 3 4 5 6">
            {shape}<Alias name="source"/></Float64>
        <Float64 name="matrix_out" valueReference="120" causality="output">{shape}<Alias name="copy"/></Float64>
        <String name="text" valueReference="21" causality="input"><Start value="abc"/></String>
        <Binary name="data" valueReference="22" causality="input"><Start value="010002"/></Binary>
        <Int32 name="text_length" valueReference="121" causality="output"/>
        <Int32 name="byte_sum" valueReference="122" causality="output"/>
        <Clock name="tick" valueReference="40" causality="input" intervalVariability="triggered"/>"""
    head = """<CoSimulation modelIdentifier="echo"/><TypeDefinitions><EnumerationType name="Gear">
        <Item name="low" value="1"/><Item name="high" value="5"/></EnumerationType></TypeDefinitions>"""
    return _build(folder, "echo", 3, description(body, 3, head), target)


def strict(folder, fmi=2, *, target="native", macros=(), head=None, clock=""):
    """A lag that refuses every call out of sequence, a start before `first_time`, and an input over `highest_input`.

    It discards steps over `longest_step`. Macros: ABORTS or STARTS_EARLY (on an input that is set too early),
    LOGS_ON_REQUEST, EVENTS (it needs event mode) and ENDS_AT. `clock` holds the attributes of a clock.
    """
    parameter = ("Real", "parameter")
    variables = [
        ("u", "Real", "input", 1, ""),
        ("y", "Real", "output", 0, 'initial="exact"'),
        ("der(y)", "Real", "local", None, ""),
        ("model_time", "Real", "local", None, ""),
        ("first_time", *parameter, 0, ""),
        ("longest_step", *parameter, 1e9, ""),
        ("highest_input", *parameter, 1e9, ""),
        ("period", *parameter, 0.25, ""),
        *((name, "Real", "local", None, "") for name in ("ticks", "alarms", "timed_event")),
        ("drain", *parameter, 0, ""),
    ]
    body = "".join(_variable(fmi, reference, *row) for reference, row in enumerate(variables))
    body += f'<Clock name="tick" valueReference="20" {clock}/>' if clock else ""
    facts = f'modelIdentifier="strict" {_can_save(fmi)}'
    co_simulation = f'<CoSimulation {facts} hasEventMode="true" canHandleVariableCommunicationStepSize="true"/>'
    parts = {"CS": co_simulation if fmi == 3 else co_simulation.replace(' hasEventMode="true"', "")}
    parts["ME"] = (
        f'<ModelExchange {facts}/><ModelStructure><Derivatives><Unknown index="3"/></Derivatives></ModelStructure>'
    )
    xml = description(body, fmi, (head or "{CS}").format(**parts), 'numberOfEventIndicators="1"')
    return _build(folder, "strict", fmi, xml, target, [f"-D{macro}" for macro in macros])


def description(variables="", fmi=2, head='<CoSimulation modelIdentifier="model"/>', attributes=""):
    token = "guid" if fmi == 2 else "instantiationToken"
    return (
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        f'<fmiModelDescription fmiVersion="{fmi}.0" modelName="test" {token}="{{test}}" {attributes}>\n'
        f"{head}\n<ModelVariables>\n{variables}</ModelVariables>\n</fmiModelDescription>\n"
    )


def pack(path, entries):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in entries.items():
            archive.writestr(name, content)
    return path


def entries_of(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def _can_save(fmi):
    return 'canGetAndSetFMUstate="true"' if fmi == 2 else 'canGetAndSetFMUState="true"'


def _variable(fmi, reference, name, kind, causality, start, more):
    common = f'name="{name}" valueReference="{reference}" causality="{causality}" {more}'
    start = "" if start is None else f'start="{start}"'
    if fmi == 2:
        return f"<ScalarVariable {common}><{kind} {start}/></ScalarVariable>\n"
    kind = {"Real": "Float64", "Integer": "Int32"}.get(kind, kind)
    return f"<{kind} {common} {start}/>\n"


def _build(folder, name, fmi, xml, target, link=()):
    entries = {"modelDescription.xml": xml, "resources/number.txt": "42"}
    if target == "source":
        entries["sources/include/adapter.h"] = (SOURCES / "adapter.h").read_bytes()
        entries["sources/model.c"] = f"#define FMI{fmi}_FUNCTION_PREFIX {name}_\n{(SOURCES / f'{name}.c').read_text()}"
        entries["sources/buildDescription.xml"] = f"""<fmiBuildDescription fmiVersion="{fmi}.0">
            <BuildConfiguration modelIdentifier="{name}"><SourceFileSet><SourceFile name="model.c"/>
            <PreprocessorDefinition name="FMI" value="{fmi}"/><IncludeDirectory name="include"/>
            </SourceFileSet></BuildConfiguration></fmiBuildDescription>"""
    else:
        platform, compiler = (WINDOWS, MINGW) if target == "windows" else (NATIVE, "cc")
        binary = f"binaries/{platform.folders[-1 if fmi == 2 else 0]}/{name}{platform.suffix}"
        entries[binary] = _compile(compiler, name, fmi, tuple(link))
    return pack(Path(folder) / f"{name}.fmu", entries)


@cache
def _compile(compiler, name, fmi, link):
    with tempfile.TemporaryDirectory() as scratch:
        library = Path(scratch, "library.bin")
        options = ["-shared", "-fPIC", f"-DFMI={fmi}", f"-I{fmi_headers()}", "-o", library]
        subprocess.run([compiler, *options, SOURCES / f"{name}.c", *link, "-lm"], check=True)
        return library.read_bytes()
