"""Looks for a colouring that keeps every node within its limit, where Kempe's order misses one.

The nodes that simplify removes before its first spill candidate always find a colour. The rest,
the core, are coloured by backtracking, the most constrained first (Brelaz's DSATUR).
"""

from collections.abc import Sequence
from operator import lt

from rewriter.allocation.kempe import UNCOLOURED, Graph, kempe, select
from rewriter.flow.bits import Bits, below, bits_of, lowest, members

_LARGEST_PART = 400
_SPARE_STEPS = 150  # beyond one a node; counted, not timed, so that every machine agrees


def colour_within(graph: Graph, limits: Sequence[int], wishes: Sequence[int]) -> list[int] | None:
    """A colouring with each colour below its node's limit; None if none was found."""
    # Removing a node of least degree is exact on chordal graphs, which most of ours are.
    attempt = kempe(graph, limits, lambda node, degree: -limits[node], wishes)
    if all(map(lt, attempt.colours, limits)):
        return attempt.colours
    first = attempt.stack.index(next(iter(attempt.candidates)))
    core = bits_of(attempt.stack[first:])
    colours = [UNCOLOURED] * len(graph)
    while core:
        connected = _connected_part(graph, core, lowest(core))
        core &= ~connected
        part = members(connected)
        if all(attempt.colours[node] < limits[node] for node in part):
            for node in part:
                colours[node] = attempt.colours[node]
        elif len(part) > _LARGEST_PART or not _backtrack(graph, limits, part, colours):
            return None
    select(graph, limits, attempt.stack[:first], colours, wishes)
    return colours


def _connected_part(graph: Graph, nodes: Bits, start: int) -> Bits:
    part, frontier = 1 << start, [start]
    while frontier:
        new = graph[frontier.pop()] & nodes & ~part
        part |= new
        frontier += members(new)
    return part


def _backtrack(graph: Graph, limits: Sequence[int], part: list[int], colours: list[int]) -> bool:
    inside = bits_of(part)
    neighbours = {node: members(graph[node] & inside) for node in part}
    free = {node: below(limits[node]) for node in part}  # the colours that each can still have
    bands = {0, *(limits[node] for node in part)}
    steps = len(part) + _SPARE_STEPS

    def extend(used: Bits) -> bool:
        """Colours the nodes of `free`. If it fails, for any reason, `free` is as it was."""
        nonlocal steps
        if not free:
            return True
        node = min(free, key=lambda n: (free[n].bit_count(), -len(neighbours[n]), n))
        choices = free.pop(node)
        for colour in range(choices.bit_length()):
            bit = 1 << colour
            # Unused colours between the same two limits are alike, so only the first is tried.
            if not choices & bit or not (colour in bands or used & (bit | bit >> 1)):
                continue
            if (steps := steps - 1) < 0:
                break
            barred = [other for other in neighbours[node] if free.get(other, 0) & bit]
            for other in barred:
                free[other] ^= bit
            colours[node] = colour
            if extend(used | bit):
                return True
            for other in barred:
                free[other] |= bit
        free[node] = choices
        return False

    return extend(0)
