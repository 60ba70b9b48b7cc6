"""Which methods a call can enter, and how many slots the last of them leaves."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from grammar.symbols import Classes, MethodSymbol, is_subtype
from validator.memory import alloca_size
from validator.proof.code import Call, Code, Sort
from validator.proof.throwing import classes_of, sorts_of


class Callee(NamedTuple):
    method: MethodSymbol
    with_overrides: bool


class Room(NamedTuple):
    """Of the methods that a call can enter last, the one with the smallest `alloca`."""

    size: int
    method: MethodSymbol


class Callees:
    def __init__(self) -> None:
        self.known: dict[tuple[MethodSymbol, frozenset[Sort]], list[Callee]] = {}

    def of(self, call: Call, code: Code) -> list[Callee]:
        """Only the overrides count that the receiver can have."""
        if not call.is_virtual or not call.method.overrides:
            return [Callee(call.method, False)]
        classes = classes_of(code)
        key = call.method, sorts_of(call.operands[0], classes)
        if key not in self.known:
            sorts = sorted(key[1])
            self.known[key] = [c for sort in sorts for c in _dispatch(call.method, sort, classes)]
        return self.known[key]

    def rooms(self, last: Mapping[MethodSymbol, Iterable[Callee | None]]) -> dict[Callee, Room]:
        """`last` has what each method may call last, with None if that may be nothing."""
        leads_to: dict[Callee | None, list[Callee]] = {}
        for method, callees in last.items():
            for callee in callees:
                leads_to.setdefault(callee, []).append(Callee(method, False))
            below = [Callee(override, True) for override in method.overrides]
            for callee in (Callee(method, False), *below):
                leads_to.setdefault(callee, []).append(Callee(method, True))
        ends = [Room(alloca_size(end.method.node), end.method) for end in leads_to.get(None, ())]
        rooms: dict[Callee, Room] = {}
        for room in sorted(ends, key=lambda room: room.size):
            reached = [Callee(room.method, False)]
            for callee in reached:
                if callee not in rooms:
                    rooms[callee] = room
                    reached += leads_to.get(callee, ())
        return rooms


def _dispatch(method: MethodSymbol, sort: Sort, classes: Classes) -> list[Callee]:
    if sort.type not in classes or not is_subtype(classes, sort.type, method.owner.name):
        return [Callee(method, True)]
    overloads = classes[sort.type].overloads(method.name)
    own = next(other for other in overloads if other.parameters == method.parameters)
    if sort.is_exact or own.owner.name == sort.type:
        return [Callee(own, not sort.is_exact)]
    below = (other for other in own.overrides if is_subtype(classes, other.owner.name, sort.type))
    return [Callee(own, False), *(Callee(other, True) for other in below)]
