"""The formats of `friendtj dataflow`."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from grammar.limits import deep_recursion
from rewriter.flow import analyses
from rewriter.flow.blocks import Block, Function
from rewriter.flow.dataflow import Solution
from rewriter.flow.liveness import Names


def _names(function: Function, names: Names) -> list[str]:
    return sorted(names)


def _definitions(function: Function, definitions: analyses.Definitions) -> list[str]:
    places = {
        (instr.dest, instr.node.line if instr.node else instr.number) for instr in definitions
    }
    return [f"{name}@{line}" for name, line in sorted(places)]


def _constants(function: Function, known: analyses.Constants) -> list[str]:
    return [f"{name}={function.constant_text(known[name])}" for name in sorted(known)]


# Each analysis, and how one of its facts is listed.
_Listing = Callable[[Function, Any], list[str]]
ANALYSES: dict[str, tuple[Callable[[Function], Solution[Any]], _Listing]] = {
    "live": (analyses.live_names, _names),
    "defined": (analyses.defined, _names),
    "reaching": (analyses.reaching, _definitions),
    "constants": (analyses.constants, _constants),
}


def _rows(analysis: str, function: Function) -> Iterator[tuple[Block, list[str], list[str]]]:
    analyse, listed = ANALYSES[analysis]
    with deep_recursion():
        solution = analyse(function)
    for block, fact_in, fact_out in zip(function.blocks, solution.ins, solution.outs, strict=True):
        yield block, listed(function, fact_in), listed(function, fact_out)


def as_text(analysis: str, functions: Sequence[Function]) -> str:
    lines = []
    for function in functions:
        lines.append(f"Function: {function.name}")
        for block, facts_in, facts_out in _rows(analysis, function):
            role = function.role_of(block)
            lines.append(f"Block: {f'({role})' if role else block.label or f'b{block.number}'}")
            lines += (f"  In:  {facts_in}", f"  Out: {facts_out}")
    return "\n".join(lines) + "\n"


def as_json(analysis: str, functions: Sequence[Function]) -> object:
    def blocks(function: Function) -> list[dict[str, object]]:
        return [
            {"id": block.number, "label": block.label, "in": facts_in, "out": facts_out}
            for block, facts_in, facts_out in _rows(analysis, function)
        ]

    return {"functions": [{"name": f.name, "blocks": blocks(f)} for f in functions]}
