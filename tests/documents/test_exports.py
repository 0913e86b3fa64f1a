"""Exports of requirements tools: ids, status and object type."""

import io
import json
import zipfile

import pytest

from pytest_fmu_mt.documents import read_document_bytes
from pytest_fmu_mt.errors import MtError
from pytest_fmu_mt.traceability.finding import stated_requirements

OBJECTS = [
    ("R-1", "Requirement", "Approved", "The leak is under 10<x:sup>-3</x:sup> l/s at 20 °C."),
    ("R-2", "Information", "Approved", "The reader should know valves."),
    ("R-3", "Requirement", "Deleted", "The valve shall sing."),
]


def reqif(encoding="utf-8"):
    def value(kind, name, attribute="", inner=""):
        definition = (
            f"<DEFINITION><ATTRIBUTE-DEFINITION-{kind}-REF>{name}</ATTRIBUTE-DEFINITION-{kind}-REF></DEFINITION>"
        )
        return f"<ATTRIBUTE-VALUE-{kind} {attribute}>{definition}{inner}</ATTRIBUTE-VALUE-{kind}>"

    def defined(kind, name, title):
        type = f"<TYPE><DATATYPE-DEFINITION-{kind}-REF>{kind}</DATATYPE-DEFINITION-{kind}-REF></TYPE>"
        return (
            f'<ATTRIBUTE-DEFINITION-{kind} IDENTIFIER="{name}" LONG-NAME="{title}">{type}</ATTRIBUTE-DEFINITION-{kind}>'
        )

    items = "".join(
        f'<ENUM-VALUE IDENTIFIER="_{name}" LONG-NAME="{name}">'
        f'<PROPERTIES><EMBEDDED-VALUE KEY="{key}"/></PROPERTIES></ENUM-VALUE>'
        for key, name in enumerate(("Approved", "Deleted"))
    )
    objects = "".join(
        f'<SPEC-OBJECT IDENTIFIER="_{id}"><TYPE><SPEC-OBJECT-TYPE-REF>t</SPEC-OBJECT-TYPE-REF></TYPE><VALUES>'
        + value("STRING", "id", f'THE-VALUE="{id}"')
        + value("STRING", "type", f'THE-VALUE="{type}"')
        + value("ENUMERATION", "status", inner=f"<VALUES><ENUM-VALUE-REF>_{status}</ENUM-VALUE-REF></VALUES>")
        + value("XHTML", "text", inner=f"<THE-VALUE><x:div>{text}</x:div></THE-VALUE>")
        + "</VALUES></SPEC-OBJECT>"
        for id, type, status, text in OBJECTS
    )
    attributes = [("STRING", "id", "ReqIF.ForeignID"), ("STRING", "type", "Object Type")]
    attributes += [("ENUMERATION", "status", "Status"), ("XHTML", "text", "ReqIF.Text")]
    return f"""<?xml version="1.0" encoding="{encoding}"?>
<REQ-IF xmlns="http://www.omg.org/spec/ReqIF/20110401/reqif.xsd" xmlns:x="http://www.w3.org/1999/xhtml">
<CORE-CONTENT><REQ-IF-CONTENT><DATATYPES><DATATYPE-DEFINITION-ENUMERATION IDENTIFIER="ENUMERATION">
<SPECIFIED-VALUES>{items}</SPECIFIED-VALUES></DATATYPE-DEFINITION-ENUMERATION></DATATYPES>
<SPEC-TYPES><SPEC-OBJECT-TYPE IDENTIFIER="t" LONG-NAME="Module">
<SPEC-ATTRIBUTES>{"".join(defined(*each) for each in attributes)}</SPEC-ATTRIBUTES></SPEC-OBJECT-TYPE></SPEC-TYPES>
<SPEC-OBJECTS>{objects}</SPEC-OBJECTS></REQ-IF-CONTENT></CORE-CONTENT></REQ-IF>""".encode(encoding)


def zipped(data):
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr("export/module.reqif", data)
    return file.getvalue()


