"""Times `fuzz` on a Java allocator: in one JVM, and with a JVM for each program.

example:
  python -m benchmarks.fuzzing --against 'java -cp assn Main'
"""

import argparse
import random
import subprocess
import tempfile
import time
from pathlib import Path

from benchmarks.timing import FRIENDTJ

_STAND_IN = Path(__file__).with_name("SpillAll.java")


def seconds(command: str, seed: int, failures: str) -> float:
    words = [FRIENDTJ, "fuzz", "--memory", "frames", "--seed", str(seed), "-o", failures]
    start = time.perf_counter()
    done = subprocess.run([*words, "--command", command], capture_output=True, text=True)
    if "programs: " not in done.stderr or "error: " in done.stderr:
        raise SystemExit(done.stderr)
    return time.perf_counter() - start


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    add = parser.add_argument
    add("--seed", type=int, default=random.randrange(10**6), help="default: a fresh one")
    add("--against", action="append", default=[], metavar="CMD", help="a Java allocator's command")
    arguments = parser.parse_args()
    print(f"seed {arguments.seed}")
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["javac", "-d", folder, _STAND_IN], check=True)
        ours = [f"java -cp {folder} SpillAll {fault}" for fault in ("", "clobber", "throw")]
        for command in arguments.against or ours:
            # Behind `env` it is no plain Java command.
            one, each = (seconds(c, arguments.seed, folder) for c in (command, f"env {command}"))
            name = command.removeprefix(f"java -cp {folder} ")
            print(f"  {name:20}{one:5.1f} s against {each:5.1f} s: {one / each:.2f} of the time")


if __name__ == "__main__":
    main()
