"""Building the library of an FMU that ships as source code."""

from __future__ import annotations

import importlib.util
import posixpath
import re
import shlex
import shutil
import sys
from dataclasses import dataclass, field
from pathlib import Path

from pytest_fmu_mt.errors import SimulationError
from pytest_fmu_mt.fmu import compiler
from pytest_fmu_mt.fmu.description import Fmu, Implementation
from pytest_fmu_mt.fmu.platforms import NATIVE
from pytest_fmu_mt.fmu.xml_reading import Element, XmlFile, flag

_BUILD_DESCRIPTION = "sources/buildDescription.xml"
_CPP_SUFFIXES = (".cpp", ".cc", ".cxx")
_HEADER_SUFFIXES = (".h", ".hpp", ".hh", ".hxx", ".inc", ".inl")
_OTHER_COMPILER = re.compile(r"visual|msvc|^cl(\.exe)?$", re.IGNORECASE)
# These would change what is produced, or hide the FMI functions.
_OVERRULED_OPTIONS = re.compile(r"-[cES]|-static|-Werror.*|-m32|-fvisibility=.*|/[^/]*")
_INCLUDED = re.compile(rb'#\s*include\s*["<](?:[^">\n]*/)?([^">\n]+)')
_WHAT = "the FMU's source"


@dataclass(frozen=True)
class _FileSet:
    files: list[str]
    options: list[str] = field(default_factory=list)


def build_library(
    fmu: Fmu, implementation: Implementation, command: list[str], unpacked: Path, builds: compiler.Builds
) -> Path:
    """Compile the FMU unless the cache has it, and put the library among the FMU's own."""
    configuration = _configuration(fmu, implementation.identifier)
    described = [] if configuration is None else [_file_set(fmu, s) for s in configuration.iterfind("SourceFileSet")]
    sets = described or [_FileSet(_code(fmu, list(implementation.source_files) or _guessed_files(fmu)))]
    libraries = [] if configuration is None else configuration.findall("Library")
    linking = [*(word for library in libraries for word in _link_options(fmu, library)), "-lm"]
    if any(file.endswith(_CPP_SUFFIXES) for each in sets for file in each.files):
        linking.append("-lc++" if sys.platform == "darwin" else "-lstdc++")
    name = compiler.cached_name("fmu", repr((fmu.sha256, sets, linking)).encode())
    if not (built := builds.find(name)):
        *separate, last = [_arguments(fmu, each) for each in sets if each.files] or [[]]
        # Each set has options of its own.
        objects = [unpacked / f"{name}-{number}.o" for number in range(len(separate))]
        for arguments, target in zip(separate, objects, strict=True):
            compiler.run_compiler([*command, "-r", "-nostdlib", *arguments], unpacked, target, _WHAT)
        whole = [*command, "-shared", *map(str, objects), *last, *linking]
        built = builds.compile(whole, unpacked, name, NATIVE.suffix, _WHAT)
    folder = unpacked / posixpath.dirname(next(iter(carried_libraries(fmu, implementation)), ""))
    return Path(shutil.copy(built, folder))


def carried_libraries(fmu: Fmu, implementation: Implementation) -> list[str]:
    """The entries under binaries/ that the source is to be linked with."""
    configuration = _configuration(fmu, implementation.identifier)
    libraries = [] if configuration is None else configuration.findall("Library")
    return [entry for library in libraries if (entry := _carried(fmu, library)) and entry.startswith("binaries/")]


def fmi_headers() -> Path:
    """The standard's headers, which FMUs need not carry. FMPy does, and is slow to import."""
    spec = importlib.util.find_spec("fmpy")
    assert spec
    assert spec.origin
    return Path(spec.origin).with_name("c-code")


def _configuration(fmu: Fmu, identifier: str) -> Element | None:
    """The build configuration that fits this machine best."""
    if _BUILD_DESCRIPTION not in fmu.archive:
        return None
    root = XmlFile(fmu.archive.read(_BUILD_DESCRIPTION), f"{fmu.path}/{_BUILD_DESCRIPTION}").root
    fitting = [
        each
        for each in root.iterfind("BuildConfiguration")
        if each.get("modelIdentifier") == identifier and each.get("platform") in (None, *NATIVE.folders)
    ]
    return min(fitting, key=lambda c: (any(map(_is_for_other_compiler, c)), not c.get("platform")), default=None)


