"""What the generated parser stands on: one token of lookahead, and a builder for each rule."""

from collections.abc import Iterator
from typing import Any, NamedTuple, NoReturn

from grammar.limits import MAX_TARGET_NESTING
from grammar.tree import Leaf

_MAX_RULES = 5 * MAX_TARGET_NESTING  # no level of nesting takes more than four rules


class OpenRule(NamedTuple):
    name: str
    state: int  # of ANTLR's automaton
    children: list[Any]


class StuckError(Exception):
    """No rule takes the next token."""

    def open_rules(self) -> list[OpenRule]:
        """From the outermost. Each rule is a call, so the traceback has them."""
        from traceback import walk_tb

        return [
            OpenRule(frame.f_code.co_name, frame.f_locals["state"], frame.f_locals["children"])
            for frame, _ in walk_tb(self.__traceback__)
            if "state" in frame.f_locals
        ]


class TooDeepError(Exception):
    """More rules are open than any program within the limits needs."""


class Driver:
    def __init__(self, tokens: Iterator[tuple[int, Leaf]], builder: object) -> None:
        self.tokens = tokens
        self.builder = builder
        self.kind, self.leaf = next(tokens)
        self.deepest = 0

    def go_deeper(self) -> None:
        self.deepest += 1
        if self.deepest > _MAX_RULES:
            raise TooDeepError

    def predict_else(self) -> int:
        """The one choice that the grammar leaves open: an `else` joins the nearest `if`."""
        return 1 if self.leaf.value == "else" else 2

    def fail(self) -> NoReturn:
        raise StuckError
