"""The passes that move ranges once an allocator has given each a place."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from rewriter.allocation import trace
from rewriter.explain.model import Node, Place, Range, Step, Walk, label
from rewriter.explain.printed import Printed
from rewriter.explain.steps.words import listed

_PASSES = {
    trace.CALLS: "A call would lose a value that waits in a slot, so colour again",
    trace.FEWER_SLOTS: "Fewer slots will do, so colour again",
    trace.UNMERGED: "Fewer slots will do if merged copies are parted again",
    trace.TRAFFIC: "Swap places to save loads, stores and copies",
    trace.RENUMBERED: "Renumber the slots, so that the methods called need less padding",
    trace.OPTIMAL: "The solver looks for the fewest slots, and then the fewest loads and stores",
    trace.GREEDY: "The graph is too large for Kempe's heuristic, so colour it greedily",
}


def steps(printed: Printed, so_far: Walk) -> Iterator[Step]:
    places = dict(so_far.end().holdings)
    for kind, group in groupby(printed.trace.steps, lambda step: step.kind):
        if kind in _PASSES:
            moves = {
                printed.ranges[step.variable]: printed.place(step.colour)
                for step in group
                if step.colour is not None
            }
            takes = [
                (live_range, places[live_range]) for live_range in moves if live_range in places
            ]
            text = f"{_PASSES[kind]}: move {_moves(moves, places)}."
            were_parted = _parted(so_far.nodes, places)
            places |= moves
            if parted := [
                node for node in _parted(so_far.nodes, places) if node not in were_parted
            ]:
                text += f" That parts {listed(parted, 4)} again."
            yield Step("recolour", text, takes=takes, puts=list(moves.items()))


def _moves(new: Mapping[Range, Place], old: Mapping[Range, Place]) -> str:
    """Those into or out of memory come first, since a long list is cut short."""

    def phrase(live_range: Range) -> str:
        origin = f"from {old[live_range].name} " if live_range in old else ""
        return f"`{live_range.name}` {origin}to {new[live_range].name}"

    order = sorted(new, key=lambda r: r in old and old[r].is_slot == new[r].is_slot)
    return listed(list(map(phrase, order)))


def _parted(nodes: Sequence[Node], places: Mapping[Range, Place]) -> list[str]:
    """The merged nodes whose ranges are not in one place."""
    return [f"`{label(node)}`" for node in nodes if len({*map(places.get, node)}) > 1]
