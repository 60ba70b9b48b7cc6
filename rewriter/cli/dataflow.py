"""Solves a dataflow analysis of friendTJ, Bril or While3Addr code, and prints each block's facts.

  live       the variables that may be read before they are next assigned
  defined    the variables that are assigned on some path so far
  reaching   the assignments, as variable@line, whose value may still be there
  constants  the variables with one known value on every path

example:
  friendtj dataflow live testcase/Collatz.java
"""

from argparse import ArgumentParser, Namespace

from rewriter.cli import console, selection
from rewriter.views import dataflow_views as views


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("analysis", choices=views.ANALYSES)
    selection.add_arguments(parser, "text", "json", any_language=True)


def main(arguments: Namespace) -> int:
    functions = selection.functions(arguments)
    if arguments.format == "json":
        console.show_json(views.as_json(arguments.analysis, functions))
    else:
        console.write(views.as_text(arguments.analysis, functions))
    return 0
