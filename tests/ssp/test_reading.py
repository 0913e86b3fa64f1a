"""What an SSD means, and how a wrong one is refused."""

import re
import shutil
import zipfile

import pytest

from pytest_fmu_mt.errors import MtError
from pytest_fmu_mt.limits import Limits
from pytest_fmu_mt.ssp import open_model
from tests.support import fmus
from tests.support.systems import (
    NAMESPACES,
    binding,
    component,
    connection,
    connectors,
    edited,
    gain,
    parameter_set,
    simulate,
    system,
    write_ssd,
)

A, B, ECHO = component("a", "gain.fmu"), component("b", "gain.fmu"), component("e", "echo.fmu")
HOT, COLD = component("hot", "kelvin.fmu"), component("cold", "celsius.fmu")


@pytest.fixture
def ssd(tmp_path):
    gain(tmp_path / "gain.fmu")
    gain(tmp_path / "kelvin.fmu", {"unit": "K", "start": 300, "min": 273.15}, {"unit": "K"})
    gain(tmp_path / "celsius.fmu", {"unit": "degC"}, {"unit": "m"})
    fmus.echo(tmp_path)
    return lambda *parts, name="s.ssd", **more: write_ssd(tmp_path / name, *parts, **more)


def test_names_and_roles(ssd):
    head = connectors(level="output", k="parameter")
    path = ssd([A, B], [("a.y", "b.u"), ("b.y", "level"), ("k", "b.k")], head)
    interface = open_model(path).interface
    names = [[v.name for v in group] for group in (interface.inputs, interface.outputs, interface.parameters)]
    assert names == [["a.u"], ["level", "a.y"], ["k", "a.k"]]
    assert (interface.variables["b.u"].causality, interface.variables["b.y"].alias_of) == ("local", "level")
    rows = simulate(path, "level", "b.y", "b.u", "b.k", inputs={"a.u": 2.0}, parameters={"k": 3.0})
    assert rows == [[6] * 5, [6] * 5, [2] * 5, [3] * 5]


def test_a_connection_may_be_written_from_its_input(ssd):
    assert simulate(ssd([A, B], [("b.u", "a.y")]), "b.y", inputs={"a.u": 2.0}) == [[2] * 5]


@pytest.mark.parametrize(
    ("inner", "attributes", "arrives"),
    [
        ("", "", 26.85),
        ('<ssc:LinearTransformation factor="2" offset="1"/>', "", 54.7),
        ('<ssc:LinearTransformation factor="2"/>', 'suppressUnitConversion="true"', 600),
    ],
)
def test_units_are_converted_before_the_transformation(ssd, inner, attributes, arrives):
    path = ssd([HOT, COLD], [connection("hot.y", "cold.u", inner, attributes)])
    assert simulate(path, "cold.u")[0] == pytest.approx([arrives] * 5)


def test_a_systems_input_takes_start_and_range_from_what_it_drives(ssd):
    path = ssd([HOT], [("t", "hot.u")], connectors(t='input Real unit="degC"'))
    variable = open_model(path).interface.variables["t"]
    assert (variable.start, variable.minimum) == pytest.approx((26.85, 0))
    assert simulate(path, "hot.u", "t", inputs={"t": 10.0}) == [pytest.approx([283.15] * 5), [10] * 5]


def test_a_unit_that_only_the_connector_declares_counts(ssd):
    path = ssd([component("a", "gain.fmu", connectors(y='output Real unit="degC"')), HOT], [("a.y", "hot.u")])
    assert simulate(path, "hot.u") == [[273.15] * 5]


def mapping(kind, *pairs):
    entries = "".join(f'<ssc:MapEntry source="{source}" target="{target}"/>' for source, target in pairs)
    return f"<ssc:{kind}MappingTransformation>{entries}</ssc:{kind}MappingTransformation>"


