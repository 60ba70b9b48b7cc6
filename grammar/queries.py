"""Makes statements of the `/* PRINTLIVEVARIABLES */` comments that stand where one could.

The parser takes them for the comments that they are to Java, so that in
`if (c) /* PRINTLIVEVARIABLES */ x = 1;` the assignment stays the body.
"""

import re

from grammar import tree
from grammar.tokens import COMMENT

MARK = "PRINTLIVEVARIABLES"


def add_queries(program: tree.Program) -> None:
    for method in program.methods:
        for node in list(tree.statements_in([method.body])):
            if type(node) is tree.Block:
                brace, *rest = node.children
                node.adopt([brace, *(n for child in rest for n in (*_queries(child), child))])
                node.statements = node.children[1:-1]
            elif isinstance(node, tree.If | tree.Loop):
                for field in ("then", "otherwise", "body"):
                    body = getattr(node, field, None)
                    if body and (queries := _queries(body)):
                        block = tree.Block([*queries, body], braced=False)
                        node.adopt([block if child is body else child for child in node.children])
                        setattr(node, field, block)


def _queries(node: tree.Node | tree.Leaf) -> list[tree.Query]:
    """Cuts the queries out of the comments before `node`."""
    leaf = node.get_first_leaf()
    prefix, start = leaf.prefix, leaf.start - len(leaf.prefix)
    queries, taken = [], 0
    for comment in re.finditer(COMMENT, prefix):
        if comment[0].startswith("/*") and comment[0][2:-2].strip() == MARK:
            before = prefix[taken : comment.start()]
            queries.append(tree.Query([tree.Leaf(comment[0], before, start + comment.start())]))
            taken = comment.end()
    leaf.prefix = prefix[taken:]
    return queries
