"""`fmu-mt schema`."""

from __future__ import annotations

import json
from argparse import Namespace

from pytest_fmu_mt.settings import Settings
from pytest_fmu_mt.ssp import open_model
from pytest_fmu_mt.store.json_schema import json_schema


def run(arguments: Namespace, settings: Settings) -> int:
    interface = open_model(arguments.fmu, settings.limits).interface if arguments.fmu else None
    print(json.dumps(json_schema(arguments.format, interface), indent=2))
    return 0
