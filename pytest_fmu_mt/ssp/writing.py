"""Writing a flat system as an SSD of SSP 1.0."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from urllib.parse import quote

from lxml import etree

from pytest_fmu_mt.fmu.description import Fmu
from pytest_fmu_mt.fmu.xml_reading import Element
from pytest_fmu_mt.ssp.matching import Match

_NAMESPACES = {
    "ssd": "http://ssp-standard.org/SSP1/SystemStructureDescription",
    "ssc": "http://ssp-standard.org/SSP1/SystemStructureCommon",
}


def ssd_text(path: Path, fmus: Mapping[str, Fmu], matches: Iterable[Match]) -> bytes:
    """The file that is to lie at `path`. Units are left to the FMUs, so that it outlives a change of them."""
    root = etree.Element(_tag("ssd:SystemStructureDescription"), nsmap=_NAMESPACES)
    root.attrib.update({"version": "1.0", "name": path.stem, "generationTool": "pytest-fmu-mt"})
    system = _child(root, "ssd:System", name=path.stem)
    elements = _child(system, "ssd:Elements")
    for name, fmu in fmus.items():
        component = _child(elements, "ssd:Component", name=name, source=_source(fmu.path, path.parent))
        variables = [*fmu.interface.inputs, *fmu.interface.outputs]
        connectors = _child(component, "ssd:Connectors") if variables else component
        for variable in variables:
            connector = _child(connectors, "ssd:Connector", name=variable.name, kind=variable.causality)
            if variable.type != "enumeration":
                _child(connector, f"ssc:{variable.type.capitalize()}")
    matches = list(matches)
    connections = _child(system, "ssd:Connections") if matches else system
    for match in matches:
        start, end = match.source.terminal, match.target.terminal
        ends = {"startElement": start.block, "startConnector": start.connector}
        connection = _child(connections, "ssd:Connection", **ends, endElement=end.block, endConnector=end.connector)
        if match.source.variable.type != match.target.variable.type == "real":
            _child(connection, "ssc:LinearTransformation", factor="1")
    return etree.tostring(root, encoding="UTF-8", xml_declaration=True, pretty_print=True)


def _source(fmu: Path, folder: Path) -> str:
    if fmu.absolute().drive != folder.absolute().drive:
        return fmu.absolute().as_uri()
    return quote(Path(os.path.relpath(fmu, folder)).as_posix())


def _tag(name: str) -> str:
    prefix, _, local = name.partition(":")
    return f"{{{_NAMESPACES[prefix]}}}{local}"


def _child(parent: Element, tag: str, **attributes: str) -> Element:
    return etree.SubElement(parent, _tag(tag), attributes)