def listed(name, data):
    document = read_document_bytes(name, data.encode() if isinstance(data, str) else data)
    return [(r.id, r.type, r.status, r.quote) for r in stated_requirements([document])]


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("a.reqif", reqif()),
        ("a.reqif", reqif("utf-16")),
        ("a.reqif", reqif("iso-8859-1")),
        ("a.reqifz", zipped(reqif())),
    ],
    ids=["utf-8", "utf-16", "latin-1", "zipped"],
)
def test_reqif(name, data):
    assert listed(name, data) == [("R-1", "Requirement", "Approved", "The leak is under 10⁻³ l/s at 20 °C.")]


def test_a_reqif_file_that_was_cut_short_is_called_damaged():
    with pytest.raises(MtError, match=r"a\.reqif: is damaged or not REQIF"):
        listed("a.reqif", reqif()[:-40])


SDOC = """[DOCUMENT]
TITLE: Valve

[TEXT]
STATEMENT: The reader should know valves.

[REQUIREMENT]
UID: V-1
STATUS: Active
STATEMENT: >>>
The valve is shut
at rest.
<<<
RATIONALE: It must not leak.
"""


def test_strictdoc():
    nodes = [
        {"_NODE_TYPE": "TEXT", "STATEMENT": "The reader should know valves."},
        {"_NODE_TYPE": "REQUIREMENT", "UID": "V-1", "STATUS": "Active", "STATEMENT": "The valve is shut\nat rest.\n"},
    ]
    export = {"DOCUMENTS": [{"TITLE": "Valve", "NODES": [{"_NODE_TYPE": "SECTION", "TITLE": "Rest", "NODES": nodes}]}]}
    expected = [("V-1", "Requirement", "Active", "The valve is shut at rest.")]
    assert listed("a.sdoc", SDOC.replace("\n", "\r\n")) == listed("index.json", json.dumps(export)) == expected
    with pytest.raises(MtError, match=r"a\.sdoc:10: STATEMENT is not closed"):
        listed("a.sdoc", SDOC.replace("<<<", ""))


def test_a_requirement_keeps_its_id_with_only_a_title_and_its_items_apart():
    titled = "[REQUIREMENT]\nUID: V-2\nTITLE: The valve shall shut.\n\n"
    with_items = "[REQUIREMENT]\nUID: V-3\nSTATEMENT: >>>\nIt shall:\n\n- open\n- report, and\n- stop\n<<<\n"
    assert [(id, quote) for id, _, _, quote in listed("a.sdoc", titled + with_items)] == [
        ("V-2", "The valve shall shut."),
        ("V-3", "It shall: open; report, and stop"),
    ]


def test_no_line_of_a_strictdoc_file_is_lost_in_silence():
    relations = "RELATIONS:\n- TYPE: Parent\n  VALUE: S-1\n"
    assert read_document_bytes("a.sdoc", (SDOC + relations).encode()).warnings == ()
    for space in ("\N{NO-BREAK SPACE}", "\t", ""):
        assert listed("a.sdoc", SDOC.replace(": ", f":{space}")) == listed("a.sdoc", SDOC)
    wrapped = SDOC.replace(">>>\n", "").replace("<<<\n", "")
    (warning,) = read_document_bytes("a.sdoc", wrapped.encode()).warnings
    assert warning.startswith("a.sdoc: line 11 is no field and was not read")


def test_doorstop():
    items = [
        ("V001", "1.0", "Valve", "true", "false"),
        ("V002", "1.1", "The valve is shut at rest.", "true", "true"),
        ("V003", "1.2", "The valve shall sing.", "false", "true"),
        ("V004", "1.3", "The reader should know valves.", "true", "false"),
    ]
    as_csv = "\n".join(map(",".join, [("uid", "level", "text", "active", "normative"), *items]))
    as_yaml = "".join(
        f"{id}: {{level: {level}, text: {text}, active: {active}, normative: {normative}, links: [{{S1: null}}]}}\n"
        for id, level, text, active, normative in items
    )
    published = "# 1.0 Valve {#V001}\n\n## 1.1 V002 {#V002}\n\nThe valve is shut at rest.\n\n*Parent links: S1*"
    for name, text in (("a.csv", as_csv), ("a.yml", as_yaml), ("a.md", published)):
        assert [(id, quote) for id, _, _, quote in listed(name, text)] == [("V002", "The valve is shut at rest.")]