@pytest.mark.parametrize("loop", ["c", "python"])
def test_mappings_types_and_arrays(ssd, monkeypatch, loop):
    monkeypatch.setenv("FMU_MT_LOOP", loop)
    wires = [
        ("e.Boolean_out", "f.Boolean_in", mapping("Boolean", ("true", "false"))),
        ("e.Enumeration_out", "f.Enumeration_in", mapping("Enumeration", ("low", "high"))),
        ("e.Int32_out", "f.Int64_in", mapping("Integer", (1, -7))),
        ("e.Int16_out", "f.UInt8_in"),
        ("e.Float64_out", "f.Float32_in"),
        ("e.copy", "f.source"),
    ]
    path = ssd([ECHO, component("f", "echo.fmu")], wires, version="2.0")
    inputs = {"e.Int16_in": 300.0, "e.Float64_in": 0.5, "e.matrix_in[2,3]": 9.0}
    expected = {"Boolean_out": 0, "Enumeration_out": 5, "Int64_out": -7, "UInt8_out": 255, "Float32_out": 0.5}
    expected |= {"matrix_out[2,3]": 9, "matrix_out[1,2]": 2}
    assert simulate(path, *(f"f.{n}" for n in expected), inputs=inputs) == [[v] * 5 for v in expected.values()]


def test_enumeration_items_arrive_by_name(ssd, tmp_path):
    edited(shutil.copy(tmp_path / "echo.fmu", tmp_path / "other.fmu"), 'name="low" value="1"', 'name="low" value="2"')
    path = ssd([ECHO, component("f", "other.fmu")], [("e.Enumeration_out", "f.Enumeration_in")])
    edited(tmp_path / "other.fmu", 'declaredType="Gear" start="1"', 'declaredType="Gear" start="5"')
    assert simulate(path, "f.Enumeration_out") == [[2] * 5]


def test_a_boolean_drives_a_real_with_a_warning(ssd):
    path = ssd([ECHO, A], [("e.Boolean_out", "a.u")])
    assert any("s.ssd:4: the boolean 'e.Boolean_out' drives the real 'a.u'" in w for w in open_model(path).warnings)
    assert simulate(path, "a.y") == [[1] * 5]


def test_nested_and_referenced_systems(ssd, tmp_path):
    ports, inside = connectors(u="input", y="output"), [("u", "a.u"), ("a.y", "y")]
    doubling = component("a", "gain.fmu", binding({"k": 2}))
    inner = ssd([doubling], inside, ports, name="inner.ssd")
    fmus.pack(
        tmp_path / "p.ssp",
        {"SystemStructure.ssd": inner.read_bytes(), "gain.fmu": (tmp_path / "gain.fmu").read_bytes()},
    )
    elements = [
        system([doubling], inside, ports, "one"),
        component("two", "inner.ssd", binding({"a.k": 3}), 'type="application/x-ssp-definition"'),
        component("three", "p.ssp", "", 'type="application/x-ssp-package"'),
    ]
    path = ssd(elements, [("one.y", "two.u"), ("two.y", "three.u")])
    assert simulate(path, "one.y", "two.a.y", "three.y", inputs={"one.u": 1.0}) == [[2] * 5, [6] * 5, [12] * 5]


def test_bindings_from_files_with_a_mapping_and_a_higher_level_wins(ssd, tmp_path):
    (tmp_path / "v.ssv").write_text(parameter_set({"t": 'Real value="20" unit="degC"', "g": 4, "b.k": 9}))
    entries = '<ssm:MappingEntry source="t" target="hot.u"/><ssm:MappingEntry source="g" target="a.k">'
    entries += '<ssc:LinearTransformation factor="2"/></ssm:MappingEntry>'
    (tmp_path / "m.ssm").write_text(
        f'<ssm:ParameterMapping {NAMESPACES} version="1.0">{entries}</ssm:ParameterMapping>'
    )
    head = binding(None, 'source="v.ssv"', '<ssd:ParameterMapping source="m.ssm"/>')
    path = ssd([component("a", "gain.fmu", binding({"k": 2})), B, HOT], head=head)
    assert [rows[0] for rows in simulate(path, "a.k", "b.k", "hot.u")] == [8, 1, 293.15]
    assert simulate(path, "a.k", parameters={"a.k": 5.0}) == [[5] * 5]
    before = open_model(path).sha256
    (tmp_path / "v.ssv").write_text(parameter_set({"g": 5}))
    assert open_model(path).sha256 != before
    assert any("m.ssm:1: the parameter set has no value for the mapped 't'" in w for w in open_model(path).warnings)


@pytest.mark.parametrize(("value", "is_beyond"), [(273.15, False), (200, True)])
@pytest.mark.parametrize("name", ["hot.u", "t"])
def test_a_value_that_is_bound_beyond_a_declared_limit_is_named(ssd, name, value, is_beyond):
    path = ssd([HOT], [("t", "hot.u")] * (name == "t"), connectors(t="input") + binding({name: value}))
    warning = f"s.ssd:2: '{name}' is bound to {value}, beyond its declared limit of 273.15"
    assert any(warning in each for each in open_model(path).warnings) == is_beyond


