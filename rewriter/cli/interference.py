"""Prints each method's interference graph, with each node's place and each edge's cause.

example:
  friendtj interference testcase/TC02.java --method foo
"""

from argparse import ArgumentParser, Namespace

from rewriter.batch.files import read_text, shown_name
from rewriter.cli import allocation, console, selection
from rewriter.views import interference_views as views
from rewriter.views.graphs import interference


def configure(parser: ArgumentParser) -> None:
    selection.add_arguments(parser, "text", "dot", "json")
    allocation.add_colouring(parser)


def main(arguments: Namespace) -> int:
    graphs = interference(
        read_text(arguments.file),
        k=arguments.k,
        memory=arguments.memory,
        allocator=arguments.allocator,
        name=shown_name(arguments.file),
    )
    graphs = selection.chosen(graphs, arguments)
    if arguments.format == "json":
        console.show_json(views.as_json(graphs))
    else:
        console.write(views.as_dot(graphs) if arguments.format == "dot" else views.as_text(graphs))
    return 0
