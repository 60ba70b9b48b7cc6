"""What a method's calls mean for its slots on shared memory."""

from collections import defaultdict
from functools import cached_property
from typing import NamedTuple

from grammar import tree
from grammar.symbols import MethodSymbol
from rewriter.flow.bits import Bits
from rewriter.flow.blocks import Block, Function
from rewriter.flow.dataflow import Solution, solve
from rewriter.flow.instructions import Instruction
from rewriter.flow.values import Callees, CallSite, Op

_NO_CALL = Callees((None,))


class Outliving(NamedTuple):
    """A call, and the locals whose values are needed after it."""

    line: int
    call: Op
    variables: Bits


class Calls:
    """`outliving` has an entry for each call, and `outlive_any` the locals of them all."""

    def __init__(self, function: Function, live: Solution[Bits]) -> None:
        self.function = function
        self.outliving: list[Outliving] = []
        self.outlive_any = 0
        for line, instr in enumerate(function.code):
            if instr.calls:
                self._add_outliving(function, line, live.outs[line])

    @cached_property
    def _last_by_block(self) -> Solution[Callees]:
        return solve(self.function, "forward", _NO_CALL, Callees.union, _last_after)

    @property
    def last(self) -> Callees:
        """The methods that may be the last one called when this one ends."""
        return self._last_by_block.ins[-1] if self.outliving else _NO_CALL

    @cached_property
    def used_after(self) -> dict[str, set[MethodSymbol]]:
        """For a local, the methods that may be the last one called when it is read or written."""
        touched: dict[Callees, set[str | None]] = defaultdict(set)
        for block in self.function.blocks if self.outliving else ():
            callees = self._last_by_block.ins[block.number]
            for instr in block.lines:
                done = 0
                for site in instr.calls:
                    touched[callees].update(instr.uses[done : site.uses_before])
                    callees, done = _after_call(instr, site, callees), site.uses_before
                touched[callees].update(instr.uses[done:], (instr.dest,))
        used_after: dict[str, set[MethodSymbol]] = {}
        for callees, names in touched.items():
            if methods := [callee for callee in callees if callee]:
                for name in names.difference(self.function.parameters):
                    if name:
                        used_after.setdefault(name, set()).update(methods)
        return used_after

    def _add_outliving(self, function: Function, line: int, live_out: Bits) -> None:
        instr = function.code[line]
        needed = live_out & ~function.bit[instr.dest] if instr.dest else live_out
        entries, later = [], len(instr.uses)
        for site in reversed(instr.calls):
            needed |= function.set_of(instr.uses[site.uses_before : later])
            later = site.uses_before
            entries.append(Outliving(line, site.call, needed & function.locals))
        self.outliving += reversed(entries)
        self.outlive_any |= entries[-1].variables


def _last_after(block: Block, callees: Callees) -> Callees:
    for instr in block.lines:
        for site in instr.calls:
            callees = _after_call(instr, site, callees)
    return callees


def _after_call(instr: Instruction, site: CallSite, before: Callees) -> Callees:
    if type(instr.node) is tree.ConstructorCall:  # the method's own `alloca` follows
        return before
    return site.call.callees if site.certain else before | site.call.callees - _NO_CALL
