"""Prints, as a Markdown table, what each allocator needs in all for a folder of programs.

example:
  python -m benchmarks.quality testcase -k 1 2 3
"""

import argparse
from pathlib import Path

import validator
from rewriter import rewrite
from rewriter.batch.comparing import installed_variants
from rewriter.batch.files import read_text

# Longer runs are left out of the loads and stores, since one of them would hide all the rest.
MOST_STEPS = 10_000


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("folder", type=Path)
    parser.add_argument("-k", type=int, nargs="+", default=[None], help="default: each header's")
    arguments = parser.parse_args()
    texts = [read_text(str(path)) for path in sorted(arguments.folder.glob("*.java"))]
    cases = [(text, k) for text in texts for k in arguments.k]
    short = {text for text in texts if _is_short(text)}
    print(f"<!-- {len(texts)} programs; loads and stores of {len(short)} -->")
    print("| Allocator | Slots, frames | Loads and stores, frames | Slots, auto | Guarded, auto |")
    print("|---|--:|--:|--:|--:|")
    for variant in installed_variants():
        name, _, optimise = variant.partition(" ")
        frames, auto = (
            [rewrite(t, k=k, memory=m, allocator=name, optimise=bool(optimise)) for t, k in cases]
            for m in ("frames", "auto")
        )
        runs = [
            validator.run(result.text, memory="frames")
            for (text, _), result in zip(cases, frames, strict=True)
            if text in short
        ]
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


def _is_short(text: str) -> bool:
    run = validator.run(text, max_steps=MOST_STEPS)
    return run.error is None or run.exception is not None


if __name__ == "__main__":
    main()
