"""Other people's FMUs, used where they lie. Each folder is named by an environment variable."""

import os
from pathlib import Path

import pytest


def folder(variable):
    if not os.environ.get(variable):
        pytest.skip(f"{variable} is not set")
    return Path(os.environ[variable])


def gemseo(name, system="linux"):
    return folder("FMU_MT_GEMSEO_DIR") / "gemseo_fmu" / "problems" / "fmu_files" / system / f"{name}.fmu"
