"""Merges a copy with its original where the two do not interfere."""

from rewriter.allocation.colouring import Graph
from rewriter.allocation.interference import Interference
from rewriter.allocation.live_ranges import DisjointSets


def coalesce(graph: Interference) -> tuple[Graph, list[list[int]]]:
    """The merged graph, and the nodes that each of its nodes stands for."""
    sets = DisjointSets(len(graph.names))
    neighbours = list(graph.neighbours)
    groups = {node: [node] for node in range(len(neighbours))}
    for dest, origin, _ in sorted(graph.mergeable, key=lambda copy: -copy[2]):
        a, b = sorted((sets.find(dest), sets.find(origin)))
        if a != b and neighbours[a].isdisjoint(groups[b]):
            sets.union(a, b)
            if len(groups[a]) == 1:
                neighbours[a] = neighbours[a].copy()
            neighbours[a] |= neighbours[b]
            groups[a] += groups.pop(b)
    if len(groups) == len(neighbours):
        return graph.neighbours, list(groups.values())
    merged = [0] * len(neighbours)
    for number, group in enumerate(groups.values()):
        for node in group:
            merged[node] = number
    return [{merged[n] for n in neighbours[first]} for first in groups], list(groups.values())
