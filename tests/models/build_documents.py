"""Rebuild the test models' PDFs. Needs Chromium and groff, which give the reader two more producers to cope with."""

import os
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

HERE = Path(__file__).resolve().parent


def print_with_chromium(source):
    options = ["--headless", "--disable-gpu", "--disable-background-networking", "--disable-component-update"]
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        options.append("--no-sandbox")
    with TemporaryDirectory() as profile:
        options += [f"--user-data-dir={profile}", "--no-pdf-header-footer"]
        target = f"--print-to-pdf={source.with_suffix('.pdf')}"
        subprocess.run(["chromium", *options, target, source.as_uri()], check=True)


def typeset_with_groff(source):
    pdf = subprocess.check_output(["groff", "-K", "utf8", "-t", "-ms", "-Tpdf", "-dpaper=a4", "-P-pa4", source])
    source.with_suffix(".pdf").write_bytes(pdf)


if __name__ == "__main__":
    print_with_chromium(HERE / "mount" / "mount.html")
    typeset_with_groff(HERE / "dosing" / "dosing.ms")
