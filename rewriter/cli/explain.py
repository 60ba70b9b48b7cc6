"""Writes one page, which works offline, that explains the allocation of each method.

It shows source and target side by side, live ranges, the interference graph and Kempe's steps.

example:
  friendtj explain testcase/TC02.java -o page.html
  friendtj explain testcase/TC02.java --output testcase-output/TC02.java -o page.html
"""

from argparse import ArgumentParser, Namespace

from grammar.limits import MAX_TARGET_BYTES
from rewriter.batch.files import read_text, shown_name
from rewriter.batch.replacing import PAGE, write_over
from rewriter.cli import arguments as shared
from rewriter.cli import console
from rewriter.explain.page import explain


def configure(parser: ArgumentParser) -> None:
    shared.add_file(parser)
    help = "someone's target for FILE: show it, and mark its faulty write and read"
    parser.add_argument("--output", metavar="THEIR_OUTPUT", help=help)
    parser.add_argument("-o", dest="page", metavar="PAGE", help="default: standard output")
    shared.add_colouring(parser)


def main(arguments: Namespace) -> int:
    path, output = arguments.page, arguments.output
    page = explain(
        read_text(arguments.file),
        shown_name(arguments.file),
        shared.options_from(arguments),
        None if output is None else read_text(output, MAX_TARGET_BYTES),
        shown_name(output or ""),
    )
    if path and path != "-":
        write_over(path, page, PAGE)
        console.say(f"wrote {path}")
    else:
        console.write(page)
    return 0
