"""Runs a source or a target and prints what a JVM would print. It needs no Java.

example:
  friendtj run testcase/TC02.java
  friendtj run testcase-output/TC02.java --stats
"""

from argparse import ArgumentParser, Namespace

from grammar.diagnostics import plural
from grammar.limits import MAX_TARGET_BYTES
from rewriter.batch.files import read_text, shown_name
from rewriter.cli import arguments as shared
from rewriter.cli import console
from validator.execution.limits import MAX_RUN_STEPS
from validator.execution.runner import run


def configure(parser: ArgumentParser) -> None:
    shared.add_file(parser)
    shared.add_memory(parser)
    help = f"stop after about N statements (default: {MAX_RUN_STEPS:,})"
    parser.add_argument(
        "--max-steps", type=shared.number(1), default=MAX_RUN_STEPS, metavar="N", help=help
    )
    parser.add_argument("--stats", action="store_true", help="report the executed loads and stores")


def main(arguments: Namespace) -> int:
    result = run(
        read_text(arguments.file, MAX_TARGET_BYTES),
        memory=arguments.memory,
        max_steps=arguments.max_steps,
        name=shown_name(arguments.file),
        echo=console.line_writer(),
    )
    console.show_diagnostics(filter(None, [result.error]))
    if arguments.stats:
        console.say(f"{plural(result.loads, 'load')}, {plural(result.stores, 'store')}")
    return int(result.error is not None)
