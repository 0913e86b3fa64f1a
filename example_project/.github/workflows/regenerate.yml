# Brings the relations up to date with the specification, and opens a pull request for their review.
# In the repository's settings, under Actions, allow GitHub Actions to create pull requests.
name: Regenerate relations

on:
  workflow_dispatch:

permissions:
  contents: write
  pull-requests: write

env:
  # true: for an FMU that has only a Windows binary.
  NEEDS_WINE: false

jobs:
  regenerate:
    runs-on: ubuntu-latest
    timeout-minutes: 60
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
      - name: Generate and test
        env:
          # With this secret the specification is sent to OpenAI. Without it, the offline rules read it.
          OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}
        run: |
          status=0
          pytest --fmu=loc.fmu --spec=loc.pdf --mt-generate \
            --mt-html=reports/report.html --mt-output-dir=reports || status=$?
          # 1 means that tests failed. They may have found a fault in the model, so they go to review too.
          if [ "$status" -gt 1 ]; then exit "$status"; fi
          cp "$GITHUB_STEP_SUMMARY" reports/summary.md
      - uses: actions/upload-artifact@v6
        if: ${{ !cancelled() }}
        with:
          name: reports
          path: reports
      - name: Open a pull request
        env:
          GH_TOKEN: ${{ github.token }}
          BRANCH: relations/${{ github.run_id }}-${{ github.run_attempt }}
          RUN_URL: ${{ github.server_url }}/${{ github.repository }}/actions/runs/${{ github.run_id }}
          TITLE: Update the relations from the specification
        run: |
          git add mrs
          if git diff --cached --quiet; then
            echo "::notice::The relations are up to date."
            exit 0
          fi
          git config user.name "github-actions[bot]"
          git config user.email "41898282+github-actions[bot]@users.noreply.github.com"
          git switch --create "$BRANCH"
          git commit --message "$TITLE"
          gh auth setup-git
          git push origin "$BRANCH"
          {
            echo "Check each relation against its quoted requirement, then set its status to approved or rejected."
            echo "The HTML report is attached to [the run]($RUN_URL)."
            echo
            head --bytes=60000 reports/summary.md  # GitHub limits the length of a description
          } | gh pr create --base "$GITHUB_REF_NAME" --head "$BRANCH" --title "$TITLE" --body-file -
