"""How much a reviewer must read of a generated folder, and how much the model was sent.

    python -m tests.benchmarks.suite_size mrs/loc [--requests .fmu-mt/exchange/mrs_loc]

Lines are counted at 120 columns, in every file of the folder except those that its .gitattributes marks as generated.
"""

import argparse
import math
from fnmatch import fnmatch
from pathlib import Path

from pytest_fmu_mt.files import read_text
from pytest_fmu_mt.store.folder import mr_files, own_file
from pytest_fmu_mt.store.requirements_file import read_requirements

WIDTH = 120


def lines_of(path):
    return sum(max(1, math.ceil(len(line) / WIDTH)) for line in read_text(path).splitlines())


def files_to_read(folder):
    attributes = folder / ".gitattributes"
    rules = [line.split() for line in read_text(attributes).splitlines()] if attributes.exists() else []
    generated = [rule[0] for rule in rules if {"linguist-generated", "linguist-generated=true"} & set(rule)]
    files = (path for path in sorted(folder.rglob("*")) if path.is_file())
    return [path for path in files if not any(fnmatch(path.name, pattern) for pattern in generated)]


def measure(folder):
    testable = sum(each.testable for each in read_requirements(own_file(folder, "requirements")).requirements)
    mrs = mr_files(folder)
    return testable, len(mrs), sum(map(lines_of, mrs)), sum(map(lines_of, files_to_read(folder)))


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--requests", type=Path, help="a folder that holds the request-*.md files, at any depth")
    options = parser.parse_args()
    testable, mrs, in_mrs, in_all = measure(options.folder)
    print(f"{testable} testable requirements, {mrs} MRs, {in_all} lines to read")
    if testable:
        print(f"{in_all / testable:.1f} lines per testable requirement, {in_mrs / testable:.1f} of them in MR files")
    if options.requests:
        sizes = [len(read_text(path)) for path in sorted(options.requests.rglob("request-*.md"))]
        print(f"{len(sizes)} requests, {sum(sizes):,} characters ({', '.join(f'{size:,}' for size in sizes)})")


if __name__ == "__main__":
    main()
