"""Other systems are imitated: only the choice of a library is tested."""

import struct
import tomllib

import pytest
from packaging.requirements import Requirement

from pytest_fmu_mt.errors import SimulationError
from pytest_fmu_mt.fmu import hosts, open_fmu, platforms
from tests.support import fmus
from tests.support.models import ROOT

INTEL, ARM = 0x01000007, 0x0100000C
MAC_LIBRARY = "binaries/darwin64/model.dylib"


def route(tmp_path, entries):
    fmu = open_fmu(fmus.pack(tmp_path / "m.fmu", {"modelDescription.xml": fmus.description(), **entries}))
    return hosts.choose_route(fmu, "co-simulation")


def test_apple_silicon_takes_darwin64_only_if_it_holds_arm_code(tmp_path, monkeypatch):
    monkeypatch.setattr(hosts, "NATIVE", platforms.APPLE_SILICON)
    intel, arm = (struct.pack("<II", 0xFEEDFACF, processor) for processor in (INTEL, ARM))
    universal = struct.pack(">III16xI16x", 0xCAFEBABE, 2, INTEL, ARM)
    chosen = [route(tmp_path, {MAC_LIBRARY: head, "sources/m.c": ""}).library for head in (intel, arm, universal)]
    assert chosen == [None, MAC_LIBRARY, MAC_LIBRARY]
    with pytest.raises(SimulationError, match="x86-64 Python under Rosetta"):
        route(tmp_path, {MAC_LIBRARY: intel})


@pytest.mark.parametrize(
    ("system", "machine", "python", "folders"),
    [
        ("win32", "ARM64", "win-amd64", ("x86_64-windows", "win64")),
        ("win32", "ARM64", "win-arm64", ("aarch64-windows",)),
        ("darwin", "arm64", "macosx-11.0-universal2", ("aarch64-darwin",)),
        ("darwin", "x86_64", "macosx-11.0-universal2", ("x86_64-darwin", "darwin64")),
    ],
)
def test_the_platform_is_the_interpreters(monkeypatch, system, machine, python, folders):
    with monkeypatch.context() as patch:
        patch.setattr("platform.machine", lambda: machine)
        patch.setattr("sysconfig.get_platform", lambda: python)
        patch.setattr("sys.platform", system)
        found = platforms.native_platform()
    assert found.folders == folders


@pytest.mark.parametrize("entry", ["win32/model.dll", "linux32/model.so", "x86-windows/model.dll"])
def test_a_32_bit_fmu_is_refused_for_that_alone(tmp_path, entry):
    with pytest.raises(SimulationError, match=r"has only 32-bit binaries \([\w-]+\), which are not supported; export"):
        route(tmp_path, {f"binaries/{entry}": ""})


@pytest.mark.parametrize(
    ("system", "machine", "darwin", "wanted"),
    [
        ("linux", "x86_64", 0, True),
        ("darwin", "x86_64", 24, False),
        ("darwin", "arm64", 22, False),
        ("darwin", "arm64", 23, True),
    ],
)
def test_doclings_parser_is_asked_for_only_where_it_has_wheels(system, machine, darwin, wanted):
    listed = map(Requirement, tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"])
    [parser] = [each for each in listed if each.name == "docling-parse"]
    kernel = f"Darwin Kernel Version {darwin}.6.0: root:xnu/RELEASE_{machine.upper()}"
    assert (
        parser.marker.evaluate({"sys_platform": system, "platform_machine": machine, "platform_version": kernel})
        == wanted
    )
