"""Pairs a method's branches and loops with those of its target.

Braces do not count, a missing `else` is an empty one, and a `for` is its start and a `while`.
"""

from collections.abc import Iterator
from typing import NamedTuple

from grammar import tree
from grammar.symbols import Variable
from validator.memory import memory_statement, number_in

Place = Variable | int  # a local, a parameter or a register; or a slot
Control = tree.If | tree.While | tree.For


class Straight(NamedTuple):
    """Code without control flow. An `if` or a loop in it stands for its test alone."""

    source: list[tree.Statement]
    target: list[tree.Statement]


class Branch(NamedTuple):
    """`places` are those that the source, and those that the target, write inside it."""

    source: tree.If
    target: tree.If
    then: "list[Step]"
    otherwise: "list[Step]"
    places: tuple[set[Place], set[Place]]


class Repeat(NamedTuple):
    source: tree.While | tree.For
    target: tree.While | tree.For
    body: "list[Step]"
    places: tuple[set[Place], set[Place]]


Step = Straight | Branch | Repeat


class ShapeError(Exception):
    """A branch or a loop of one side has no partner. Either may be None."""

    def __init__(self, source: Control | None, target: Control | None) -> None:
        self.source = source
        self.target = target


def written_place(node: tree.Statement) -> Place | None:
    if type(node) is tree.Assignment or (type(node) is tree.Declaration and node.value):
        variable = node.name.variable
        return variable if variable and variable.number >= 0 else None
    store = memory_statement(node, "store")
    return number_in(store) if store else None


def written_value(node: tree.Statement) -> tree.Expression:
    """What a statement that has a `written_place` writes there."""
    value = tree.expressions_of(node)[0]
    return node.value.arguments[1] if type(node) is tree.CallStatement else value


def pair(source: list[tree.Statement | None], target: list[tree.Statement | None]) -> list[Step]:
    steps: list[Step] = []
    for (before_a, a), (before_b, b) in zip(_pieces(source), _pieces(target), strict=False):
        if type(a) is tree.If and type(b) is tree.If:
            steps.append(Straight([*before_a, a], [*before_b, b]))
            then, otherwise = pair([a.then], [b.then]), pair([a.otherwise], [b.otherwise])
            steps.append(Branch(a, b, then, otherwise, _places(then + otherwise)))
        elif isinstance(a, tree.While | tree.For) and isinstance(b, tree.While | tree.For):
            body = pair([a.body, a.update], [b.body, b.update])
            steps += (Straight(before_a, before_b), Repeat(a, b, body, _places(body)))
        elif a or b:
            raise ShapeError(a, b)
        elif before_a or before_b:
            steps.append(Straight(before_a, before_b))
    return steps


def _pieces(
    statements: list[tree.Statement | None],
) -> Iterator[tuple[list[tree.Statement], Control | None]]:
    """Each `if` or loop with the simple statements before it; last, those after them all."""
    simple: list[tree.Statement] = []
    for node in tree.unbraced(statements):
        if type(node) is tree.If or type(node) is tree.While or type(node) is tree.For:
            if type(node) is tree.For and node.initial:
                simple.append(node.initial)
            yield simple, node
            simple = []
        elif type(node) is not tree.Declaration or node.value:
            simple.append(node)
    yield simple, None


def _places(steps: list[Step]) -> tuple[set[Place], set[Place]]:
    places: tuple[set[Place], set[Place]] = (set(), set())
    for step in steps:
        for side in (0, 1):
            if type(step) is Straight:
                places[side].update([p for p in map(written_place, step[side]) if p is not None])
            elif type(step) is Branch or type(step) is Repeat:
                places[side].update(step.places[side])
    return places


def all_steps(steps: list[Step]) -> Iterator[Step]:
    stack = steps.copy()
    while stack:
        step = stack.pop()
        yield step
        if type(step) is Branch:
            stack += step.then + step.otherwise
        elif type(step) is Repeat:
            stack += step.body
