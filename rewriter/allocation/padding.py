"""Which methods a call can enter last, and what that asks of their `alloca` sizes."""

from collections.abc import Iterable, Mapping

from grammar.symbols import MethodSymbol
from rewriter.allocation.analysis import UNLIMITED, Placement
from rewriter.allocation.trace import RENUMBERED

Sizes = dict[MethodSymbol, int]
_Edges = Mapping[MethodSymbol, list[MethodSymbol]]


class Padding:
    """A call of m may end in m itself, in an override of m, or in a call that m makes last."""

    def __init__(self, placements: list[Placement]) -> None:
        last = {p.analysis.method.symbol: p.analysis.calls.last for p in placements}
        self.ends_in_itself = {method for method in last if None in last[method]}
        self.onward = {m: [*m.overrides, *filter(None, last[m])] for m in last}
        self.backward: dict[MethodSymbol, list[MethodSymbol]] = {method: [] for method in last}
        for method, others in self.onward.items():
            for other in others:
                self.backward[other].append(method)

    def room(self, sizes: Sizes) -> Sizes:
        """How many slots are sure to be there after a call of each method."""
        ends = [(method, sizes[method]) for method in self.ends_in_itself]
        return _spread(sorted(ends, key=lambda end: end[1]), self.backward)

    def sizes(self, placements: list[Placement]) -> Sizes:
        """Each method's own slots, or what its callers use after it if that is more."""
        needs = [
            (callee, placement.colours[name] - placement.k + 1)
            for placement in placements
            if placement.slots
            for name, callees in placement.analysis.calls.used_after.items()
            for callee in callees
        ]
        needed = _spread(sorted(needs, key=lambda need: -need[1]), self.onward)
        sizes = {placement.analysis.method.symbol: placement.slots for placement in placements}
        for method in self.ends_in_itself:
            sizes[method] = max(sizes[method], needed.get(method, 0))
        return sizes


def _spread(starts: Iterable[tuple[MethodSymbol, int]], edges: _Edges) -> Sizes:
    """Gives each method the number of the first start that reaches it."""
    numbers: Sizes = {}
    for start, number in starts:
        stack = [start]
        while stack:
            method = stack.pop()
            if method not in numbers:
                numbers[method] = number
                stack += edges[method]
    return numbers


def with_slots_renumbered(placement: Placement, room: Sizes) -> Placement:
    """Gives the lowest numbers to the slots that are used where there is the least room."""
    if placement.slots < 2:
        return placement
    k, colours = placement.k, placement.colours
    tightest = dict.fromkeys(range(k, k + placement.slots), UNLIMITED)
    for name, limit in placement.analysis.slot_limits(room).items():
        if colours[name] >= k:
            tightest[colours[name]] = min(tightest[colours[name]], limit)
    numbers = {old: new for new, old in enumerate(sorted(tightest, key=tightest.__getitem__), k)}
    return placement.recoloured(RENUMBERED, {n: numbers.get(c, c) for n, c in colours.items()})
