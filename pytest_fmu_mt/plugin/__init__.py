"""The pytest entry point. It only wires hooks, and imports the rest when an FMU is named."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

import pytest

from pytest_fmu_mt.plugin import command_line, options

if TYPE_CHECKING:
    from pytest_fmu_mt.pair import Pair

_NAME = "fmu-mt-run"


def pytest_addoption(parser: pytest.Parser) -> None:
    options.register(parser)


@pytest.hookimpl(tryfirst=True)
def pytest_load_initial_conftests(early_config: pytest.Config, parser: pytest.Parser, args: list[str]) -> None:
    command_line.claim_spec_option(early_config, parser, args)


def pytest_configure(config: pytest.Config) -> None:
    for marker in options.MARKERS:
        config.addinivalue_line("markers", marker)
    if options.names_an_fmu(config) and not config.option.help:
        from pytest_fmu_mt.plugin.garbage import unscanned
        from pytest_fmu_mt.plugin.imports import import_plainly

        import_plainly(config)
        with unscanned():
            from pytest_fmu_mt.plugin.run import RunPlugin

        config.pluginmanager.register(RunPlugin(config), _NAME)


@pytest.fixture
def mt_pair(request: pytest.FixtureRequest) -> Callable[..., Pair]:
    """Simulates a seed and a follow-up run: mt_pair(given={...}, when={...}, then={...}, simulation={...})."""
    run = request.config.pluginmanager.get_plugin(_NAME)
    if run is None:
        pytest.skip("needs an FMU: give --fmu")
    from pytest_fmu_mt.plugin.pairs import PairMaker

    return PairMaker(run.projects, request.node)
