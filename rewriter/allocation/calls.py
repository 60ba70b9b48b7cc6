"""What a method's calls mean for its slots on shared memory."""

from grammar import tree
from grammar.symbols import MethodSymbol
from rewriter.flow.blocks import Block, Function
from rewriter.flow.dataflow import Solution, solve
from rewriter.flow.liveness import Names

Callees = frozenset[MethodSymbol | None]  # None: there has been no call yet


class Calls:
    """
    `outliving` has each call's line and node, with the locals whose values are needed after it.
    `used_after` gives a local the methods that may be the last one called when it is touched.
    `last` is the same at the method's end.
    """

    def __init__(self, function: Function, live: Solution[Names]) -> None:
        self.function = function
        self.outliving: list[tuple[tuple[int, tree.Call], Names]] = []
        self.used_after: dict[str, set[MethodSymbol]] = {}
        self.last = Callees((None,))
        for index, instr in enumerate(function.code):
            for site in instr.calls:
                names = live.outs[index] - {instr.dest} | Names(instr.uses[site.uses_before :])
                self.outliving.append(((index, site.call), names.difference(function.parameters)))
        if self.outliving:
            self.last = solve(function, "forward", self.last, Callees.union, self._transfer).ins[-1]
            for parameter in function.parameters:
                self.used_after.pop(parameter, None)

    def _transfer(self, block: Block, callees: Callees) -> Callees:
        for instr in block.instrs:
            done = 0
            for site in instr.calls:
                self._touch(instr.uses[done : site.uses_before], callees)
                done = site.uses_before
                callee = Callees((site.call.method,))
                callees = callee if site.certain else callees | callee
            self._touch((*instr.uses[done:], instr.dest), callees)
        return callees

    def _touch(self, names: tuple[str | None, ...], callees: Callees) -> None:
        if len(callees) > 1 or None not in callees:
            for name in names:
                if name:
                    self.used_after.setdefault(name, set()).update(filter(None, callees))
