"""ReqIF and ReqIFz, as DOORS, Polarion, Enterprise Architect, StrictDoc and others export them."""

from __future__ import annotations

import io
import re
import zipfile
from collections.abc import Iterator, Mapping
from contextlib import redirect_stdout
from dataclasses import replace
from typing import Any

from lxml import etree
from reqif.parser import ReqIFParser

from pytest_fmu_mt.documents.content import UNTYPED, Block
from pytest_fmu_mt.documents.exports import Exported, to_blocks
from pytest_fmu_mt.documents.markup import read_html
from pytest_fmu_mt.documents.source import DocumentFile
from pytest_fmu_mt.documents.text import IDENTIFIER, clean

Attributes = Mapping[str, tuple[Block, ...]]

# The names that tools give each attribute, without case, punctuation or "ReqIF."; the first that is filled counts.
_ID = ("iepuid", "puid", "uid", "requirementid", "reqid", "foreignid", "id", "objectidentifier", "identifier", "tag")
_TEXT = ("text", "objecttext", "statement", "requirementtext", "requirement", "description", "notes", "content")
_HEADING = ("chaptername", "objectheading", "heading")
_TITLE = ("name", "title")
_TYPE = ("objecttype", "ieobjecttype", "type", "requirementtype", "artifacttype", "category", "kind")
_STATUS = ("status", "foreignstate", "state", "requirementstatus", "objectstatus")


def read(source: DocumentFile) -> list[Block]:
    if source.suffix == ".reqif":
        files = [source.data]
    else:
        with source.parsing(), zipfile.ZipFile(source.office_archive()) as archive:
            names = (name for name in archive.namelist() if not name.startswith("__MACOSX"))
            files = [archive.read(name) for name in names if name.lower().endswith(".reqif")]
    with source.parsing(), redirect_stdout(io.StringIO()):  # the library prints what it finds odd
        return [block for data in files for block in to_blocks(_objects(_bundle(data)))]


def _bundle(data: bytes) -> Any:
    """The library takes UTF-8 alone, so the file's own declaration is followed first."""
    root = etree.fromstring(data.lstrip(), etree.XMLParser(resolve_entities=False, remove_comments=True))
    return ReqIFParser.parse_from_string(etree.tostring(root, encoding="unicode"))


def _objects(bundle: Any) -> list[Exported]:
    """In the order of the specifications, then those that none of them shows."""
    content = bundle.core_content and bundle.core_content.req_if_content
    if content is None:
        return []
    remaining = {each.identifier: each for each in content.spec_objects or ()}
    placed = [
        (remaining.pop(node.spec_object), node.level)
        for specification in content.specifications or ()
        for node in bundle.iterate_specification_hierarchy(specification)
        if node.spec_object in remaining
    ]
    objects = [_exported(bundle, each, level) for each, level in (*placed, *((each, 1) for each in remaining.values()))]
    # A type that headings have too does not tell a requirement from other text.
    shared = {each.type for each in objects if each.heading and not each.body and "head" not in each.type.casefold()}
    return [replace(each, type=UNTYPED) if each.type in shared or not each.type else each for each in objects]


def _exported(bundle: Any, spec_object: Any, level: int) -> Exported:
    spec_type = bundle.get_spec_object_type_by_ref(spec_object.spec_object_type)
    attributes = dict(_attributes(bundle, spec_object, spec_type))
    title = _words(attributes, _TITLE) or clean(spec_object.long_name or "")
    type = _words(attributes, _TYPE) or clean(getattr(spec_type, "long_name", None) or "")
    heading, body = _words(attributes, _HEADING), _first(attributes, _TEXT)
    if not (body or heading):
        sentences = [blocks for blocks in attributes.values() if len(blocks[0].text.split()) > 5]
        body = max(sentences, key=lambda blocks: len(blocks[0].text), default=())
        heading = "" if body else title
    is_deleted = _words(attributes, ("foreigndeleted", "isdeleted", "deleted")).casefold() == "true"
    status = "deleted" if is_deleted else _words(attributes, _STATUS)
    id = _words(attributes, _ID) or next((n for n in (title, spec_object.identifier) if IDENTIFIER.fullmatch(n)), "")
    prefix = _words(attributes, ("prefix",)) if id.isdigit() else ""
    return Exported(prefix + id, type, status, heading, body, level)


def _attributes(bundle: Any, spec_object: Any, spec_type: Any) -> Iterator[tuple[str, tuple[Block, ...]]]:
    for attribute in spec_object.attributes:
        definition = spec_type and spec_type.attribute_map.get(attribute.definition_ref)
        if not definition:
            continue
        if isinstance(attribute.value, list):
            items = bundle.lookup.get_data_type_by_ref(definition.datatype_definition).values_map
            blocks = _plain(", ".join(items[ref].long_name or "" for ref in attribute.value if ref in items))
        elif attribute.value_stripped_xhtml is not None:
            blocks = tuple(read_html(attribute.value_stripped_xhtml))
        else:
            blocks = _plain(attribute.value or "")
        if blocks:
            yield re.sub(r"^reqif(?:wf)?", "", re.sub(r"[\W_]", "", (definition.long_name or "").casefold())), blocks


def _plain(text: str) -> tuple[Block, ...]:
    return (Block("paragraph", clean(text)),) if clean(text) else ()


def _first(attributes: Attributes, names: tuple[str, ...]) -> tuple[Block, ...]:
    return next((attributes[name] for name in names if name in attributes), ())


def _words(attributes: Attributes, names: tuple[str, ...]) -> str:
    return " ".join(block.text for block in _first(attributes, names)).strip()
