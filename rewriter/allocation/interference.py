"""The interference graph.

An assignment makes its variable interfere with each local that is live after it, unless the two
then certainly hold the same value. That holds even if nothing reads the assigned value.
"""

from collections.abc import Iterator, Sequence

from rewriter.flow.blocks import Function
from rewriter.flow.copies import NO_CLASSES, class_of, copied, equal_by_line
from rewriter.flow.dataflow import Solution
from rewriter.flow.instructions import Assign, Instruction
from rewriter.flow.liveness import Names

_DEEPEST_LOOP = 6  # past this, weights would outgrow the solver's integers


def weight(instr: Instruction) -> int:
    """How often we guess that an instruction runs: ten times for each loop around it."""
    runs: int = 10 ** min(instr.depth, _DEEPEST_LOOP)
    return runs


class Interference:
    """The nodes are the locals, numbered as they first appear.

    `accesses[n]` weighs the reads and writes of n. `copies` are apart from those, as (dest,
    origin, weight), since a copy within one place costs nothing. `clique` is a set of nodes that
    all interfere, as large as the most values held at once: no colouring has fewer colours.
    """

    def __init__(self, function: Function, live: Solution[Names], by_value: bool = True) -> None:
        self.function = function
        self.live = live
        code = function.code
        mentioned = dict.fromkeys([name for i in code for name in (*i.uses, i.dest)])
        self.names = [name for name in mentioned if name and name not in function.parameters]
        self.numbers = {name: number for number, name in enumerate(self.names)}
        self.equal = [NO_CLASSES] * len(code)  # after each line
        if by_value and any(i.is_copy and i.uses[0] in live.outs[n] for n, i in enumerate(code)):
            self.equal = equal_by_line(function, copied, live).outs
        self._add_edges()
        self._weigh()

    def conflicts(self) -> Iterator[tuple[int, str, Names]]:
        """For each assignment to a local: its line, the local, and what it interferes with."""
        outs, numbers, parameters = self.live.outs, self.numbers, self.function.parameters
        for index, instr in enumerate(self.function.code):
            dest = instr.dest
            if dest in numbers:
                same = class_of(self.equal[index], dest) if instr.is_copy else (dest,)
                yield index, dest, outs[index].difference(same, parameters)

    def values(self, index: int, names: Names) -> Names:
        """One of `names` for each value that they hold after a line."""
        for equal in self.equal[index]:
            names = names.difference(sorted(equal & names)[1:])
        return names

    def _add_edges(self) -> None:
        number_of = self.numbers.__getitem__
        self.neighbours: list[set[int]] = [set() for _ in self.names]
        fullest = Names()
        for index, dest, others in self.conflicts():
            self.neighbours[number_of(dest)].update(map(number_of, others))
            if len(others) >= len(fullest):
                fullest = max(fullest, self.values(index, others) | {dest}, key=len)
        for node, others_ in enumerate(self.neighbours):
            for other in others_:
                self.neighbours[other].add(node)
        self.clique: set[int] = set()
        for node in sorted(map(number_of, fullest)):
            if self.clique <= self.neighbours[node]:
                self.clique.add(node)

    def _weigh(self) -> None:
        numbers = self.numbers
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
