"""Times `mark` on a class of Java submissions, beside their bare builds and runs.

python -m benchmarks.marking [--students 60] [-j N]
"""

import argparse
import os
import subprocess
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

from rewriter.batch.cores import core_count
from rewriter.marking.settings import Settings
from rewriter.packing import zip_bytes

_RIGHT = Path(__file__).with_name("submission").joinpath("Main.java").read_text()
# Three students in four have a fault, since feedback on one costs more than a pass.
_KINDS = (
    _RIGHT,
    _RIGHT.replace("next.get(n).set(0, head);", ";"),  # no back edges
    _RIGHT.replace("slots.put(name, slots.size())", "slots.put(name, 0)"),
    _RIGHT.replace("graph.get(other).add(def(n));", ""),  # edges run one way
)


def _friendtj(*words: str | Path) -> None:
    subprocess.run([sys.executable, "-m", "rewriter", *words], check=True, capture_output=True)


def _bare(folder: Path, cases: list[Path]) -> None:
    """The least that any script must do for one student."""
    subprocess.run(Settings().build.split(), cwd=folder, check=True)
    for case in cases:
        with case.open() as source, (folder / "output").open("w") as output:
            subprocess.run(Settings().command.split(), cwd=folder, stdin=source, stdout=output)


def _cost(work: Callable[[], object]) -> tuple[float, float]:
    """Seconds on the clock, and of CPU."""
    start, cpu = time.perf_counter(), sum(os.times()[:4])
    work()
    return time.perf_counter() - start, sum(os.times()[:4]) - cpu


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=int, default=60)
    parser.add_argument("-j", dest="jobs", type=int, default=core_count())
    arguments = parser.parse_args()
    assert len(set(_KINDS)) == len(_KINDS), "each fault must change the code"
    with TemporaryDirectory() as name, ThreadPoolExecutor(arguments.jobs) as pool:
        root = Path(name)
        _friendtj("assignment", root / "a5", "--seed", "2027")
        cases = sorted((root / "a5/cases").rglob("*.java"))
        folders = [root / "bare" / str(number) for number in range(arguments.students)]
        export = {}
        for number, folder in enumerate(folders):
            code = _KINDS[number % len(_KINDS)].encode()
            export[f"{number}.zip"] = zip_bytes({"a5/assn/Main.java": code})
            folder.mkdir(parents=True)
            (folder / "Main.java").write_bytes(code)
        (root / "class.zip").write_bytes(zip_bytes(export))

        bare = _cost(lambda: list(pool.map(lambda folder: _bare(folder, cases), folders)))
        options = ("--assignment", root / "a5", "-o", root / "results", "-j", str(arguments.jobs))
        marked = _cost(lambda: _friendtj("mark", root / "class.zip", *options))
    print(f"{arguments.students} students, {len(cases)} cases, {arguments.jobs} at once")
    for clock, theirs, ours in zip(("wall", "CPU"), bare, marked, strict=True):
        overhead = f"overhead {ours / theirs - 1:.1%}"
        print(f"  {clock:5} builds and runs {theirs:7.1f} s   mark {ours:7.1f} s   {overhead}")


if __name__ == "__main__":
    main()
