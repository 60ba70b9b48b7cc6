"""Times whole processes and calls, and prints them beside a bare JVM."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

Words = Sequence[str | Path]
FRIENDTJ = str(Path(sys.executable).with_name("friendtj"))


class Cost(NamedTuple):
    seconds: float
    megabytes: float = 0


def process(words: Words, stdin: Path | None = None, cwd: Path | None = None) -> Cost:
    """Fails if the process does, so that no figure comes from a run that gave up."""
    with open(stdin or os.devnull, "rb") as source:
        launch = [
            sys.executable,
            "-S",
            str(Path(__file__).with_name("launch.py")),
            *map(str, words),
        ]
        report = subprocess.run(launch, stdin=source, stdout=subprocess.PIPE, cwd=cwd, check=True)
    return Cost(*map(float, report.stdout.split()))


def call(function: Callable[[], object]) -> Cost:
    start = time.perf_counter()
    function()
    return Cost(time.perf_counter() - start)


def median(measure: Callable[[], Cost], runs: int) -> Cost:
    costs = [measure() for _ in range(runs)]
    return Cost(*map(statistics.median, zip(*costs, strict=True)))


class Table:
    def __init__(self, jvm: Callable[[], Cost]) -> None:
        self.jvm = jvm

    def heading(self, title: str) -> None:
        """Takes the yardstick anew, since a machine's speed drifts."""
        self.unit = median(self.jvm, 15).seconds
        print(f"\n{title} (a bare JVM takes {self.unit * 1000:.0f} ms)")

    def row(self, name: str, measure: Callable[[], Cost], runs: int, files: int = 1) -> Cost:
        cost = median(measure, runs)
        starts = f"{cost.seconds / self.unit / files:8.2f} JVM starts" + " a file" * (files > 1)
        memory = f"{cost.megabytes:6.0f} MB" if cost.megabytes else ""
        print(f"  {name:34}{cost.seconds:8.3f} s {starts:27}{memory}".rstrip(), flush=True)
        return cost
