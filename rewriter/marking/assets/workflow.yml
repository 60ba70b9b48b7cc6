# Written by friendtj. It marks each push on the cases in .github/friendtj.
name: Mark

on: [push, workflow_dispatch]

permissions:
  contents: read

jobs:
  mark:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: "17"
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - name: Mark
        # -P keeps a folder of the repository, such as grammar/, from standing in for ours.
        run: |
          python -P -m zipfile -e .github/friendtj/friendtj.zip "$RUNNER_TEMP/friendtj"
          PYTHONPATH="$RUNNER_TEMP/friendtj" python -P -m rewriter grade . --format github \
            --assignment .github/friendtj/assignment.toml --keep "$RUNNER_TEMP/feedback"
      - name: Keep the feedback page and the outputs
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: feedback
          path: ${{ runner.temp }}/feedback