def test_an_input_rests_within_the_range_of_all_that_it_drives(ssd, tmp_path):
    gain(tmp_path / "gain.fmu", {"start": 1, "min": 0, "max": 2})
    path = ssd([A, B], [("w", "a.u"), ("w", "b.u", '<ssc:LinearTransformation factor="4"/>')], connectors(w="input"))
    assert simulate(path, "b.u") == [[2] * 5]


@pytest.mark.parametrize(("stated", "start"), [("", 100), ('startTime="0"', 0)])
def test_a_system_with_no_start_time_takes_that_of_its_components(ssd, tmp_path, stated, start):
    edited(tmp_path / "gain.fmu", "<ModelVariables", '<DefaultExperiment startTime="100"/><ModelVariables')
    path = ssd([HOT, A], tail=f"<ssd:DefaultExperiment {stated}/>")
    assert open_model(path).interface.default_start_time == start


def test_bindings_of_every_type_under_a_prefix(ssd):
    values = {
        "Enumeration_in": 'Enumeration value="high"',
        "Boolean_in": 'Boolean value="false"',
        "text": 'String value="seven.."',
        "matrix_in": 'Float64 value="6 5 4 3 2 1"/><ssc:Dimension size="2"/><ssc:Dimension size="3"',
        "txet": 1,
    }
    path = ssd([ECHO], head=binding(values, 'prefix="e."'))
    read = simulate(path, "e.Enumeration_out", "e.Boolean_out", "e.text_length", "e.matrix_out[2,1]")
    assert [rows[0] for rows in read] == [5, 0, 7, 3]
    assert (
        "s.ssd:6: no variable takes the value bound to e.txet; did you mean 'e.text'?" in open_model(path).warnings[-1]
    )


def test_the_hash_follows_every_fmu_and_not_the_place(ssd, tmp_path):
    path = ssd([A])
    before = open_model(path).sha256
    assert open_model(shutil.copytree(tmp_path, tmp_path.with_name("moved")) / "s.ssd").sha256 == before
    gain(tmp_path / "gain.fmu", {"start": 1})
    assert open_model(path).sha256 != before


def test_a_file_as_tools_save_it(ssd, tmp_path):
    """In UTF-16, with an escaped source, and with an annotation whose prefix is not declared."""
    gain(tmp_path / "my gain.fmu")
    step = '<osp:FixedStepAlgorithm baseStepSize="0.25"/>'
    step = f"<ssd:Annotations><ssc:Annotation>{step}</ssc:Annotation></ssd:Annotations>"
    tail = f'<ssd:DefaultExperiment startTime="2" stopTime="5">{step}</ssd:DefaultExperiment>'
    path = ssd([component("a", "my%20gain.fmu"), component("b", ".\\my gain.fmu")], tail=tail)
    path.write_text(path.read_text(), "utf-16")
    interface = open_model(path).interface
    assert (interface.fixed_step, interface.default_start_time, interface.default_stop_time) == (0.25, 2, 3)


