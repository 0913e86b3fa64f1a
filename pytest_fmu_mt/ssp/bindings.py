"""Parameter bindings: values inline or in an SSV file, under their own names or through an SSM mapping."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from urllib.parse import unquote

from pytest_fmu_mt.errors import suggest
from pytest_fmu_mt.fmu.description import Fmu
from pytest_fmu_mt.fmu.xml_reading import Element, XmlFile, flag
from pytest_fmu_mt.model.variables import Value, Variable
from pytest_fmu_mt.ssp.declarations import Definitions, element_suffixes, type_element
from pytest_fmu_mt.ssp.resources import Resource, Resources
from pytest_fmu_mt.ssp.transforms import stated_transform, transformation_in, unit_change, value_of

_MIME_TYPES = {
    "ParameterSet": "application/x-ssp-parameter-set",
    "ParameterMapping": "application/x-ssp-parameter-mapping",
}


@dataclass(frozen=True)
class Binding:
    """One scalar value for one of the system's variables."""

    target: str
    text: str
    declared: Variable
    xml: XmlFile
    element: Element
    mapping: tuple[XmlFile, Element] | None = None

    def value_for(self, variable: Variable) -> Value:
        xml, entry = self.mapping or (self.xml, self.element)
        declared, is_transformed = self.declared, transformation_in(entry) is not None
        if declared.type == "enumeration" and not (declared.items and is_transformed):
            declared = replace(declared, items=variable.items)
        # Tools write an enumeration's value as an Integer, and a whole number as a Real.
        if (declared.type, variable.type) in (("integer", "enumeration"), ("real", "integer")) and not is_transformed:
            declared = replace(declared, type=variable.type, items=variable.items)
        transform = stated_transform(xml, entry, declared, variable)
        if declared.type == "string":
            return self.text
        if not flag(entry, "suppressUnitConversion"):
            transform = unit_change(self.xml, self.element, declared, variable).then(transform)
        return transform.of(value_of(self.xml, self.element, self.text, declared))


@dataclass(frozen=True)
class BindingReader:
    """Reads the bindings of one element of an SSD."""

    resources: Resources
    ssd: Resource
    xml: XmlFile
    warnings: list[str]  # to add to
    component: Fmu | Resource | None = None  # what the element's own source names

    def read(self, owner: Element, prefix: str) -> Iterator[Binding]:
        """The values in order, so that a later one wins. `prefix` turns the owner's names into the system's."""
        for element in owner.iterfind("ParameterBindings/ParameterBinding"):
            values = self._content(element, "ParameterValues/", "ParameterSet")
            if values is None:
                continue
            mapping = element.find("ParameterMapping")
            entries = self._entries(mapping) if mapping is not None else None
            xml, root = values
            definitions = Definitions(xml, xml.root, root)
            named = [(element.get("prefix", "") + p.get("name", ""), p) for p in root.iterfind("Parameters/Parameter")]
            self._warn_of_idle(entries or {}, dict(named))
            for name, parameter in named:
                for entry in [None] if entries is None else entries.get(name, []):
                    target = prefix + (entry[1].get("target", "") if entry else name)
                    declared = definitions.variable(name, parameter)
                    for suffix, text in self._texts(xml, parameter):
                        yield Binding(target + suffix, text, declared, xml, parameter, entry)

    def _warn_of_idle(self, entries: dict[str, list[tuple[XmlFile, Element]]], names: Collection[str]) -> None:
        if idle := [source for source in entries if source not in names]:
            xml, entry = entries[idle[0]][0]
            more = f" and {len(idle) - 1} more" if idle[1:] else ""
            problem = f"the parameter set has no value for the mapped '{idle[0]}'{more}"
            self.warnings.append(f"{xml.place(entry)}: {problem}{suggest(idle[0], names)}")

    def _entries(self, mapping: Element) -> dict[str, list[tuple[XmlFile, Element]]] | None:
        if (content := self._content(mapping, "", "ParameterMapping")) is None:
            return None
        entries: dict[str, list[tuple[XmlFile, Element]]] = {}
        for entry in content[1].iterchildren("MappingEntry"):
            entries.setdefault(entry.get("source", ""), []).append((content[0], entry))
        return entries

    def _texts(self, xml: XmlFile, parameter: Element) -> Iterator[tuple[str, str]]:
        name, typed = parameter.get("name"), type_element(parameter)
        if typed is None:
            raise xml.error(parameter, f"the parameter '{name}' has no value of a known type")
        suffixes, text = element_suffixes(xml, parameter, self.resources.limits), typed.get("value")
        if text is None:
            texts = [value.get("value", "") for value in typed.iterchildren("Value")]
        else:
            texts = [text] if suffixes == [""] else text.split()
        if len(texts) != len(suffixes):
            raise xml.error(parameter, f"the parameter '{name}' has {len(texts)} values, and needs {len(suffixes)}")
        return zip(suffixes, texts, strict=True)

    def _content(self, element: Element, inline: str, tag: str) -> tuple[XmlFile, Element] | None:
        """The parameter set or mapping that the element holds or names; None if it is empty."""
        if element.get("type", _MIME_TYPES[tag]) != _MIME_TYPES[tag]:
            raise self.xml.error(element, f"{element.tag} of the type '{element.get('type')}' is not supported")
        xml, root = self.xml, element.find(f"{inline}*")
        if element.get("source"):
            if element.find(inline + tag) is not None:
                raise xml.error(element, f"{element.tag} has both a source and content of its own")
            xml = self._file(element)
            root = xml.root
        if root is not None and root.tag != tag:
            raise xml.error(root, f"expected a {tag}, found {root.tag}")
        return None if root is None else (xml, root)

    def _file(self, element: Element) -> XmlFile:
        base = self.component if element.get("sourceBase") == "component" else self.ssd
        if base is None:
            raise self.xml.error(element, "sourceBase is 'component', but this is not a component")
        if isinstance(base, Resource):
            return self.resources.xml(self.resources.find(base, self.xml, element))
        name = unquote(element.get("source", "")).removeprefix("./")
        if name not in base.archive:
            raise self.xml.error(element, f"the source '{name}' does not exist in {base.path}")
        return XmlFile(base.archive.read(name), f"{base.path}/{name}")
