"""What a method's calls mean for its slots on shared memory."""

from typing import NamedTuple

from grammar import tree
from grammar.symbols import MethodSymbol
from rewriter.flow.bits import Bits
from rewriter.flow.blocks import Block, Function
from rewriter.flow.dataflow import Solution, solve
from rewriter.flow.values import Callees, Op

_NO_CALL = Callees((None,))


class Outliving(NamedTuple):
    """A call, and the locals whose values are needed after it."""

    line: int
    call: Op
    variables: Bits


class Calls:
    """
    `outliving` has an entry for each call, and `outlive_any` the locals of them all.
    `used_after` gives a local the methods that may be the last one called when it is touched.
    `last` is the same at the method's end.
    """

    def __init__(self, function: Function, live: Solution[Bits]) -> None:
        self.outliving: list[Outliving] = []
        self.outlive_any = 0
        self.used_after: dict[str, set[MethodSymbol]] = {}
        self.last = _NO_CALL
        for line, instr in enumerate(function.code):
            if instr.calls:
                self._add_outliving(function, line, live.outs[line])
        if self.outliving:
            self.last = solve(function, "forward", self.last, Callees.union, self._transfer).ins[-1]
            for parameter in function.parameters:
                self.used_after.pop(parameter, None)

    def _add_outliving(self, function: Function, line: int, live_out: Bits) -> None:
        instr = function.code[line]
        needed = live_out & ~function.bit[instr.dest] if instr.dest else live_out
        entries, later = [], len(instr.uses)
        for site in reversed(instr.calls):
            needed |= function.set_of(instr.uses[site.reads_before : later])
            later = site.reads_before
            entries.append(Outliving(line, site.call, needed & function.locals))
        self.outliving += reversed(entries)
        self.outlive_any |= entries[-1].variables

    def _transfer(self, block: Block, callees: Callees) -> Callees:
        for instr in block.lines:
            done = 0
            for site in instr.calls:
                self._touch(instr.uses[done : site.reads_before], callees)
                done = site.reads_before
                called = site.call.callees
                callees = called if site.certain else callees | called - _NO_CALL
            if type(instr.node) is tree.ConstructorCall:  # the method's own `alloca` follows
                callees = _NO_CALL
            if callees != _NO_CALL:
                self._touch((*instr.uses[done:], instr.dest), callees)
        return callees

    def _touch(self, names: tuple[str | None, ...], callees: Callees) -> None:
        if callees != _NO_CALL:
            for name in names:
                if name:
                    self.used_after.setdefault(name, set()).update(filter(None, callees))
