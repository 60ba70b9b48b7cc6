"""Prints, as a Markdown table, what each allocator needs in all for a folder of programs.

example:
  python -m benchmarks.quality ../shared/corpus/public -k 1 2 3 4
"""

import argparse
from pathlib import Path

import validator
from rewriter import rewrite
from rewriter.batch.comparing import installed_variants
from rewriter.batch.files import read_text


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("folder", type=Path)
    parser.add_argument("-k", type=int, nargs="+", default=[None], help="default: each header's")
    parser.add_argument("--without", nargs="+", default=[], metavar="NAME", help="programs to skip")
    arguments = parser.parse_args()
    paths = [p for p in sorted(arguments.folder.glob("*.java")) if p.stem not in arguments.without]
    cases = [(read_text(str(path)), k) for path in paths for k in arguments.k]
    print("| Allocator | Slots, frames | Loads and stores, frames | Slots, auto | Guarded, auto |")
    print("|---|--:|--:|--:|--:|")
    for variant in installed_variants():
        name, _, optimise = variant.partition(" ")
        frames, auto = (
            [rewrite(t, k=k, memory=m, allocator=name, optimise=bool(optimise)) for t, k in cases]
            for m in ("frames", "auto")
        )
        runs = [validator.run(result.text, memory="frames") for result in frames]
        figures = (
            sum(result.slots for result in frames),
            sum(run.loads + run.stores for run in runs),
            sum(result.slots for result in auto),
            sum(result.guarded for result in auto),
        )
        print(
            f"| `{variant}` | " + " | ".join(f"{figure:,}" for figure in figures) + " |", flush=True
        )
        claims = [
            m.is_optimal for r in frames + auto for m in r.methods if m.is_optimal is not None
        ]
        if claims:
            print(f"<!-- proved optimal: {sum(claims)} of {len(claims)} methods -->")


if __name__ == "__main__":
    main()
