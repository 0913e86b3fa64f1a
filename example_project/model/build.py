"""Build ../loc.fmu for Linux, Windows and macOS: `pip install fmpy ziglang`, then `python build.py`.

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
# Without contraction into fused multiply-adds, every processor computes the same numbers.
FLAGS = ["-std=c11", "-O2", "-shared", "-s", "-fvisibility=hidden", "-ffp-contract=off", "-Wall", "-Werror"]
MACH_O_ALIGNMENT = 14  # as a power of two: one page on arm64


def compile_library(target: str, name: str) -> bytes:
    command = [sys.executable, "-m", "ziglang", "cc", "-target", target, *FLAGS, f"-I{files('fmpy') / 'c-code'}"]
    if "macos" in target:
        command.append(f"-Wl,-install_name,{name}")
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([*command, HERE / "fmi2.c", HERE / "loc.c", "-o", name], cwd=folder, check=True)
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


def main() -> None:
    members = {
        "modelDescription.xml": (HERE / "modelDescription.xml").read_bytes(),
        "binaries/linux64/loc.so": compile_library("x86_64-linux-gnu.2.17", "loc.so"),
        "binaries/win64/loc.dll": compile_library("x86_64-windows-gnu", "loc.dll"),
        "binaries/darwin64/loc.dylib": universal(
            compile_library("x86_64-macos.11.0", "loc.dylib"), compile_library("aarch64-macos.11.0", "loc.dylib")
        ),
    }
    with zipfile.ZipFile(HERE.parent / "loc.fmu", "w") as archive:
        for name, data in members.items():
            # A bare ZipInfo carries a fixed date.
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)


if __name__ == "__main__":
    main()
