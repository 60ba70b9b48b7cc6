"""The interference graph.

An assignment makes its variable interfere with each local that is live after it, unless the two
then certainly hold the same value. That holds even if nothing reads the assigned value.
"""

from collections.abc import Iterator, Sequence

from rewriter.flow.bits import Bits, lowest, members, transposed
from rewriter.flow.blocks import Function
from rewriter.flow.copies import NO_CLASSES, class_of, equal_by_line
from rewriter.flow.dataflow import Solution
from rewriter.flow.instructions import Assign, Instruction

_DEEPEST_LOOP = 6  # past this, weights would outgrow the solver's integers


def weight(instr: Instruction) -> int:
    """How often we guess that an instruction runs: ten times for each loop around it."""
    runs: int = 10 ** min(instr.depth, _DEEPEST_LOOP)
    return runs


class Interference:
    """The nodes are the function's locals, by their numbers.

    `accesses[n]` weighs the reads and writes of n. `copies` are apart from those, as (dest,
    origin, weight), since a copy within one place costs nothing. `clique` is a set of nodes that
    all interfere, as large as the most values held at once: no colouring has fewer colours.
    """

    def __init__(self, function: Function, live: Solution[Bits], by_value: bool = True) -> None:
        self.function = function
        self.live = live
        self.names = function.local_names
        code = function.code
        self.equal = [NO_CLASSES] * len(code)  # after each line
        if by_value and any(
            i.is_copy and self._copied(i) & live.outs[n] for n, i in enumerate(code)
        ):
            self.equal = equal_by_line(function, self._copied, live).outs
        self._add_edges()
        self._weigh()

    def _copied(self, instr: Instruction) -> Bits:
        return self.function.bit[instr.uses[0]] if instr.is_copy else 0

    def conflicts(self) -> Iterator[tuple[int, int, Bits]]:
        """For each assignment to a local: its line, the local, and what it interferes with."""
        function, outs = self.function, self.live.outs
        for line, instr in enumerate(function.code):
            if instr.dest is not None and (same := function.bit[instr.dest]) & function.locals:
                if instr.is_copy:
                    same = class_of(self.equal[line], same)
                yield line, function.numbers[instr.dest], outs[line] & function.locals & ~same

    @property
    def edge_count(self) -> int:
        return sum([others.bit_count() for others in self.neighbours]) // 2

    def values(self, line: int, variables: Bits) -> Bits:
        """One of `variables` for each value that they hold after a line."""
        for equal in self.equal[line]:
            if holders := equal & variables:
                variables = variables & ~holders | 1 << lowest(holders)
        return variables

    def _add_edges(self) -> None:
        self.neighbours = neighbours = [0] * len(self.names)
        fullest, most = 0, 0
        for line, dest, others in self.conflicts():
            neighbours[dest] |= others
            if others.bit_count() >= most:
                held = self.values(line, others) | 1 << dest
                if held.bit_count() > most:
                    fullest, most = held, held.bit_count()
        for node, others in enumerate(transposed(neighbours)):  # each edge from its other end
            neighbours[node] |= others
        self.clique = 0
        for node in members(fullest):
            if not self.clique & ~neighbours[node]:
                self.clique |= 1 << node

    def _weigh(self) -> None:
        numbers = {name: number for number, name in enumerate(self.names)}
        self.accesses = accesses = [0] * len(numbers)
        self.copies: list[tuple[int, int, int]] = []
        self.mergeable: list[tuple[int, int, int]] = []
        for instr in self.function.code:
            runs, dest = weight(instr) if instr.depth else 1, instr.dest
            if dest in numbers:
                if instr.is_copy and instr.uses[0] in numbers:
                    self.copies.append((numbers[dest], numbers[instr.uses[0]], runs))
                    if instr.node:  # one that we added is there to keep two ranges apart
                        self.mergeable.append(self.copies[-1])
                    continue
                # Widening reads the value back and writes it again.
                accesses[numbers[dest]] += runs * (
                    3 if type(instr) is Assign and instr.widens else 1
                )
            for name in instr.uses:
                if name in numbers:
                    accesses[numbers[name]] += runs

    def traffic(self, colours: Sequence[int], k: int) -> int:
        """The weighted loads and stores of a colouring."""
        total = sum(
            cost for cost, colour in zip(self.accesses, colours, strict=True) if colour >= k
        )
        for a, b, runs in self.copies:
            if colours[a] != colours[b]:
                total += runs * ((colours[a] >= k) + (colours[b] >= k))
        return total
