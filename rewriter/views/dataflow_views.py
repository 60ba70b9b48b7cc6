"""The formats of `friendtj dataflow`."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from grammar.arithmetic import Number, to_float
from grammar.limits import deep_recursion
from rewriter.flow import analyses
from rewriter.flow.blocks import Block, Function
from rewriter.flow.dataflow import Solution
from validator.execution.runtime import value_text


def _definitions(definitions: analyses.Definitions) -> list[str]:
    places = {
        (instr.dest, instr.node.line if instr.node else instr.number) for instr in definitions
    }
    return [f"{name}@{line}" for name, line in sorted(places)]


def _constants(known: analyses.Constants) -> list[str]:
    def text(value: Number) -> str:
        is_double = isinstance(value, float) and to_float(value) != value  # Bril has them
        return repr(value) if is_double else value_text(value)

    return [f"{name}={text(value)}" for name, value in sorted(known.items())]


# Each analysis, and how one of its facts is listed.
ANALYSES: dict[str, tuple[Callable[[Function], Solution[Any]], Callable[[Any], list[str]]]] = {
    "live": (analyses.live_names, sorted),
    "defined": (analyses.defined, sorted),
    "reaching": (analyses.reaching, _definitions),
    "constants": (analyses.constants, _constants),
}


def _rows(analysis: str, function: Function) -> Iterator[tuple[Block, list[str], list[str]]]:
    analyse, listed = ANALYSES[analysis]
    with deep_recursion():
        solution = analyse(function)
    return zip(function.blocks, map(listed, solution.ins), map(listed, solution.outs), strict=True)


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
