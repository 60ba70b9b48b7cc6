"""Text to syntax tree.

The generated parser decides; `_Parser` replaces the runtime's bookkeeping around those decisions
with a stack of finished nodes, which is several times faster than converting ANTLR's own tree.
"""

from operator import is_
from typing import Any, NoReturn

from antlr4 import PredictionMode, Token

from grammar import tree
from grammar.builder import Builder
from grammar.diagnostics import FriendTJError, Source
from grammar.generated.FriendTJParser import FriendTJParser
from grammar.limits import (
    MAX_BYTES,
    MAX_NESTING,
    MAX_TARGET_BYTES,
    MAX_TARGET_NESTING,
    deep_recursion,
    too_large,
)
from grammar.queries import MARK, add_queries
from grammar.tokens import LITERAL_KINDS, tokenise

_BOM = "\ufeff"
_MAX_RULES = 5 * MAX_TARGET_NESTING  # no level of nesting takes more than four rules
_TOO_DEEP = f"nesting more than {MAX_NESTING} deep is past the limit (each `else if` counts)"


def parse(text: str, name: str = "<input>", *, target: bool = False) -> tree.Program:
    """Parses a source or a target, or raises `FriendTJError`. `target` allows a larger text."""
    limit = MAX_TARGET_BYTES if target else MAX_BYTES
    if len(text) > limit:
        raise too_large(name, limit)
    source = Source(text.removeprefix(_BOM), name)
    parser = _Parser(source)
    with deep_recursion():
        parser.run()
    program: tree.Program = parser.nodes[0]
    if parser.deepest > MAX_NESTING:
        _limit_nesting(program)
    if MARK in text:
        add_queries(program)
    if text.startswith(_BOM):
        parser.leaves[0].prefix = _BOM + parser.leaves[0].prefix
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
    if isinstance(child, tree.Block):
        return isinstance(parent, tree.Block)
    if isinstance(child, tree.Call | tree.ArrayAccess):
        # A link of a chain, as in o.f().g(), is not inside the next one.
        return child is not parent.children[0]
    return isinstance(child, tree.If | tree.Loop | tree.Parenthesised | tree.Unary | tree.Cast)


class _Tokens:
    """As much of ANTLR's token stream as parsing and prediction use."""

    def __init__(self, kinds: list[int]) -> None:
        self.kinds = kinds
        self.index = 0

    def LA(self, ahead: int) -> int:
        return self.kinds[self.index]  # the runtime looks further ahead by consume and seek

    def consume(self) -> None:
        self.index += 1

    def seek(self, index: int) -> None:
        self.index = index

    def _unused(self, *arguments: int) -> None:
        pass

    mark = release = LT = get = _unused


class _Parser(FriendTJParser):
    """The generated parser, which is also its own error strategy: stop at the first error."""

    state = -1  # a plain attribute, in place of the runtime's property
    # Hooks that we have no use for, as the cheapest calls that take their arguments.
    sync = reportMatch = staticmethod(id)
    enterOuterAlt = staticmethod(is_)

    def __init__(self, source: Source) -> None:
        self.source = source
        self.kinds, self.leaves = tokenise(source)
        super().__init__(_Tokens(self.kinds))
        self._interp.predictionMode = PredictionMode.SLL
        self._errHandler = self
        self.nodes: list[Any] = []
        # Each with the size of `nodes` at its start, and the state that invoked it.
        self.open_rules: list[tuple[int, int, int]] = []
        self.deepest = 0
        builder = Builder(source)
        self.builders = [getattr(builder, rule) for rule in self.ruleNames]

    def run(self) -> None:
        try:
            self.program()  # type: ignore[no-untyped-call]
        except Exception as error:
            # Rules that were left half done fail in their turn, which would hide a Ctrl-C.
            cause: BaseException | None = error
            while cause and not isinstance(cause, KeyboardInterrupt | MemoryError):
                cause = cause.__context__
            raise cause or error from None

    def enterRule(self, context: object, state: int, rule: int) -> None:
        rules = self.open_rules
        rules.append((rule, len(self.nodes), self.state))
        if len(rules) > self.deepest:
            self.deepest = len(rules)
            if self.deepest > _MAX_RULES:
                self._fail(self.source.error(self.leaves[self._input.index].start, _TOO_DEEP))

    def exitRule(self) -> None:
        rule, start, _ = self.open_rules.pop()
        nodes = self.nodes
        try:
            nodes[start:] = (self.builders[rule](nodes[start:]),)
        except FriendTJError as error:
            from grammar.syntax_errors import foreign_token

            # In `x++;` the rule ends after `x`, which is no statement, but `++` is the cause.
            index = self._input.index
            self._fail(foreign_token(self.source, self.kinds[index], self.leaves[index]) or error)

    def match(self, kind: int) -> None:
        tokens = self._input
        index = tokens.index
        if self.kinds[index] != kind:
            self.reportError()
        self.nodes.append(self.leaves[index])
        tokens.index = index + 1

    def consume(self) -> None:
        tokens = self._input
        self.nodes.append(self.leaves[tokens.index])
        tokens.index += 1

    def reportError(self, *arguments: object) -> NoReturn:
        from grammar.syntax_errors import syntax_error

        rule = self.ruleNames[self.open_rules[-1][0]]
        index = self._input.index
        self._fail(
            syntax_error(self.source, self.kinds, self.leaves, index, rule, self._expected())
        )

    recoverInline = reportError

    def _expected(self) -> set[str]:
        """The tokens that could stand here."""
        kinds = following = set(self.atn.nextTokens(self.atn.states[self.state]))
        for _, _, invoker in reversed(self.open_rules[1:]):
            if Token.EPSILON not in following:
                break
            following = set(
                self.atn.nextTokens(self.atn.states[invoker].transitions[0].followState)
            )
            kinds = kinds | following
        return {text for text, kind in (LITERAL_KINDS | {"ID": self.ID}).items() if kind in kinds}

    def _fail(self, error: FriendTJError) -> NoReturn:
        # Each open rule calls exitRule on the way out, with too few nodes to build from.
        self.builders = [len] * len(self.builders)
        raise error from None
