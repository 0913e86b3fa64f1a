# Tests the FMU against the committed relations. It calls no LLM and needs no secret, so forks can run it.
name: Check

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

env:
  # true: drafts are not run, so a requirement without an approved relation counts against the coverage gate.
  APPROVED_ONLY: false
  # true: for an FMU that has only a Windows binary.
  NEEDS_WINE: false

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
          cache: pip
      - run: pip install -r requirements.txt
      - name: Install Wine
        if: env.NEEDS_WINE == 'true'
        run: |
          sudo apt-get update
          sudo apt-get install --yes --no-install-recommends wine wine64
      - name: Test
        run: >-
          pytest --fmu=loc.fmu --spec=loc.pdf --mt-frozen --mt-strict
          --mt-fail-under=faults=0.8 --mt-coverage-under=0.9
          --override-ini="mt_approved_only=$APPROVED_ONLY"
          --mt-html=reports/report.html --junitxml=reports/junit.xml --mt-output-dir=reports
      - uses: actions/upload-artifact@v6
        if: ${{ !cancelled() }}
        with:
          name: reports
          path: reports
