"""Merges a copy with its original where the two do not interfere."""

from rewriter.allocation.interference import Interference
from rewriter.allocation.kempe import Graph
from rewriter.allocation.live_ranges import DisjointSets
from rewriter.flow.bits import bits_of, members


def coalesce(graph: Interference) -> tuple[Graph, list[list[int]]]:
    """The merged graph, and the nodes that each of its nodes stands for."""
    sets = DisjointSets(len(graph.names))
    neighbours = list(graph.neighbours)
    groups = {node: [node] for node in range(len(neighbours))}
    for dest, origin, _ in sorted(graph.mergeable, key=lambda copy: -copy[2]):
        a, b = sorted((sets.find(dest), sets.find(origin)))
        if a != b and not neighbours[a] & bits_of(groups[b]):
            sets.union(a, b)
            neighbours[a] |= neighbours[b]
            groups[a] += groups.pop(b)
    if len(groups) == len(neighbours):
        return graph.neighbours, list(groups.values())
    number_of = {node: number for number, group in enumerate(groups.values()) for node in group}
    merged = [bits_of([number_of[n] for n in members(neighbours[first])]) for first in groups]
    return merged, list(groups.values())
