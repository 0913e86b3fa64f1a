import stat
import subprocess
import sys
import zipfile

import pytest

from pytest_fmu_mt.errors import MtError
from pytest_fmu_mt.fmu import open_fmu
from pytest_fmu_mt.fmu.archive import Archive
from pytest_fmu_mt.limits import DEFAULT_LIMITS, Limits
from pytest_fmu_mt.model.runs import Plan
from tests.support import fmus

DESCRIPTION = {"modelDescription.xml": fmus.description()}
PLAN = Plan(1, 1, ("resource",))


def link(name):
    entry = zipfile.ZipInfo(name)
    entry.external_attr = (stat.S_IFLNK | 0o777) << 16
    return entry


@pytest.mark.parametrize(
    "rename",
    [
        lambda name: name.replace("/", "\\"),
        lambda name: f"./{name}",
        lambda name: f"/{name}",
        lambda name: name.replace("/", "//"),
        lambda name: f"export/my model/{name}",
        lambda name: name[0].upper() + name[1:],
    ],
    ids=["backslashes", "dot", "slash", "doubled", "wrapped", "capitals"],
)
def test_untidy_paths_run_with_one_warning(tmp_path, simulator_for, rename):
    entries = {rename(name): data for name, data in fmus.entries_of(fmus.unruly(tmp_path)).items()}
    simulator = simulator_for(fmus.pack(tmp_path / "é 100% #1.fmu", entries | {"__MACOSX/._x": ""}))
    assert simulator.run(PLAN)["resource"][0] == 42
    assert len(simulator.fmu.warnings) == 1


def test_an_unpacked_folder_runs_and_has_a_digest_of_its_content(tmp_path, simulator_for):
    folder = tmp_path / "unpacked"
    with zipfile.ZipFile(fmus.unruly(tmp_path)) as archive:
        archive.extractall(folder)
    digest = open_fmu(folder).sha256
    (folder / "resources" / "number.txt").write_text("7")
    assert simulator_for(folder).run(PLAN)["resource"][0] == 7
    assert open_fmu(folder).sha256 != digest


def test_documentation_and_platforms(tmp_path):
    more = {"documentation/": "", "documentation/a/é.txt": "text", "binaries/win64/m.dll": "", "sources/m.c": ""}
    fmu = open_fmu(fmus.pack(tmp_path / "m.fmu", DESCRIPTION | more | {"resources/modelDescription.xml": ""}))
    assert (fmu.documentation(), fmu.platforms, fmu.warnings) == ({"a/é.txt": b"text"}, ("win64", "source"), [])


@pytest.mark.parametrize("name", ["../x", "resources/../../x", "..\\x", "C:/x", "resources/C:x", "resources/.. /x"])
def test_an_entry_cannot_leave_the_folder(tmp_path, name):
    with pytest.raises(MtError, match="points outside the FMU"):
        open_fmu(fmus.pack(tmp_path / "m.fmu", DESCRIPTION | {name: ""}))


def test_links_become_plain_files(tmp_path):
    links = {link("lib/a.so"): "a.so.1", link("lib/out"): "../../m.fmu", link("lib/loop"): "loop", "lib/a.so.1": "code"}
    open_fmu(fmus.pack(tmp_path / "m.fmu", DESCRIPTION | links)).archive.unpack(tmp_path / "out")
    unpacked = {file.name: file.read_text() for file in (tmp_path / "out" / "lib").iterdir() if not file.is_symlink()}
    assert unpacked == {"a.so": "code", "a.so.1": "code", "out": "../../m.fmu", "loop": "loop"}


@pytest.mark.parametrize(
    ("limit", "value"), [("archive_entries", 1), ("unpacked_bytes", 10**6), ("document_bytes", 100)]
)
def test_limits_apply_before_anything_is_unpacked(tmp_path, limit, value):
    path = fmus.pack(tmp_path / "m.fmu", DESCRIPTION | {"resources/zeros": bytes(10**6)})
    with pytest.raises(MtError, match=f"--mt-limit {limit}=N"):
        open_fmu(path, Limits(**{limit: value}))


@pytest.mark.skipif(sys.platform != "linux", reason="caps memory as Linux does")
def test_a_description_that_would_fill_the_memory_is_refused_at_the_default_limit(tmp_path):
    path = tmp_path / "m.fmu"
    with (
        zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
        archive.open("modelDescription.xml", "w") as entry,
    ):
        entry.writelines([bytes(2**20)] * 257)
    code = """import resource, sys
resource.setrlimit(resource.RLIMIT_AS, (200 * 2**20,) * 2)
from pytest_fmu_mt.fmu import open_fmu
open_fmu(sys.argv[1])"""
    done = subprocess.run([sys.executable, "-c", code, path], capture_output=True, text=True, timeout=20)
    assert "--mt-limit document_bytes=N" in done.stderr


def test_an_entry_that_understates_its_size_is_not_unpacked_in_full(tmp_path):
    path = fmus.pack(tmp_path / "m.fmu", DESCRIPTION | {"zeros": bytes(1_234_567)})
    path.write_bytes(path.read_bytes().replace((1_234_567).to_bytes(4, "little"), (10).to_bytes(4, "little")))
    with pytest.raises(MtError, match="not a readable zip archive"):
        open_fmu(path).archive.unpack(tmp_path / "out")
    assert (tmp_path / "out" / "zeros").stat().st_size <= 10


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (None, "cannot be read"),
        (b"", "not a readable zip archive"),
        (b"version https://git-lfs.github.com/spec/v1\n", "git lfs pull"),
        ({"readme.txt": ""}, "holds no modelDescription.xml"),
        ({"a/modelDescription.xml": "", "b/modelDescription.xml": ""}, "several FMUs"),
    ],
)
def test_what_is_no_fmu_is_refused(tmp_path, content, message):
    path = tmp_path / "m.fmu"
    if isinstance(content, dict):
        fmus.pack(path, content)
    elif content is not None:
        path.write_bytes(content)
    with pytest.raises(MtError, match=f"m.fmu: .*{message}"):
        open_fmu(path)


@pytest.mark.parametrize("encoding", ["utf-8", "cp437"])
def test_a_name_is_read_in_either_encoding_without_a_flag(tmp_path, encoding):
    stored = "Kühler.txt".encode(encoding)
    stand_in = "#" * len(stored)
    path = fmus.pack(tmp_path / "m.fmu", DESCRIPTION | {f"resources/{stand_in}": ""})
    path.write_bytes(path.read_bytes().replace(stand_in.encode(), stored))
    assert Archive(path, DEFAULT_LIMITS).names("resources") == ["Kühler.txt"]
