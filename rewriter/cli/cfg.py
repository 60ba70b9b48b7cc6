"""Prints the basic blocks and the control-flow graph of friendTJ, Bril or While3Addr code.

example:
  friendtj cfg testcase/Collatz.java --method steps
  friendtj cfg testcase/Collatz.java --format dot
"""

from argparse import ArgumentParser, Namespace

from rewriter.cli import console, selection
from rewriter.views import cfg_views as views

_VIEWS = {"summary": views.summary, "annotated": views.annotated, "dot": views.as_dot}


def configure(parser: ArgumentParser) -> None:
    selection.add_arguments(parser, *_VIEWS, "json", any_language=True)


def main(arguments: Namespace) -> int:
    functions = selection.functions(arguments)
    if arguments.format == "json":
        console.show_json(views.as_json(functions))
    else:
        console.write(_VIEWS[arguments.format](functions))
    return 0
