"""Lists the syntax tree, with each node's fields and its line and column.

example:
  friendtj ast testcase/TC02.java
"""

from argparse import ArgumentParser, Namespace

from rewriter.cli import arguments as shared
from rewriter.cli import console, selection
from rewriter.views.tree_view import tree_lines


def configure(parser: ArgumentParser) -> None:
    shared.add_file(parser)


def main(arguments: Namespace) -> int:
    console.write("".join(tree_lines(selection.program(arguments))))
    return 0
