"""Lowers a colouring's memory traffic, and drops more copies, without adding a colour.

A Kempe chain is a connected set of nodes in two colours. Swapping the two colours along a chain
leaves the colouring valid. We swap wherever that moves the busier nodes into a register, or gives
a copy the colour of its original.
"""

from collections.abc import Sequence

from rewriter.allocation.interference import Interference
from rewriter.allocation.kempe import holders_of
from rewriter.flow.bits import members

_LONGEST_CHAIN = 40
_SWEEPS = 4
_REGISTERS_TRIED = 16
_ACCESS = 1 << 20  # one load or store outweighs any number of copies between registers


def recoloured(
    graph: Interference, k: int, limits: Sequence[int], start: Sequence[int]
) -> list[int]:
    colours = list(start)
    neighbours, accesses = graph.neighbours, graph.accesses
    partners: dict[int, list[tuple[int, int]]] = {}
    for a, b, runs in graph.copies:
        partners.setdefault(a, []).append((b, runs))
        partners.setdefault(b, []).append((a, runs))
    holders = holders_of(colours)

    def copy_cost(a: int, b: int) -> int:
        return 0 if a == b else 1 + _ACCESS * ((a >= k) + (b >= k))

    def swap_if_better(first: int, wanted: int) -> bool:
        own = colours[first]
        chain, frontier = {first: wanted}, [first]
        gain, outside = 0, ~(1 << first)
        while frontier:
            node = frontier.pop()
            new = chain[node]
            if new >= limits[node] or len(chain) > _LONGEST_CHAIN:
                return False
            old = own + wanted - new
            gain += accesses[node] * ((old >= k) - (new >= k))
            if joining := neighbours[node] & holders[new] & outside:
                outside ^= joining
                for other in members(joining):
                    chain[other] = old
                    frontier.append(other)
        gain *= _ACCESS
        for node in chain.keys() & partners.keys():
            for other, runs in partners[node]:
                if other not in chain or other < node:
                    after = copy_cost(chain[node], chain.get(other, colours[other]))
                    gain += runs * (copy_cost(colours[node], colours[other]) - after)
        if gain <= 0:
            return False
        for node, new in chain.items():
            holders[colours[node]] ^= 1 << node
            holders[new] |= 1 << node
            colours[node] = new
        return True

    for _ in range(_SWEEPS):
        changed = False
        spilled = [node for node, colour in enumerate(colours) if colour >= k]
        for node in sorted(spilled, key=lambda node: -accesses[node]):
            for register in range(min(k, _REGISTERS_TRIED)):
                if colours[node] >= k and swap_if_better(node, register):
                    changed = True
        for a, b, _ in graph.copies:
            if colours[a] != colours[b]:
                changed |= swap_if_better(a, colours[b]) or swap_if_better(b, colours[a])
        if not changed:
            break
    return colours
