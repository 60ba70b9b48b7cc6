"""Times `mark` on a class of Java submissions, beside their bare builds and runs.

python -m benchmarks.marking [--students 60] [-j N]
"""

import argparse
import io
import os
import subprocess
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import redirect_stderr
from operator import sub
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from rewriter import cli
from rewriter.batch.cores import core_count
from rewriter.batch.garbage import collect_rarely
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
    """In this process, so that its CPU time can be told from the students'."""
    with redirect_stderr(io.StringIO()) as said:
        assert cli.main(list(map(str, words))) == 0, said.getvalue()


def _bare(folder: Path, cases: list[Path]) -> None:
    """The least that any script must do for one student."""
    subprocess.run(Settings().build.split(), cwd=folder, check=True)
    for case in cases:
        with case.open() as source, (folder / "output").open("w") as output:
            subprocess.run(Settings().command.split(), cwd=folder, stdin=source, stdout=output)


class _Cost(NamedTuple):
    """Seconds on the clock, of our own CPU time, and of the builds' and runs'."""

    wall: float
    ours: float
    theirs: float


def _cost(work: Callable[[], object]) -> _Cost:
    def now() -> _Cost:
        times = os.times()
        return _Cost(time.perf_counter(), sum(times[:2]), sum(times[2:4]))

    start = now()
    work()
    return _Cost(*map(sub, now(), start))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=int, default=60)
    parser.add_argument("-j", dest="jobs", type=int, default=core_count())
    arguments = parser.parse_args()
    collect_rarely()  # as the command does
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
    for title, base, extra in (
        ("on the clock, beside a bare loop", bare.wall, marked.wall - bare.wall),
        ("in CPU time, within one run", marked.theirs, marked.ours),
    ):
        overhead = f"overhead {extra:5.1f} s ({extra / base:.1%})"
        print(f"  {title:34} builds and runs {base:6.1f} s, {overhead}")


if __name__ == "__main__":
    main()
