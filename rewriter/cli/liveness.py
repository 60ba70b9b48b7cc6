"""Prints the locals and parameters that are live on entry to each statement.

example:
  friendtj liveness testcase/TC02.java
  friendtj liveness testcase/Collatz.java --format table
  friendtj liveness testcase/Queries.java --queries
"""

from argparse import ArgumentParser, Namespace

from rewriter.cli import console, selection
from rewriter.readers.reading import lowered
from rewriter.views import liveness_views as views
from rewriter.views.liveness_table import as_table


def configure(parser: ArgumentParser) -> None:
    selection.add_arguments(parser, "text", "table", "annotated", "json")
    help = "only the sets at /* PRINTLIVEVARIABLES */"
    parser.add_argument("--queries", action="store_true", help=help)


def main(arguments: Namespace) -> int:
    program = selection.program(arguments)
    functions = selection.chosen(lowered(program), arguments)
    if arguments.format == "json":
        console.show_json(views.as_json(program, functions, arguments.queries))
    elif arguments.format == "table":
        console.write(as_table(functions, arguments.queries))
    elif arguments.format == "annotated":
        console.write(views.annotated(program, functions, arguments.queries))
    else:
        console.write(views.as_text(functions, arguments.queries))
    return 0
