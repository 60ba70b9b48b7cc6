"""Splits each variable into its independent live ranges (webs).

Two assignments belong to one range if some read may see either. In

    a = 1; print(a); a = 2; print(a);

`a` has two ranges, named `a` and `a#2`, and each may get its own place.
"""

from collections import Counter, defaultdict

from rewriter.flow.bits import Bits, members
from rewriter.flow.blocks import Function
from rewriter.flow.dataflow import Solution

_MOST_ASSIGNMENTS = 25_000  # the sets of a method grow with the square of its variables


class DisjointSets:
    """Union-find over the numbers from 0. The smallest member stands for its set."""

    def __init__(self, size: int) -> None:
        self.parents = list(range(size))

    def add(self) -> int:
        self.parents.append(len(self.parents))
        return self.parents[-1]

    def find(self, member: int) -> int:
        parents = self.parents
        while parents[member] != member:
            parents[member] = parents[parents[member]]
            member = parents[member]
        return member

    def union(self, a: int, b: int) -> None:
        a, b = self.find(a), self.find(b)
        self.parents[max(a, b)] = min(a, b)


def split_live_ranges(function: Function, live: Solution[Bits]) -> Function | None:
    """The function with each range renamed, or None if no variable has two."""
    code = function.code
    counts = Counter([instr.dest for instr in code])
    several = {name for name in function.local_names if counts[name] > 1}
    if not several or sum([counts[name] for name in several]) > _MOST_ASSIGNMENTS:
        return None
    webs, seen = _webs(function, live, several)

    names_of_webs: dict[int, str] = {}
    parts: dict[str, str] = {}
    ranges: dict[str, int] = defaultdict(int)  # of each of the source's variables, beyond the first
    unnamed = several.copy()

    def name_web(web: int, name: str) -> str:
        new_name = name
        if name in unnamed:
            unnamed.remove(name)
        else:
            origin = function.origin(name) or name
            while new_name in function.numbers:
                ranges[origin] += 1
                new_name = f"{origin}#{ranges[origin] + 1}"
            parts[new_name] = name
        names_of_webs[web] = new_name
        return new_name

    def rename(name: str, piece: int | None) -> str:
        if piece is None:
            return name
        return names_of_webs.get(webs[piece]) or name_web(webs[piece], name)

    renamed = code.copy()
    for line, instr in enumerate(code):
        uses = tuple(map(rename, instr.uses, seen[line])) if line in seen else instr.uses
        dest = rename(instr.dest, line) if instr.dest in several else instr.dest
        if dest != instr.dest or uses != instr.uses:
            renamed[line] = instr.renamed(dest, uses)
    return function.with_code(renamed, parts) if parts else None


def _webs(
    function: Function, live: Solution[Bits], several: set[str]
) -> tuple[list[int], dict[int, list[int | None]]]:
    """The web of each piece, and by line the piece that each use reads. Pieces that meet join.

    A piece is an assignment, numbered by its line, or a variable's want of one.
    """
    code, splittable = function.code, function.set_of(several)
    webs = DisjointSets(len(code))
    seen: dict[int, list[int | None]] = {}
    at_top: dict[int, dict[str, int]] = {}  # by block, a piece for each variable that is live
    for block in function.blocks:
        held = live.ins[block.number] & splittable
        if block.number not in at_top:
            at_top[block.number] = {name: webs.add() for name in function.names_in(held)}
        current = at_top[block.number].copy()
        for line in range(block.start, block.end):
            instr = code[line]
            if not several.isdisjoint(instr.uses):
                seen[line] = list(map(current.get, instr.uses))
            if instr.dest in several:
                current[instr.dest] = line
                held |= function.bit[instr.dest]
        for successor in block.successors:
            arriving = current.copy()
            for number in members(held & ~live.ins[successor]):
                del arriving[function.names[number]]
            first = at_top.setdefault(successor, arriving)
            if first != arriving:
                for name, piece in arriving.items() - first.items():
                    webs.union(piece, first[name])
    return list(map(webs.find, range(len(webs.parents)))), seen
