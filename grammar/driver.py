"""What the generated parser stands on: one token of lookahead, and a stack of finished nodes."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple, NoReturn

from grammar.limits import MAX_TARGET_NESTING
from grammar.tree import Leaf

_MAX_RULES = 5 * MAX_TARGET_NESTING  # no level of nesting takes more than four rules


class OpenRule(NamedTuple):
    number: int
    start: int  # of its children, in `nodes`
    invoker: int  # the state of the automaton from which it was called


class StuckError(Exception):
    """No rule takes the next token."""


class TooDeepError(Exception):
    """More rules are open than any program within the limits needs."""


class Driver:
    """`builders` has, for each rule, the function that makes one node of all that it matched."""

    def __init__(
        self, tokens: Iterator[tuple[int, Leaf]], builders: list[Callable[[list[Any]], object]]
    ) -> None:
        self.tokens = tokens
        self.builders = builders
        self.kind, self.leaf = next(tokens)
        self.state = -1
        self.nodes: list[Any] = []
        self.open_rules: list[tuple[int, int, int]] = []  # as OpenRule, which is slower to make
        self.deepest = 0

    def enter_rule(self, number: int) -> None:
        rules = self.open_rules
        rules.append((number, len(self.nodes), self.state))
        if len(rules) > self.deepest:
            self.deepest = len(rules)
            if self.deepest > _MAX_RULES:
                raise TooDeepError

    def exit_rule(self) -> None:
        number, start, _ = self.open_rules.pop()
        nodes = self.nodes
        nodes[start:] = (self.builders[number](nodes[start:]),)

    def match(self, kind: int) -> None:
        if self.kind != kind:
            self.fail()
        self.nodes.append(self.leaf)
        self.kind, self.leaf = next(self.tokens)

    def consume(self) -> None:
        self.match(self.kind)

    def predict_else(self) -> int:
        """The one choice that the grammar leaves open: an `else` joins the nearest `if`."""
        return 1 if self.leaf.value == "else" else 2

    def fail(self) -> NoReturn:
        raise StuckError
