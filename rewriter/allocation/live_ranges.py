"""Splits each variable into its independent live ranges (webs).

Two assignments belong to one range if some read may see either. In

    a = 1; print(a); a = 2; print(a);

`a` has two ranges, named `a` and `a#2`, and each may get its own place.
"""

from collections import Counter

from rewriter.flow.blocks import Function
from rewriter.flow.dataflow import Solution
from rewriter.flow.instructions import Instruction
from rewriter.flow.liveness import Names


class DisjointSets:
    """Union-find over the numbers from 0. The smallest member stands for its set."""

    def __init__(self, size: int) -> None:
        self.parents = list(range(size))

    def find(self, member: int) -> int:
        parents = self.parents
        while parents[member] != member:
            parents[member] = parents[parents[member]]
            member = parents[member]
        return member

    def union(self, a: int, b: int) -> None:
        a, b = self.find(a), self.find(b)
        self.parents[max(a, b)] = min(a, b)


def variable_of(name: str) -> str:
    return name.partition("#")[0]


def split_live_ranges(function: Function, live: Solution[Names]) -> list[Instruction] | None:
    """The code with each range renamed, or None if no variable has two."""
    code = function.code
    counts = Counter([instr.dest for instr in code])
    several = {name for name, count in counts.items() if name and count > 1}
    several.difference_update(function.parameters)
    if not several:
        return None

    # A piece is an assignment (numbered by its line) or a variable at the top of a block.
    size = len(code)
    at_top: list[dict[str, int]] = []
    for names in live.ins:
        at_top.append({name: piece for piece, name in enumerate(names & several, size)})
        size += len(at_top[-1])
    webs = DisjointSets(size)
    seen: dict[int, list[int | None]] = {}  # by line, the piece that each use reads
    for block in function.blocks:
        current = at_top[block.number].copy()
        for index in range(block.start, block.end):
            instr = code[index]
            if not several.isdisjoint(instr.uses):
                seen[index] = [current.get(name) for name in instr.uses]
            if instr.dest in several:
                current[instr.dest] = index
        for successor in block.successors:
            for name, piece in at_top[successor].items():
                webs.union(piece, current[name])

    names_of_webs: dict[int, str] = {}
    taken = {name for name in counts if name not in several}
    numbers: Counter[str] = Counter()

    def rename(name: str, piece: int | None) -> str:
        if piece is None:
            return name
        web = webs.find(piece)
        if web not in names_of_webs:
            new_name, variable = name, variable_of(name)
            while new_name in taken or (new_name != name and new_name in counts):
                numbers[variable] += 1
                new_name = f"{variable}#{numbers[variable] + 1}"
            taken.add(new_name)
            names_of_webs[web] = new_name
        return names_of_webs[web]

    renamed = code.copy()
    for index, instr in enumerate(code):
        uses = tuple(map(rename, instr.uses, seen[index])) if index in seen else instr.uses
        dest = rename(instr.dest, index) if instr.dest in several else instr.dest
        if dest != instr.dest or uses != instr.uses:
            renamed[index] = instr.replace(dest=dest, uses=uses)
    return renamed if numbers else None
