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
    MAX_CHAIN,
    MAX_NESTING,
    MAX_TARGET_BYTES,
    MAX_TARGET_NESTING,
    TOO_LONG,
    deep_recursion,
    too_large,
)
from grammar.queries import MARK, add_queries
from grammar.tokens import Token, batches

_BOM = "\ufeff"
_TOO_DEEP = f"nesting more than {MAX_NESTING} deep is past the limit (each `else if` counts)"
_CHAINS = (FriendTJParser.RULE_expression, FriendTJParser.RULE_operand, FriendTJParser.RULE_simple)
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
    program = _Parser(Source(text.removeprefix(_BOM), name)).run()
    if MARK in text:
        add_queries(program)
    if text.startswith(_BOM):
        first = program.get_first_leaf()
        first.prefix = _BOM + first.prefix
    return program


class _Parser(FriendTJParser):
    def __init__(self, source: Source) -> None:
        self.source = source
        self.builder = Builder(source)
        builders = [getattr(self.builder, rule) for rule in self.ruleNames]
        super().__init__(chain.from_iterable(self._batches()), builders)

    def _batches(self) -> Iterator[list[Token]]:
        """Tokens are made as they are needed, so refusing a large file takes little memory."""
        for batch in batches(self.source):
            yield batch
            ends = [start for _, start, _ in self.open_rules[1:]] + [len(self.nodes)]
            for (rule, start, _), end in zip(self.open_rules, ends, strict=True):
                if rule in _CHAINS and end - start > 5 * MAX_CHAIN:
                    raise self.source.error(self.leaf.start, TOO_LONG)

    def run(self) -> tree.Program:
        try:
            with deep_recursion():
                self.program()  # type: ignore[no-untyped-call]
        except TooDeepError:
            raise self.source.error(self.leaf.start, _TOO_DEEP) from None
        except (StuckError, FriendTJError) as stop:
            from grammar.refusing.syntax_errors import explain_stop

            raise explain_stop(self, self.source, stop) from None
        finally:
            del self.tokens  # it refers to the parser, which would wait for the garbage collector
        program: tree.Program = self.nodes[0]
        if self.deepest + self.builder.longest_chain > MAX_NESTING:
            _limit_nesting(program)
        return program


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
