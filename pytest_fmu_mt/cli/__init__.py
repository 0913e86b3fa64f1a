"""The `fmu-mt` command: what helps in writing and reviewing relations, outside a pytest run."""

from pytest_fmu_mt.cli.arguments import main

__all__ = ["main"]