REFUSED = {
    "2: the source 'gian.fmu' does not exist; did you mean 'gain.fmu'?": ([component("a", "gian.fmu")],),
    "2: the source 'proxyfmu://h?file=a' is not supported": ([component("a", "proxyfmu://h?file=a")],),
    "2: the component 'a' has no source": ([component("a", "")],),
    "2: the type 'text/x-modelica' of the component 'a'": ([component("a", "m.mo", "", 'type="text/x-modelica"')],),
    "2: 'a' is to use ModelExchange": ([component("a", "gain.fmu", "", 'implementation="ModelExchange"')],),
    "2: SignalDictionaryReference 'bus' is not supported": (['<ssd:SignalDictionaryReference name="bus"/>'],),
    "2: 'a' has no connector 'v'": ([component("a", "gain.fmu", connectors(v="input"))],),
    "2: the connector 'a.y' is of kind input": ([component("a", "gain.fmu", connectors(y="input"))],),
    "2: the connector 'a.y' has the type boolean": ([component("a", "gain.fmu", connectors(y="output Boolean"))],),
    "2: clocks are not supported": ([component("e", "echo.fmu", connectors(tick="input Clock"))],),
    "2: ParameterBinding of the type 'text/csv' is not": (
        [component("a", "gain.fmu", binding(None, 'type="text/csv"'))],
    ),
    "3: 'a.y' cannot be set": ([component("a", "gain.fmu", binding({"y": 1}))],),
    "3: expected a finite number such as 1.5, found '1,5'": (
        [component("a", "gain.fmu", binding({"k": 'Real value="1,5"'}))],
    ),
    "3: two elements are named 'a'": ([A, A],),
    "1: systems are nested more than 40 deep": ([component("a", "s.ssd", "", 'type="application/x-ssp-definition"')],),
    "1: the system holds no FMU": ([],),
    "4: 'b' has no connector 'uu'; did you mean 'u'?": ([A, B], [("a.y", "b.uu")]),
    "4: there is no element 'c'": ([A, B], [("a.y", "c.u")]),
    "4: 'a.y' and 'b.y' cannot be connected: both give a value": ([A, B], [("a.y", "b.y")]),
    "5: 'b.u' is driven twice: by 'a.y' on line 4, and by 'b.y'": ([A, B], [("a.y", "b.u"), ("b.y", "b.u")]),
    "4: the types of 'a.y' (real) and 'e.Boolean_in' (boolean) do not fit": ([A, ECHO], [("a.y", "e.Boolean_in")]),
    "4: the units of 'cold.y' and 'hot.u' do not fit": ([HOT, COLD], [("cold.y", "hot.u")]),
    "4: BooleanMappingTransformation does not fit": ([A, B], [("a.y", "b.u", mapping("Boolean"))]),
    "4: CubicTransformation is not supported": ([A, B], [("a.y", "b.u", "<ssc:CubicTransformation/>")]),
    "4: startIndices is not supported": ([A, ECHO], [("e.copy", "a.u", "", 'startIndices="0 0"')]),
    "4: 'e.copy' has 6 elements, and 'a.u' has 1": ([A, ECHO], [("e.copy", "a.u")]),
    "4: driving the fixed parameter 'b.k' from 'a.y' is not supported": ([A, B], [("a.y", "b.k")]),
    "1: the kind 'inout' of the system's connector 'x' is not supported": ([A], [], connectors(x="inout")),
}


@pytest.mark.parametrize("message", REFUSED, ids=range(len(REFUSED)))
def test_refuses_with_file_and_line(ssd, message):
    with pytest.raises(MtError, match=re.escape(f"s.ssd:{message}")):
        open_model(ssd(*REFUSED[message]))


def packed(tmp_path, source, **more):
    ssd = write_ssd(tmp_path / "s.ssd", [component("a", source)]).read_bytes()
    entries = {"SystemStructure.ssd": ssd, "resources/gain.fmu": gain(tmp_path / "gain.fmu").read_bytes()}
    return fmus.pack(tmp_path / "s.ssp", entries | more)


def test_an_archive_runs_and_has_its_documentation(tmp_path):
    path = packed(tmp_path, "resources/gain.fmu", **{"documentation/spec.md": "Text"})
    assert simulate(path, "a.y", inputs={"a.u": 3.0}) == [[3] * 5]
    assert open_model(path).documentation() == {"spec.md": b"Text"}


def test_an_archive_keeps_to_the_rules_of_an_fmu(tmp_path):
    for source in ("../gain.fmu", "%2e%2e/gain.fmu", tmp_path / "gain.fmu"):
        with pytest.raises(MtError, match=r"s\.ssp.SystemStructure\.ssd:2: the source .* points outside the SSP"):
            open_model(packed(tmp_path, source))
    with pytest.raises(MtError, match=r"the entry '\.\./x' points outside the SSP"):
        open_model(packed(tmp_path, "resources/gain.fmu", **{"../x": ""}))
    path = packed(tmp_path, "resources/gain.fmu")
    with pytest.raises(MtError, match="the number of entries is 2, over the limit of 1"):
        open_model(path, Limits(archive_entries=1))
    with zipfile.ZipFile(tmp_path / "gain.fmu") as fmu:
        one_fmu = sum(entry.file_size for entry in fmu.infolist())
    with pytest.raises(MtError, match="the unpacked size of the system up to here"):
        open_model(path, Limits(unpacked_bytes=one_fmu + 1))
    with pytest.raises(MtError, match=r"is not an SSP: it holds no SystemStructure\.ssd"):
        open_model(shutil.copy(tmp_path / "gain.fmu", tmp_path / "gain.ssp"))
