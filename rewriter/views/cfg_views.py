"""The formats of `friendtj cfg`."""

from collections.abc import Sequence

from grammar import tree
from grammar.diagnostics import plural, shorten
from rewriter.flow.blocks import Block, Function
from rewriter.flow.lowering import Lowered
from rewriter.printing.edits import Edits
from rewriter.views import dot


def _title(function: Function, block: Block) -> str:
    role = function.role_of(block) or block.label
    return f"block {block.number}" + (f" ({role})" if role else "")


def _outcome(condition: bool | None) -> str:
    return "" if condition is None else f" if {str(condition).lower()}"


def summary(functions: Sequence[Function]) -> str:
    lines = []
    for function in functions:
        lines.append(f"{function.name}: {plural(len(function.blocks), 'block')}")
        for block in function.blocks:
            lines.append(f"  {_title(function, block)}")
            if block.instrs:
                lines.append(f"    first:        {shorten(str(block.instrs[0]), 80)}")
                lines.append(f"    last:         {shorten(str(block.instrs[-1]), 80)}")
            successors = [f"{n}{_outcome(condition)}" for n, condition in block.successors.items()]
            lines.append(f"    predecessors: {', '.join(map(str, block.predecessors)) or 'none'}")
            lines.append(f"    successors:   {', '.join(successors) or 'none'}")
    return "\n".join(lines) + "\n"


def annotated(functions: Sequence[Function]) -> str:
    """friendTJ's own source, or else a listing, with a comment at the top of each block."""
    methods = [function for function in functions if isinstance(function, Lowered)]
    if not methods:
        lines = []
        for function in functions:
            lines.append(f"# {function.name}")
            for block in function.blocks[1:-1]:
                lines.append(f"# block {block.number}")
                lines += filter(None, map(str, block.lines))
        return "\n".join(lines) + "\n"
    edits = Edits(tree.source_of(methods[0].method).text)
    for block in (block for method in methods for block in method.blocks if block.instrs):
        first = block.instrs[0]
        assert first.node
        node = first.node
        test = node.condition if isinstance(node, tree.For | tree.Do) else None
        edits.comment(test or first.part or node, f"block {block.number}")
    return edits.result()


def as_dot(functions: Sequence[Function]) -> str:
    def statements(number: int, function: Function) -> list[str]:
        result = []
        for block in function.blocks:
            label = dot.quote(_title(function, block), *(shorten(str(i), 80) for i in block.instrs))
            style = ", style=rounded" if function.role_of(block) else ""
            result.append(f"f{number}b{block.number} [label={label}{style}]")
        for block in function.blocks:
            for successor, condition in block.successors.items():
                label = "" if condition is None else f' [label=" {str(condition).lower()}"]'
                result.append(f"f{number}b{block.number} -> f{number}b{successor}{label}")
        return result

    clusters = ((f.name, statements(number, f)) for number, f in enumerate(functions))
    return dot.document("digraph", "shape=box", clusters) + "\n"


def as_json(functions: Sequence[Function]) -> object:
    def entry(function: Function) -> dict[str, object]:
        blocks = function.blocks
        return {
            "name": function.name,
            "nodes": [
                {"id": block.number, "instrs": list(map(str, block.instrs))} for block in blocks
            ],
            "edges": [
                {"source": block.number, "target": successor, "condition": condition}
                for block in blocks
                for successor, condition in block.successors.items()
            ],
        }

    return {"functions": list(map(entry, functions))}
