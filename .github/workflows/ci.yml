name: CI

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

jobs:
  linux:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    container:
      image: python:3.11-bookworm
      # Some tests check that no process is left behind, so orphans must be reaped.
      options: --init
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: bash .ci/run

  packaging:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: scripts/test -n 0 -m slow tests/test_packaging.py

  macos:
    runs-on: macos-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: scripts/example --mt-frozen
      - run: scripts/test -ra

  windows:
    runs-on: windows-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: pip install --editable ".[dev]"
      - name: The example, from its saved relations
        working-directory: example_project
        run: pytest --fmu loc.fmu --spec loc.pdf --mt-frozen
      - name: The example, from its specification alone
        working-directory: example_project
        run: pytest --fmu loc.fmu --spec loc.pdf --mt-provider=rules --mt-dir=mrs/fresh
      - name: The tests that need no C compiler
        run: >-
          pytest -n 2 -ra tests/documents tests/relations tests/report
          tests/test_quantities.py tests/test_tabular.py tests/test_units.py
