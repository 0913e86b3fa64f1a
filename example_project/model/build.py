"""Build the example's FMUs for Linux, Windows and macOS: `pip install fmpy ziglang`, then `python build.py`.

The same sources and the same version of ziglang give the same bytes.
"""

import struct
import subprocess
import sys
import tempfile
import zipfile
from importlib.resources import files
from pathlib import Path

HERE = Path(__file__).parent
TOWER = HERE.parent / "tower"
# Each FMU, and its C file, which has the model description beside it.
MODELS = {
    HERE.parent / "loc.fmu": HERE / "loc.c",
    TOWER / "controller.fmu": TOWER / "model" / "controller" / "controller.c",
    TOWER / "tank.fmu": TOWER / "model" / "tank" / "tank.c",
}
# Without contraction into fused multiply-adds, every processor computes the same numbers.
FLAGS = ["-std=c11", "-O2", "-shared", "-s", "-fvisibility=hidden", "-ffp-contract=off", "-Wall", "-Werror"]
MACH_O_ALIGNMENT = 14  # as a power of two: one page on arm64


def compile_library(source: Path, target: str, suffix: str) -> bytes:
    name = source.stem + suffix
    command = [sys.executable, "-m", "ziglang", "cc", "-target", target, *FLAGS, f"-I{files('fmpy') / 'c-code'}"]
    if "macos" in target:
        command.append(f"-Wl,-install_name,{name}")
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([*command, f"-I{HERE}", HERE / "fmi2.c", source, "-o", name], cwd=folder, check=True)
        return Path(folder, name).read_bytes()


def universal(*libraries: bytes) -> bytes:
    """Join Mach-O libraries for several processors into one file, as Apple's lipo does."""
    page = 1 << MACH_O_ALIGNMENT
    header, body = struct.pack(">II", 0xCAFEBABE, len(libraries)), b""
    for library in libraries:
        body += bytes(-len(body) % page)
        processor, subtype = struct.unpack_from("<II", library, 4)
        header += struct.pack(">5I", processor, subtype, page + len(body), len(library), MACH_O_ALIGNMENT)
        body += library
    return header.ljust(page, b"\0") + body


def build(fmu: Path, source: Path) -> None:
    macs = (compile_library(source, f"{processor}-macos.11.0", ".dylib") for processor in ("x86_64", "aarch64"))
    members = {
        "modelDescription.xml": source.with_name("modelDescription.xml").read_bytes(),
        f"binaries/linux64/{source.stem}.so": compile_library(source, "x86_64-linux-gnu.2.17", ".so"),
        f"binaries/win64/{source.stem}.dll": compile_library(source, "x86_64-windows-gnu", ".dll"),
        f"binaries/darwin64/{source.stem}.dylib": universal(*macs),
    }
    with zipfile.ZipFile(fmu, "w") as archive:
        for name, data in members.items():
            # A bare ZipInfo carries a fixed date.
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)


if __name__ == "__main__":
    for fmu, source in MODELS.items():
        build(fmu, source)
