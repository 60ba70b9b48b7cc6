"""The formats of `friendtj interference`."""

from typing import TYPE_CHECKING

from grammar import tree
from grammar.diagnostics import plural, shorten
from rewriter.views import dot

if TYPE_CHECKING:
    import networkx as nx

    Graphs = list[nx.Graph[str]]

# Tints of Okabe and Ito's colours, which people without colour vision can tell apart.
_COLOURS = ("#9ad2f2", "#f0c566", "#66c5ab", "#f6ef8e", "#e0afca", "#e69e66", "#66aad1")


def _edges(graph: "nx.Graph[str]") -> list[tuple[str, str, tree.Statement]]:
    return [(a, b, data["statement"]) for a, b, data in graph.edges(data=True)]


def as_text(graphs: "Graphs") -> str:
    lines = []
    for graph in graphs:
        sizes = f"{plural(len(graph), 'node')}, {plural(graph.number_of_edges(), 'edge')}"
        lines.append(f"{graph.name}: {sizes}")
        for node, data in graph.nodes(data=True):
            lines.append(f"  {node} ({data['place']}): {', '.join(sorted(graph[node])) or 'none'}")
        for a, b, statement in _edges(graph):
            lines.append(f"  {a} -- {b}: line {statement.line}, {shorten(tree.text_of(statement))}")
    return "\n".join(lines) + "\n"


def as_dot(graphs: "Graphs") -> str:
    def statements(number: int, graph: "nx.Graph[str]") -> list[str]:
        ids = {node: f"f{number}n{index}" for index, node in enumerate(graph)}
        result = []
        for node, data in graph.nodes(data=True):
            style = f'fillcolor="{_COLOURS[data["colour"] % len(_COLOURS)]}"'
            if data["place"].startswith("slot"):
                style = 'fillcolor="#e4e4e4", shape=box'
            result.append(f"{ids[node]} [label={dot.quote(node + ': ' + data['place'])}, {style}]")
        for a, b, statement in _edges(graph):
            result.append(f'{ids[a]} -- {ids[b]} [tooltip="line {statement.line}"]')
        return result

    clusters = ((graph.name, statements(number, graph)) for number, graph in enumerate(graphs))
    return dot.document("graph", "style=filled", clusters) + "\n"


def as_json(graphs: "Graphs") -> object:
    def entry(graph: "nx.Graph[str]") -> dict[str, object]:
        return {
            "name": graph.name,
            "nodes": [
                {"id": node, "variable": data["variable"], "place": data["place"]}
                for node, data in graph.nodes(data=True)
            ],
            "edges": [
                {"source": a, "target": b, "line": cause.line, "statement": tree.text_of(cause)}
                for a, b, cause in _edges(graph)
            ],
        }

    return {"functions": list(map(entry, graphs))}
