"""Explains the allocation of each method: on one page that works offline, or in Markdown.

It shows source and target side by side, what each place holds, and the allocator's steps. With
--output it shows that output's allocation instead, and its faults.

example:
  friendtj explain testcase/TC02.java -o page.html
  friendtj explain testcase/TC02.java --output testcase-output/TC02.java -o page.html
  friendtj explain testcase/Collatz.java --allocator linear-scan --format markdown
  friendtj explain testcase/TC02.java --method foo --question -o question.md
"""

from argparse import ArgumentParser, Namespace

from grammar.limits import MAX_TARGET_BYTES
from rewriter.batch.files import read_text, shown_name
from rewriter.batch.replacing import PAGE, Kind, write_over
from rewriter.cli import allocation, console, selection
from rewriter.cli import arguments as shared
from rewriter.explain import worked
from rewriter.explain.page import as_html
from rewriter.explain.report import report

_WORKED = Kind("a worked solution", lambda old: old.startswith(worked.TITLE.encode()))


def configure(parser: ArgumentParser) -> None:
    shared.add_file(parser)
    add = parser.add_argument
    help = "someone's target for FILE: show its allocation, and mark its faults"
    add("--output", metavar="THEIR_OUTPUT", help=help)
    add("-o", dest="page", metavar="PAGE", help="default: standard output")
    help = "markdown is a worked solution (default: html, unless PAGE ends in .md)"
    add("--format", choices=("html", "markdown"), help=help)
    add("--question", action="store_true", help="Markdown that leaves out the answers")
    add("--method", metavar="NAME", help="only this one: `foo` or `Class.foo`")
    allocation.add_allocation(parser)


def main(arguments: Namespace) -> int:
    path, output = arguments.page, arguments.output
    if arguments.file == output == "-":
        raise console.UsageError("FILE and --output cannot both be standard input")
    is_markdown = _is_markdown(arguments)
    found = report(
        read_text(arguments.file),
        shown_name(arguments.file),
        allocation.options_from(arguments),
        None if output is None else read_text(output, MAX_TARGET_BYTES),
        shown_name(output or ""),
    )
    if found.methods:
        found = found.only(selection.chosen(found.methods, arguments))
    text = worked.as_markdown(found, arguments.question) if is_markdown else as_html(found)
    if path and path != "-":
        write_over(path, text, _WORKED if is_markdown else PAGE)
        console.say(f"wrote {path}")
    else:
        console.write(text)
    return 0


def _is_markdown(arguments: Namespace) -> bool:
    if arguments.question and arguments.format == "html":
        raise console.UsageError("--question works with --format markdown")
    if arguments.format:
        return bool(arguments.format == "markdown")
    return bool(arguments.question or (arguments.page or "").lower().endswith(".md"))
