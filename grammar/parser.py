"""Text to syntax tree. The generated parser decides, and the builders make the nodes."""

from collections.abc import Iterator
from itertools import chain

from grammar import tree
from grammar.building.members import Builder
from grammar.diagnostics import FriendTJError, Source
from grammar.driver import StuckError, TooDeepError
from grammar.generated.FriendTJParser import FriendTJParser
from grammar.limits import (
    MAX_BYTES,
    MAX_NESTING,
    MAX_TARGET_BYTES,
    MAX_TARGET_NESTING,
    MAX_TARGET_TOKENS,
    MAX_TOKENS,
    deep_recursion,
    too_large,
)
from grammar.queries import MARK, add_queries
from grammar.tokens import LITERAL_KINDS, Token, batches

_BOM = "\ufeff"
_TOO_DEEP = f"nesting more than {MAX_NESTING} deep is past the limit (each `else if` counts)"
_NESTING = (
    *(tree.If, tree.While, tree.Do, tree.For),
    *(tree.Parenthesised, tree.Unary, tree.Cast, tree.Conditional),
    *(tree.NewObject, tree.NewArray, tree.ArrayLiteral),
)


def parse(text: str, name: str = "<input>", *, target: bool = False) -> tree.Program:
    """Parses a source or a target, or raises `FriendTJError`. `target` allows a larger text."""
    limit = MAX_TARGET_BYTES if target else MAX_BYTES
    if len(text) > limit:
        raise too_large(name, limit)
    most_tokens = MAX_TARGET_TOKENS if target else MAX_TOKENS
    program = _parse(Source(text.removeprefix(_BOM), name), most_tokens)
    if MARK in text:
        add_queries(program)
    if text.startswith(_BOM):
        first = program.get_first_leaf()
        first.prefix = _BOM + first.prefix
    return program


def _parse(source: Source, most_tokens: int) -> tree.Program:
    builder = Builder(source)
    parser = FriendTJParser(chain.from_iterable(_tokens(source, most_tokens)), builder)
    try:
        with deep_recursion():
            program: tree.Program = parser.program(0)  # type: ignore[no-untyped-call]
    except TooDeepError:
        raise source.error(parser.leaf.start, _TOO_DEEP) from None
    except (StuckError, FriendTJError) as stop:
        from grammar.refusing.syntax_errors import explain_stop

        raise explain_stop(parser, source, stop) from None
    if parser.deepest + builder.longest_chain > MAX_NESTING:
        _limit_nesting(program)
    return program


def _tokens(source: Source, most: int) -> Iterator[Iterator[Token]]:
    """They are made as they are needed, so that refusing a large file takes little memory."""
    ends = {LITERAL_KINDS[";"], LITERAL_KINDS["}"]}
    run = 0
    for kinds, leaves in batches(source):
        run = run + len(kinds) if ends.isdisjoint(kinds) else 0
        if run > most:
            message = f"more than {most:,} tokens in one statement is past the limit"
            raise source.error(leaves[0].start, message)
        yield zip(kinds, leaves, strict=True)


def _limit_nesting(program: tree.Program) -> None:
    limit = MAX_TARGET_NESTING if program.is_target else MAX_NESTING
    stack: list[tuple[tree.Node, int]] = [(program, 0)]
    while stack:
        node, depth = stack.pop()
        if depth > limit:
            raise program.source.error(node.start, _TOO_DEEP)
        for child in node.children:
            if isinstance(child, tree.Node):
                stack.append((child, depth + _nests(node, child)))


def _nests(parent: tree.Node, child: tree.Node) -> bool:
    if isinstance(child, tree.Block | tree.Assignment):
        return type(parent) is type(child)
    if isinstance(child, tree.Call | tree.ArrayAccess):
        # A link of a chain, as in o.f().g(), is not inside the next one.
        return child is not parent.children[0]
    return isinstance(child, _NESTING)
