"""Building the library of an FMU that ships as source code."""

from __future__ import annotations

import importlib.util
import posixpath
import sys
from dataclasses import dataclass, field
from pathlib import Path

from pytest_fmu_mt.errors import SimulationError
from pytest_fmu_mt.fmu import compiler
from pytest_fmu_mt.fmu.description import Fmu, Implementation
from pytest_fmu_mt.fmu.platforms import NATIVE
from pytest_fmu_mt.fmu.xml_reading import XmlFile

_BUILD_DESCRIPTION = "sources/buildDescription.xml"
_CPP_SUFFIXES = (".cpp", ".cc", ".cxx")


@dataclass
class _Recipe:
    files: list[str]
    folders: list[str] = field(default_factory=list)
    definitions: list[str] = field(default_factory=list)


def build_library(fmu: Fmu, implementation: Implementation, command: list[str], unpacked: Path, cache: Path) -> Path:
    recipe = _recipe(fmu, implementation)
    arguments = [
        *("-shared", "-fPIC", "-O2", "-w"),
        # Source FMUs prefix their functions for static linking, unless told otherwise.
        f"-DFMI{fmu.fmi_major}_OVERRIDE_FUNCTION_PREFIX",
        *(f"-D{definition}" for definition in recipe.definitions),
        *(f"-I{_inside(fmu, folder)}" for folder in (".", *recipe.folders)),
        *(_inside(fmu, file) for file in recipe.files),
        "-lm",
    ]
    if any(file.endswith(_CPP_SUFFIXES) for file in recipe.files):
        arguments.append("-lc++" if sys.platform == "darwin" else "-lstdc++")
    target = cache / compiler.cached_name("fmu", repr((fmu.sha256, arguments)).encode(), NATIVE.suffix)
    return compiler.compile_once([*command, *arguments, f"-I{fmi_headers()}"], unpacked, target, "the FMU's source")


def fmi_headers() -> Path:
    """The standard's headers, which FMUs need not carry. FMPy does, and is slow to import."""
    spec = importlib.util.find_spec("fmpy")
    assert spec
    assert spec.origin
    return Path(spec.origin).with_name("c-code")


def _recipe(fmu: Fmu, implementation: Implementation) -> _Recipe:
    described = _described_recipe(fmu, implementation.identifier) if _BUILD_DESCRIPTION in fmu.archive else None
    present = fmu.archive.names("sources")
    guessed = ["all.c"] if "all.c" in present else present
    recipe = described or _Recipe(list(implementation.source_files) or guessed)
    recipe.files = [file for file in recipe.files if file.endswith((".c", *_CPP_SUFFIXES))]
    return recipe


def _described_recipe(fmu: Fmu, identifier: str) -> _Recipe | None:
    root = XmlFile(fmu.archive.read(_BUILD_DESCRIPTION), f"{fmu.path}/{_BUILD_DESCRIPTION}").root
    for configuration in root.iterfind("BuildConfiguration"):
        target = configuration.get("platform")
        if configuration.get("modelIdentifier") == identifier and (target is None or target in NATIVE.folders):
            return _Recipe(
                files=[node.get("name", "") for node in configuration.iter("SourceFile")],
                folders=[node.get("name", "") for node in configuration.iter("IncludeDirectory")],
                definitions=[
                    f"{node.get('name')}={node.get('value', '1')}"
                    for node in configuration.iter("PreprocessorDefinition")
                    if node.get("value") is not None or node.get("optional") != "true"
                ],
            )
    return None


def _inside(fmu: Fmu, name: str) -> str:
    """A path from the FMU's root, which the compiler cannot take for an option."""
    path = posixpath.normpath(posixpath.join("sources", name.replace("\\", "/")))
    if path.startswith(("/", "..")) or ":" in path:
        raise SimulationError("load", f"{fmu.path}: the source path '{name}' points outside the FMU")
    return f"./{path}"
