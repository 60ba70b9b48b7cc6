"""Compares the allocators: slots, spilled variables, and executed loads and stores, for each k.

It also gives the lower bound on slots, the smallest k with no spill, and the smallest portable k.

example:
  friendtj compare testcase/TC02.java -k 1-3
"""

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace

from grammar.diagnostics import FriendTJError
from grammar.limits import MAX_K
from rewriter.batch import comparing
from rewriter.batch.finding import find_programs
from rewriter.cli import arguments as shared
from rewriter.cli import console


def _range(text: str) -> list[int]:
    ks: set[int] = set()
    for part in text.split(","):
        ends = list(map(shared.number(0, MAX_K), re.split(r"-|\.\.|:", part.strip(), maxsplit=1)))
        if ends[0] > ends[-1]:
            raise ArgumentTypeError("write the lower end first, as in 1-4")
        ks.update(range(ends[0], ends[-1] + 1))
    return sorted(ks)


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("paths", nargs="+", metavar="PATH", help="sources, or folders to search for them")
    help = "as in 3, 1-4 or 1,2,8 (default: 1-4, and the header's)"
    add("-k", type=_range, default=[], metavar="RANGE", help=help)
    help = "frames: the fewest slots; auto: with the padding for shared memory (default: frames)"
    add("--memory", choices=("frames", "auto"), default="frames", help=help)
    shared.add_format(parser, "text", "json")
    shared.add_jobs(parser)


def main(arguments: Namespace) -> int:
    sources, errors = find_programs(arguments.paths)
    variants = comparing.installed_variants()
    if "optimal" not in variants:
        console.say("note: for the optimal allocator too, run pip install '.[optimal]' in a clone")
    results = comparing.compare_all(
        sources, arguments.k, variants, arguments.memory, arguments.jobs
    )
    comparisons = []
    for result in console.with_progress(results, len(sources)):
        if isinstance(result, FriendTJError):
            errors.append(result)
        else:
            comparisons.append(result)
    if arguments.format == "json":
        console.show_json(comparing.as_json(comparisons))
    else:
        console.show("\n\n".join(map(comparing.as_text, comparisons)))
    console.show_errors(errors)
    return int(bool(errors))
