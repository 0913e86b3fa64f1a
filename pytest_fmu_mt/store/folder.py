"""Loads a relations folder. One broken file does not hide the others."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import TypeVar

from pytest_fmu_mt.errors import InputError, MtError, Place, Problem
from pytest_fmu_mt.files import safe_name
from pytest_fmu_mt.limits import DEFAULT_LIMITS, Limits
from pytest_fmu_mt.model.variables import Interface
from pytest_fmu_mt.relations.mr import Folder, MetamorphicRelation, Simulation
from pytest_fmu_mt.store import yaml_tree
from pytest_fmu_mt.store.model_file import read_model
from pytest_fmu_mt.store.mr_file import read_mr
from pytest_fmu_mt.store.nodes import Problems, fold
from pytest_fmu_mt.store.requirements_file import read_requirements
from pytest_fmu_mt.store.samples import SAMPLES_FILE, Sample, read_samples

T = TypeVar("T")

_MR_FILE = re.compile(r".+\.mr\.ya?ml", re.IGNORECASE)
_YAML = re.compile(r".+\.ya?ml(\.txt)?|.+\.mr", re.IGNORECASE)  # Notepad adds .txt
_OWN_FILE = re.compile(r"(?P<stem>model|requirements)\.ya?ml", re.IGNORECASE)


def default_folder(interface: Interface) -> Path:
    """Named for the model and not for the file, so that a renamed build finds its relations."""
    return Path("mrs", safe_name(interface.model_identifier))


def mr_files(path: Path) -> list[Path]:
    """The folder's MRs, those in its subfolders too, in the order of their names."""
    return [file for file in _files(path) if _MR_FILE.fullmatch(file.name)]


def own_file(path: Path, stem: str) -> Path:
    """The folder's "model" or "requirements" file, however it is spelled; else the name that a new one gets."""
    return next(iter(_own_files(path, stem)), path / f"{stem}.yaml")


def load_folder(path: Path, interface: Interface, limits: Limits = DEFAULT_LIMITS) -> Folder:
    broken: dict[Path, InputError] = {}

    def attempt(file: Path, read: Callable[..., T], *arguments: object) -> T | None:
        try:
            return read(file, *arguments, limits)
        except InputError as error:
            broken[file] = error
            return None

    defaults, requirements = Simulation(), None
    for file in _own_files(path, "model")[:1]:
        interface, defaults = attempt(file, read_model, interface) or (interface, defaults)
    for file in _own_files(path, "requirements")[:1]:
        requirements = attempt(file, read_requirements)
    samples = attempt(path / SAMPLES_FILE, read_samples) if (path / SAMPLES_FILE).exists() else None
    mrs = [
        mr for file in mr_files(path) if (mr := attempt(file, partial(read_mr, samples=samples), interface, defaults))
    ]
    broken |= _duplicates(mrs) | _misnamed(path, limits)
    kept = tuple(mr for mr in mrs if mr.path not in broken)
    return Folder(path, interface, defaults, kept, requirements, dict(sorted(broken.items())))


def load_samples(folder: Folder, limits: Limits) -> dict[str, Sample]:
    """For reading one of the folder's MRs again."""
    path = folder.path / SAMPLES_FILE
    return read_samples(path, limits) if path.exists() and path not in folder.broken else {}


def _files(path: Path, *, deep: bool = True) -> list[Path]:
    """Without hidden files, which editors and macOS leave beside the real ones."""
    if not path.exists():
        return []
    try:
        entries = sorted((entry for entry in path.iterdir() if not entry.name.startswith(".")), key=lambda e: e.name)
    except OSError as error:
        raise MtError(f"{path}: cannot be read as a folder: {error.strerror}") from None
    folders = [entry for entry in entries if entry.is_dir()]
    below = [file for folder in folders if deep and not _leads_back(folder) for file in _files(folder)]
    return [entry for entry in entries if entry not in folders] + below


def _leads_back(folder: Path) -> bool:
    return folder.is_symlink() and any(parent.resolve().is_relative_to(folder.resolve()) for parent in folder.parents)


def _own_files(path: Path, stem: str) -> list[Path]:
    named = ((file, _OWN_FILE.fullmatch(file.name)) for file in _files(path, deep=False))
    return [file for file, name in named if name and name["stem"].lower() == stem]


def _duplicates(mrs: Iterable[MetamorphicRelation]) -> dict[Path, InputError]:
    """Every file after the first that uses an id."""
    files: dict[str, list[tuple[Path, MetamorphicRelation]]] = defaultdict(list)
    for mr in mrs:
        files[mr.id.casefold()].append((mr.path or Path(), mr))
    return {
        file: InputError(Problem(f"the id '{mr.id}' is already used by {users[0][0].name}", mr.template.place))
        for users in files.values()
        for file, mr in users[1:]
    }


def _misnamed(path: Path, limits: Limits) -> dict[Path, InputError]:
    """Files that were meant to count, and would be passed over for their names."""
    found: dict[Path, str] = {}
    for stem in ("model", "requirements"):
        first, *others = _own_files(path, stem) or [path]
        found |= dict.fromkeys(others, f"is not read, since {first.name} is; keep only one of them")
    for file in _files(path):
        is_read = _MR_FILE.fullmatch(file.name) or _OWN_FILE.fullmatch(file.name) or file.name == SAMPLES_FILE
        if _YAML.fullmatch(file.name) and not is_read and (name := _proper_name(file, limits)):
            found[file] = f"is not read under this name; call it {name}"
    return {file: InputError(Problem(message, Place(str(file)))) for file, message in found.items()}


def _proper_name(file: Path, limits: Limits) -> str | None:
    keys: set[str] = set()
    with Problems():
        keys = {fold(key) for key in yaml_tree.load(file, limits, Problems()).entries()}
    stem = re.sub(r"([._-]mr)?(\.ya?ml)*(\.txt)?$", "", file.name, flags=re.IGNORECASE)
    if keys & {"when", "then", "scenario"} or (not keys and re.search(r"(?i)^mr[-_ ]?\d|[._-]mr\b", file.name)):
        return f"{stem}.mr.yaml"
    own = next((name for name in ("model", "requirements") if fold(stem).rstrip("s") == name.rstrip("s")), None)
    return own and f"{own}.yaml"
