"""Compares what a call leaves behind on the two sides."""

from collections import deque
from collections.abc import Iterator
from typing import Any

from grammar.types import BOXES, STRING, ClassType, Primitive, Type
from validator.execution.machine import Machine
from validator.execution.runtime import NULL, Array, Instance, String, type_of
from validator.witness.calling import RESULT, Outcome
from validator.witness.wording import literal

_LONGEST_PATH = 100


def other_effect(machines: tuple[Machine, Machine], wanted: Outcome, found: Outcome) -> str | None:
    """Walks both heaps in step. Two objects match if the same paths lead to them."""
    queue = deque((name, of, a, found.roots[name][0]) for name, (a, of) in wanted.roots.items())
    seen: tuple[dict[int, str], dict[int, str]] = ({}, {})
    while queue:
        path, of, first, second = queue.popleft()
        if _key(first, of, seen[0]) != _key(second, of, seen[1]):
            verb = "returns" if path == RESULT else f"leaves `{_shortened(path)}` as"
            texts = described(first, of, seen[0]), described(second, of, seen[1])
            return "{} {} in the source, and {} here".format(verb, *texts)
        if id(first) in seen[0] or not isinstance(first, Array | Instance):
            continue
        seen[0][id(first)] = seen[1][id(second)] = path = _shortened(path)
        if isinstance(first, Array):
            element = first.java_type.element
            cells = enumerate(zip(first.cells, second.cells, strict=True))
            if type(element) is not Primitive or bytes(first.cells) != bytes(second.cells):
                queue += ((f"{path}[{index}]", element, a, b) for index, (a, b) in cells)
        else:
            others = {key: value for key, _, value in _fields(machines[1], second)}
            for key, held, value in _fields(machines[0], first):
                queue.append((f"{path}.{key[1]}", held, value, others[key]))
    return None


def _fields(machine: Machine, item: Instance) -> Iterator[tuple[tuple[str, str], Type, object]]:
    assert type(item.java_type) is ClassType
    for owner in item.java_type.lineage():
        for name, field in owner.fields.items():
            if not field.is_static:
                yield (
                    (owner.name, name),
                    field.type,
                    getattr(item, machine.code.names.of_field(field)),
                )


def _shortened(path: str) -> str:
    return path if len(path) <= _LONGEST_PATH else "..." + path[-_LONGEST_PATH:]


def _key(value: Any, of: Type, seen: dict[int, str]) -> object:
    """`repr` tells -0.0 from 0.0, and takes one NaN for another."""
    if type(of) is Primitive:
        return repr(value)
    return value.text if isinstance(value, String) else [described(value, of, seen)]


def described(value: Any, of: Type, seen: dict[int, str]) -> str:
    if type(of) is Primitive:
        return literal(value, of)
    if value is NULL:
        return "null"
    if id(value) in seen:
        return f"the same as `{seen[id(value)]}`"
    if isinstance(value, String):
        return literal(value.text, STRING)
    if isinstance(value, Array):
        return f"an array `{value.java_type}` of length {len(value.cells)}"
    if isinstance(value, Instance):
        return f"an object of class `{value.java_type}`"
    return literal(value, BOXES[type_of(value)])
