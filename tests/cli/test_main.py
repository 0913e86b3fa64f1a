import subprocess
import sys


def test_as_a_program_it_needs_no_pytest_and_shows_no_traceback(tmp_path):
    command = [sys.executable, "-X", "importtime", "-m", "pytest_fmu_mt.cli", "check", "missing.fmu"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 2
    assert done.stderr.splitlines()[-1].startswith("fmu-mt: missing.fmu")
    assert "pytest" not in [line.rpartition("|")[2].strip() for line in done.stderr.splitlines()]