def _is_for_other_compiler(file_set: Element) -> bool:
    return bool(_OTHER_COMPILER.search(file_set.get("compiler", "")))


def _file_set(fmu: Fmu, node: Element) -> _FileSet:
    text = "" if _is_for_other_compiler(node) else node.get("compilerOptions", "")
    try:
        options = [option for option in shlex.split(text) if not _OVERRULED_OPTIONS.fullmatch(option)]
    except ValueError as error:
        raise SimulationError("load", f"{fmu.path}/{_BUILD_DESCRIPTION}: compilerOptions: {error}") from None
    options += [
        f"-D{definition.get('name')}={definition.get('value', '1')}"
        for definition in node.iter("PreprocessorDefinition")
        if definition.get("value") is not None or not flag(definition, "optional")
    ]
    options += [f"-I{_inside(fmu, folder.get('name', ''))}" for folder in node.iter("IncludeDirectory")]
    return _FileSet(_code(fmu, [file.get("name", "") for file in node.iter("SourceFile")]), options)


def _code(fmu: Fmu, names: list[str]) -> list[str]:
    return [_inside(fmu, name) for name in dict.fromkeys(names) if name.endswith((".c", *_CPP_SUFFIXES))]


def _guessed_files(fmu: Fmu) -> list[str]:
    """For an FMU that lists none: the files that no other includes."""
    present = fmu.archive.names("sources")
    if "all.c" in present:
        return ["all.c"]
    code = [name for name in present if name.endswith((".c", *_CPP_SUFFIXES))]
    included = {found for name in code for found in _INCLUDED.findall(fmu.archive.read(f"sources/{name}"))}
    return [name for name in code if posixpath.basename(name).encode() not in included]


def _arguments(fmu: Fmu, file_set: _FileSet) -> list[str]:
    headers = (Path(name) for name in fmu.archive.names("sources") if name.endswith(_HEADER_SUFFIXES))
    folders = sorted({folder for header in headers for folder in header.parents}, key=lambda f: (len(f.parts), f))
    return [
        *("-fPIC", "-O2", "-w", "-fcommon"),
        # Source FMUs prefix their functions for static linking, unless told otherwise.
        f"-DFMI{fmu.fmi_major}_OVERRIDE_FUNCTION_PREFIX",
        "-I./sources",
        *file_set.options,
        f"-I{fmi_headers()}",
        # FMI 2 cannot name header folders. They come last, so that a util/time.h does not hide the system's.
        *(word for folder in folders for word in ("-idirafter", _inside(fmu, folder.as_posix()))),
        *file_set.files,
    ]


def _carried(fmu: Fmu, library: Element) -> str | None:
    name = library.get("name", "")
    wanted = [f"{prefix}{name}{suffix}" for suffix in ("", ".a", ".lib", NATIVE.suffix) for prefix in ("", "lib")]
    places = (*(f"binaries/{folder}" for folder in NATIVE.folders), "sources")
    entries = [f"{place}/{entry}" for place in places for entry in fmu.archive.names(place)]
    found = (entry for file in wanted for entry in entries if entry.endswith(f"/{file}"))
    return None if flag(library, "external") else next(found, None)


def _link_options(fmu: Fmu, library: Element) -> list[str]:
    if (entry := _carried(fmu, library)) is None:
        name = library.get("name", "")
        return ["-l" + (found[1] if (found := re.fullmatch(r"lib(.+)\.(?:a|so|dylib)", name)) else name)]
    folder, file = posixpath.split(entry)
    # Named by its path, a shared library would be looked for at that path when the FMU runs.
    return [f"-L./{folder}", f"-l:{file}"] if file.endswith(".so") else [f"./{entry}"]


def _inside(fmu: Fmu, name: str) -> str:
    """A path from the FMU's root, which the compiler cannot take for an option."""
    path = posixpath.normpath(posixpath.join("sources", name.replace("\\", "/")))
    if path.startswith(("/", "..")) or ":" in path:
        raise SimulationError("load", f"{fmu.path}: the source path '{name}' points outside the FMU")
    return f"./{path}"
