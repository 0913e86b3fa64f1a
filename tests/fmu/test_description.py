import pytest

from pytest_fmu_mt.errors import MtError
from pytest_fmu_mt.fmu import open_fmu
from pytest_fmu_mt.limits import Limits
from pytest_fmu_mt.model.variables import BaseUnit
from tests.support import fmus
from tests.support.timing import cpu_seconds

HEAD = """<CoSimulation modelIdentifier="model"/>
<UnitDefinitions><Unit name="°C"><BaseUnit K="1" offset="273.15"/></Unit></UnitDefinitions>
<TypeDefinitions>
  <SimpleType name="Rise"><Real unit="°C" relativeQuantity="true" min="0" max="1.7976931348623157E+308"/></SimpleType>
  <SimpleType name="Gear">
    <Enumeration><Item name="low" value="1"/><Item name="high" value="5"/></Enumeration></SimpleType>
</TypeDefinitions>
<DefaultExperiment stopTime="60" stepSize="0.5"/>"""


def scalar(name, reference, attributes="", typed="<Real/>"):
    return f'<ScalarVariable name="{name}" valueReference="{reference}" {attributes}>{typed}</ScalarVariable>\n'


CLEAN = fmus.description(
    scalar("rise", 0, 'causality="input" description="Température"', '<Real declaredType="Rise" start="2.5"/>'),
    head=HEAD,
)


@pytest.fixture
def read(tmp_path):
    return lambda xml, **limits: open_fmu(
        fmus.pack(tmp_path / "m.fmu", {"modelDescription.xml": xml}), Limits(**limits)
    )


def test_a_variable_inherits_from_its_type(read):
    fmu = read(CLEAN)
    rise = fmu.interface.variables["rise"]
    assert (rise.unit, rise.relative, rise.start, rise.minimum, rise.maximum) == ("°C", True, 2.5, 0, None)
    assert rise.base_unit == BaseUnit((("K", 1),), 1, 273.15)
    assert (fmu.interface.default_stop_time, fmu.interface.default_step_size, fmu.warnings) == (60, 0.5, [])


def test_its_own_attributes_win(read):
    typed = '<Real declaredType="Rise" unit="K" min="-3" max="9" relativeQuantity="false"/>'
    rise = read(fmus.description(scalar("rise", 0, typed=typed), head=HEAD)).interface.variables["rise"]
    assert (rise.unit, rise.relative, rise.minimum, rise.maximum) == ("K", False, -3, 9)


def test_integers_enumerations_and_booleans(read):
    body = (
        scalar("n", 0, typed='<Integer min="-2147483648" max="2147483647" start="3"/>')
        + scalar("gear", 1, typed='<Enumeration declaredType="Gear" start="5"/>')
        + scalar("on", 0, typed='<Boolean start="true"/>')
    )
    n, gear, on = read(fmus.description(body, head=HEAD)).interface.variables.values()
    assert (n.type, n.minimum, n.maximum, n.start) == ("integer", None, None, 3)
    assert (gear.type, gear.items, gear.start) == ("enumeration", {"low": 1, "high": 5}, 5)
    assert (on.type, on.start, on.alias_of) == ("boolean", 1, None)


@pytest.mark.parametrize(
    ("attributes", "expected"),
    [
        ('causality="input"', ("input", True, True)),
        ('causality="parameter" variability="fixed"', ("parameter", True, False)),
        ('causality="parameter" variability="tunable"', ("parameter", True, True)),
        ('causality="calculatedParameter" variability="tunable"', ("local", False, False)),
        ('causality="output"', ("output", False, False)),
        ('causality="output" initial="exact"', ("output", True, False)),
        ('variability="constant" initial="exact"', ("local", False, False)),
        ('causality="independent"', ("local", False, False)),
    ],
)
def test_what_can_be_set(read, attributes, expected):
    x = read(fmus.description(scalar("x", 0, attributes))).interface.variables["x"]
    assert (x.causality, x.settable, x.tunable) == expected


def test_fmi_2_aliases_lead_to_what_can_be_set_and_hide_no_output(read):
    body = scalar("pipe.u", 7) + scalar("u", 7, 'causality="input"') + scalar("y", 7, 'causality="output"')
    interface = read(fmus.description(body)).interface
    assert (interface.variables["pipe.u"].alias_of, interface.variables["pipe.u"].tunable) == ("u", True)
    assert [v.name for v in (*interface.inputs, *interface.outputs)] == ["u", "y"]


def test_fmi_3_arrays_aliases_and_clocks(tmp_path):
    fmu = open_fmu(fmus.echo(tmp_path))
    variables = fmu.interface.variables
    assert [variables[f"matrix_in[{index}]"].start for index in ("1,1", "1,3", "2,1")] == [1, 3, 4]
    assert variables["copy[2,3]"].alias_of == "matrix_out[2,3]"
    assert (variables["text"].start, variables["Enumeration_in"].items) == ("abc", {"low": 1, "high": 5})
    assert not variables["columns"].settable
    assert "tick" not in variables
    [warning] = fmu.warnings
    assert warning.endswith("is not tested: tick")


@pytest.mark.parametrize(
    ("attributes", "fixed"),
    [
        ('canHandleVariableCommunicationStepSize="false"', 0.5),
        ('canHandleVariableCommunicationStepSize="true"', None),
        ('canHandleVariableCommunicationStepSize="true" fixedInternalStepSize="0.1"', 0.1),
        ("", None),
    ],
)
def test_fixed_steps(read, attributes, fixed):
    assert read(CLEAN.replace("<CoSimulation", f"<CoSimulation {attributes}")).interface.fixed_step == fixed


