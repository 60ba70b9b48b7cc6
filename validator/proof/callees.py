"""Which methods a call can enter, and how many slots the last of them leaves."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from grammar.dispatch import implementation
from grammar.symbols import MethodSymbol
from grammar.types import NULL, ClassType, is_subtype
from validator.memory import alloca_size
from validator.proof.code import Call, Code, Sort, Unit
from validator.proof.hidden import initialisers
from validator.proof.throwing import sorts_of


class Callee(NamedTuple):
    method: MethodSymbol
    with_overrides: bool = False


class Room(NamedTuple):
    """Of the methods that a call can enter last, the one with the smallest `alloca`."""

    size: int
    method: MethodSymbol


class Callees:
    """In a list of callees, None says that the call may enter no method of the program."""

    def __init__(self, codes: Mapping[Unit, Code]) -> None:
        self.codes = codes
        self.known: dict[object, list[Callee | None]] = {}

    def of(self, call: Call) -> list[Callee | None]:
        """Only the overrides count that the receiver can have."""
        method = call.method
        if method.node is None and not method.is_constructor:
            is_object = any(type(sort.type) is ClassType for sort in sorts_of(call.operands[0]))
            return [None, *map(Callee, call.hidden_callees if is_object else ())]
        if method.node is None:
            if method not in self.known:
                self.known[method] = self._of_unwritten(method)
            return self.known[method]
        if not call.is_virtual or not method.overrides:
            return [Callee(method)]
        key = method, sorts_of(call.operands[0])
        if key not in self.known:
            sorts = sorted(key[1], key=lambda sort: (sort.type.name, sort.is_exact))
            self.known[key] = [callee for sort in sorts for callee in _dispatch(method, sort)]
        return self.known[key]

    def _of_unwritten(self, constructor: MethodSymbol) -> list[Callee | None]:
        """One that Java supplies has no `alloca`. It calls its superclass's, then initialisers."""
        first = constructor
        while first.node is None and first.chained:
            first = first.chained
        found: list[Callee | None] = [] if first.node else [None]
        work, seen = [constructor], {constructor}
        for method in work:
            if method.node:
                found.append(Callee(method))
                continue
            codes = [self.codes[field] for field in initialisers(method.owner, static=False)]
            calls = [op for code in codes for op in code.ops() if type(op) is Call]
            for call in calls:
                if not call.method.is_constructor:
                    found += filter(None, self.of(call))
            for other in (method.chained, *(call.method for call in calls)):
                if other and other.is_constructor and other not in seen:
                    seen.add(other)
                    work.append(other)
        return found


def rooms(last: Mapping[MethodSymbol, Iterable[Callee | None]]) -> dict[Callee, Room]:
    """`last` has what each method may call last, with None if that may be nothing."""
    leads_to: dict[Callee | None, list[Callee]] = {}
    for method, callees in last.items():
        for callee in callees:
            leads_to.setdefault(callee, []).append(Callee(method))
        for callee in (Callee(method), *[Callee(below, True) for below in method.overrides]):
            leads_to.setdefault(callee, []).append(Callee(method, True))
    ends = [end.method for end in leads_to.get(None, ())]
    found: dict[Callee, Room] = {}
    sizes = [Room(alloca_size(method.node), method) for method in ends if method.node]
    for room in sorted(sizes, key=lambda room: room.size):
        reached = [Callee(room.method)]
        for callee in reached:
            if callee not in found:
                found[callee] = room
                reached += leads_to.get(callee, ())
    return found


def _dispatch(method: MethodSymbol, sort: Sort) -> list[Callee]:
    if sort.type is NULL:
        return []
    if type(sort.type) is not ClassType or not is_subtype(sort.type, method.owner):
        return [Callee(method, True)]
    own = implementation(method, sort.type)
    if sort.is_exact or own.owner is sort.type:
        return [Callee(own, not sort.is_exact)]
    below = (other for other in own.overrides if is_subtype(other.owner, sort.type))
    return [Callee(own), *(Callee(other, True) for other in below)]
