"""The control-flow graph and the interference graph, as networkx graphs."""

import networkx as nx

from grammar.header import find_header
from grammar.limits import MAX_K
from rewriter.allocation.allocators import DEFAULT
from rewriter.allocation.analysis import Placement
from rewriter.flow.blocks import Function
from rewriter.options import Options
from rewriter.pipeline import Rewriter, place_name
from rewriter.readers.reading import FRIENDTJ, functions, read_loosely


def cfg(text: str, *, language: str = FRIENDTJ, name: str = "<input>") -> "list[nx.DiGraph[int]]":
    """A graph for each function, with its `name`. A node has `instrs`, and an edge `condition`."""
    return [_cfg(function) for function in functions(text, language=language, name=name)]


def _cfg(function: Function) -> "nx.DiGraph[int]":
    graph: nx.DiGraph[int] = nx.DiGraph(name=function.name)
    graph.add_nodes_from((block.number, {"instrs": block.instrs}) for block in function.blocks)
    for block in function.blocks:
        for successor, condition in block.successors.items():
            graph.add_edge(block.number, successor, condition=condition)
    return graph


def interference(
    text: str,
    *,
    k: int | None = None,
    memory: str = "auto",
    allocator: str = DEFAULT,
    name: str = "<input>",
) -> "list[nx.Graph[str]]":
    """A graph for each method, with its `name`, whose nodes are live ranges such as `a` and `a#2`.

    A node has its `variable` and its `place`. An edge has a `statement` that causes it: that
    assigns the end named `assigned` while the other is live. With no k, registers are plenty.
    """
    program = read_loosely(text, name)
    options = Options(
        MAX_K if k is None and not find_header(program) else k, memory, allocator=allocator
    )
    return list(map(interference_of, Rewriter(program).plan(options.validated()).placements))


def interference_of(placement: Placement) -> "nx.Graph[str]":
    function, colours = placement.analysis.function, placement.colours
    graph: nx.Graph[str] = nx.Graph(name=function.name)
    for node in placement.graph.names:
        place = place_name(colours[node], placement.k)
        graph.add_node(node, variable=function.origin(node), place=place, colour=colours[node])
    for line, number, others in placement.graph.conflicts():
        dest, instr = function.names[number], function.code[line]
        statement = instr.node or (instr.anchor and instr.anchor.statement)
        for other in sorted(set(function.names_in(others)).difference(graph[dest])):
            graph.add_edge(dest, other, statement=statement, assigned=dest)
    return graph