def test_an_older_simulink_export_has_a_fixed_step_without_saying_so(read):
    assert (
        read(fmus.description(head=HEAD, attributes='generationTool="Simulink (R2021a)"')).interface.fixed_step == 0.5
    )


def test_capabilities(read):
    head = """<ModelExchange modelIdentifier="me"/>
        <CoSimulation modelIdentifier="cs" canGetAndSetFMUstate="true" canBeInstantiatedOnlyOncePerProcess="1"/>"""
    fmu = read(fmus.description(head=head, attributes='generationTool="Tool 1"'))
    assert (fmu.interfaces, fmu.interface.model_identifier) == (("co-simulation", "model-exchange"), "cs")
    assert (fmu.capabilities.rewinds, fmu.capabilities.several_instances, fmu.generation_tool) == (
        True,
        False,
        "Tool 1",
    )


EXPORTED = {
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "utf-16 labelled utf-8": CLEAN.encode("utf-16"),
    "utf-8 labelled utf-16": CLEAN.replace("UTF-8", "UTF-16").encode(),
    "utf-8 labelled latin-1": CLEAN.replace("UTF-8", "ISO-8859-1").encode(),
    "latin-1 labelled utf-8": CLEAN.encode("latin-1"),
    "code page 850": CLEAN.replace("UTF-8", "IBM850").encode("cp850"),
    "unknown label": CLEAN.replace("UTF-8", "ANSI").encode("cp1252"),
    "blank lines first": f"\r\n\r\n{CLEAN}",
    "padded with zeros": f"{CLEAN}\0\0",
    "default namespace": CLEAN.replace("modelName", 'xmlns="urn:fmi" modelName'),
    "bare ampersand": CLEAN.replace('modelName="test"', 'modelName="test" author="R&D"'),
    "decimal comma": CLEAN.replace("2.5", "2,5"),
    "capitals": CLEAN.replace('"input"', '"Input"').replace('"true"', '"True"'),
    "patch version": CLEAN.replace('"2.0"', '"2.0.4"'),
    "annotations first": CLEAN.replace("<Real declaredType", "<!-- x --><Annotations/><Real declaredType"),
    "unknown parts": CLEAN.replace("<ModelVariables>", '<Extra a="b"/><ModelVariables><Extra/>'),
    "declared twice": CLEAN.replace("</ModelVariables>", scalar("rise", 3) + "</ModelVariables>"),
    "unreadable bound": CLEAN.replace("1.7976931348623157E+308", "1.#INF"),
}


@pytest.mark.parametrize("form", EXPORTED)
def test_an_untidy_description_reads_as_a_clean_one(read, form):
    fmu = read(EXPORTED[form])
    assert fmu.interface == read(CLEAN).interface
    assert len(fmu.warnings) <= 1


def test_many_faults_make_one_warning(read):
    [warning] = read(fmus.description("".join(scalar(n, n, typed='<Real start="?"/>') for n in range(5)))).warnings
    assert "the start of '0' is '?'" in warning
    assert warning.endswith("and 2 more")


@pytest.mark.parametrize(
    ("xml", "message"),
    [
        (CLEAN.replace('"2.0"', '"1.0"'), "FMI 1.0 is not supported"),
        (CLEAN.replace("CoSimulation", "ScheduledExecution"), "scheduled execution is not supported"),
        (CLEAN.replace("CoSimulation", "Other"), "neither CoSimulation nor ModelExchange"),
        ("<html/>", "no fmiVersion"),
        ("", "not well-formed XML"),
        (CLEAN[:-30], r"modelDescription.xml:\d+: is not well-formed XML"),
        (CLEAN.replace('valueReference="0"', ""), "modelDescription.xml:12: valueReference of 'rise'"),
        (fmus.description(scalar("u", 0, 'causality="input"') + scalar("u", 1, 'causality="input"')), "named 'u'"),
        *(
            (CLEAN.replace('"model"', f'"{identifier}"'), "modelIdentifier must be a plain name")
            for identifier in ("/usr/lib/other", "../other", "C:other", "a\\b", "..", "")
        ),
    ],
    ids=lambda value: value if len(value) < 60 else "xml",
)
def test_a_refusal_names_the_cause(read, xml, message):
    with pytest.raises(MtError, match=message):
        read(xml)


def test_no_entity_is_resolved(read, tmp_path):
    other = tmp_path / "other.xml"
    other.write_text(scalar("included", 1))
    entities = f'<!DOCTYPE x [<!ENTITY a "text"><!ENTITY b "&a;&a;"><!ENTITY file SYSTEM "{other.as_uri()}">]>'
    xml = fmus.description(scalar("x", 0, 'description="&b; &amp; &#176;"') + "&file;").replace("?>", f"?>{entities}")
    [x] = read(xml).interface.variables.values()
    assert x.description == "&b; & °"


def test_a_huge_array_is_refused_before_it_is_expanded(read):
    array = '<Float64 name="x" valueReference="0"><Dimension start="1000000"/><Dimension start="1000000"/></Float64>'
    with pytest.raises(MtError, match="--mt-limit variables=N"):
        read(fmus.description(array, fmi=3))


def test_the_cost_of_opening_grows_no_faster_than_the_variables(read):
    def cost(count):
        typed = '<Real declaredType="Rise" start="1"/>'
        xml = fmus.description("".join(scalar(f"part[{n}].x", n, typed=typed) for n in range(count)), head=HEAD)
        assert len(read(xml).interface.variables) == count
        return cpu_seconds(lambda: read(xml))

    assert cost(20_000) < 30 * cost(2_000)
