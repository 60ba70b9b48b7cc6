"""The step that follows any allocator and makes its output right on the chosen memory.

On the course's shared memory, each call replaces the slots with as many empty ones as the method
entered last asked for. So an output is portable when

1. no value waits in a slot across a call, and
2. each slot used after a call lies within the `alloca` of every method that the call can enter
   last. Padding those `alloca`s secures this.

A program that breaks the first rule is allocated for frames, and gets the guard.
"""

from bisect import bisect_left
from collections.abc import Callable
from typing import NamedTuple

from grammar import tree
from grammar.limits import MAX_K
from rewriter.allocation.analysis import Allocate, Analysis, Placement, Room
from rewriter.allocation.padding import Padding, Sizes, with_slots_renumbered

_PADDING_TRIED = (0, 1)  # how much of it a second try at a method may still cause


class Obstacle(NamedTuple):
    """Why no portable allocation was found."""

    call: tree.Expression
    variables: list[str]  # that outlive it
    enough: int | None  # the k with which the allocator finds one


class Plan(NamedTuple):
    """A placement for each method, and the size of its `alloca`."""

    placements: list[Placement]
    sizes: list[int]
    portable: bool
    obstacle: Obstacle | None = None  # if there is one, the output needs the guard

    @property
    def cost(self) -> tuple[bool, int]:
        return self.obstacle is not None, sum(self.sizes)


def plan(analyses: list[Analysis], allocate: Allocate, k: int, portable: bool) -> Plan:
    if not portable:
        return _on_frames([allocate(analysis, k, None) for analysis in analyses], None)
    placements = [allocate(analysis, k, {}) for analysis in analyses]
    if all(placement.fits({}) for placement in placements):
        return _with_least_padding(analyses, placements, allocate)
    obstacle = _obstacle(analyses, placements, allocate)
    for index, placement in enumerate(placements):
        if placement.slots and placement.analysis.calls.outliving:
            placements[index] = allocate(analyses[index], k, None)
    return _on_frames(placements, obstacle)


def improved(start: Plan, improve: Callable[[Placement, Room], Placement]) -> Plan:
    """Improves each placement within the room that `start` leaves, so no `alloca` grows."""
    if not start.portable:
        return _on_frames([improve(p, None) for p in start.placements], start.obstacle)
    padding = Padding(start.placements)
    room = padding.room(padding.sizes(start.placements))
    placements = [improve(placement, room) for placement in start.placements]
    return Plan(placements, list(Padding(placements).sizes(placements).values()), True)


def _on_frames(placements: list[Placement], obstacle: Obstacle | None) -> Plan:
    sizes = [placement.slots for placement in placements]
    for index, placement in enumerate(placements):
        if obstacle and placement.k == 0 and placement.analysis.method.is_main:
            sizes[index] = max(sizes[index], 1)  # for the guard
    return Plan(placements, sizes, False, obstacle)


def _with_least_padding(
    analyses: list[Analysis], placements: list[Placement], allocate: Allocate
) -> Plan:
    own = {placement.analysis.method.symbol: placement.slots for placement in placements}
    if not any(p.slots and p.analysis.calls.used_after for p in placements):
        return Plan(placements, list(own.values()), True)
    padding = Padding(placements)
    room = padding.room(own)
    placements = [with_slots_renumbered(placement, room) for placement in placements]
    sizes = padding.sizes(placements)
    if sizes != own:
        rooms = [{callee: n + extra for callee, n in room.items()} for extra in _PADDING_TRIED]
        retried = [
            _retry(*pair, allocate, rooms) for pair in zip(analyses, placements, strict=True)
        ]
        smaller = padding.sizes(retried)
        if sum(smaller.values()) < sum(sizes.values()):
            # A first try has less traffic, so it stays where others cause its padding anyway.
            room = padding.room(smaller)
            placements = [
                first if first.fits(room) and first.slots <= second.slots else second
                for first, second in zip(placements, retried, strict=True)
            ]
            sizes = padding.sizes(placements)
    return Plan(placements, list(sizes.values()), True)


def _retry(
    analysis: Analysis, first: Placement, allocate: Allocate, rooms: list[Sizes]
) -> Placement:
    for room in rooms:
        if first.fits(room):
            break
        second = allocate(analysis, first.k, room)
        if second.slots <= first.slots and second.fits(room):
            return second
    return first


def _obstacle(
    analyses: list[Analysis], placements: list[Placement], allocate: Allocate
) -> Obstacle:
    k = placements[0].k
    blocked = []
    for placement in placements:
        if not placement.fits({}):
            analysis = placement.analysis
            spilled = analysis.function.set_of(n for n, c in placement.colours.items() if c >= k)
            for line, call, outliving in analysis.calls.outliving:
                if outliving & spilled:
                    count = analysis.graph.values(line, outliving).bit_count()
                    blocked.append((count, call, outliving, analysis.function))
    values, call, outliving, function = max(blocked, key=lambda entry: entry[0])
    with_calls = [
        a for a, p in zip(analyses, placements, strict=True) if p.analysis.calls.outliving
    ]

    def suffices(count: int) -> bool:
        return all(allocate(analysis, count, {}).fits({}) for analysis in with_calls)

    variables = sorted({function.origin(name) for name in function.names_in(outliving)})
    assert call.node
    return Obstacle(call.node, variables, _smallest_k(max(values, k + 1), suffices))


def _smallest_k(lowest: int, suffices: Callable[[int], bool]) -> int | None:
    """In growing strides, since the answer is seldom far above `lowest`."""
    stride = 1
    while lowest <= MAX_K:
        highest = min(lowest + stride - 1, MAX_K)
        if suffices(highest):
            return lowest + bisect_left(range(lowest, highest), True, key=suffices)
        lowest, stride = highest + 1, 2 * stride
    return None
