"""The one dataflow solver: a worklist over basic blocks."""

from collections.abc import Callable
from heapq import heappop, heappush
from typing import Generic, Literal, TypeVar

from rewriter.flow.blocks import Block, Function

Fact = TypeVar("Fact")


class Solution(Generic[Fact]):
    """The fact at the top and at the bottom of each block, by block number."""

    def __init__(self, ins: list[Fact], outs: list[Fact]) -> None:
        self.ins = ins
        self.outs = outs


def solve(
    function: Function,
    direction: Literal["forward", "backward"],
    start: Fact,
    merge: Callable[[Fact, Fact], Fact],
    transfer: Callable[[Block, Fact], Fact],
) -> Solution[Fact]:
    """Iterates to the fixed point.

    `start` holds where the flow begins: at the entry, or going backward at the exit. Only facts
    that have been computed are merged, so "may" and "must" analyses alike need no top element.
    A block that the flow never reaches begins from `start` too. `merge` and `transfer` must be
    monotone, and must not change their arguments.
    """
    if direction not in ("forward", "backward"):
        raise ValueError("direction must be forward or backward")
    blocks = function.data_blocks
    forward = direction == "forward"
    sign = 1 if forward else -1
    before = [start] * len(blocks)
    after: dict[int, Fact] = {}
    # Going in the flow's order, and back only for a loop, settles most blocks in one visit.
    worklist = sorted(sign * block.number for block in blocks)
    waiting = [True] * len(blocks)
    unreached: list[int] = []
    seeded: set[int] = set()
    origin = abs(worklist[0])
    while worklist or unreached:
        stranded = not worklist
        number = sign * heappop(worklist or unreached)
        if stranded and number in after:
            continue
        waiting[number] = False
        block = blocks[number]
        fact, reached = start, False
        for source in block.predecessors if forward else block.successors:
            if source in after:
                fact = merge(fact, after[source]) if reached else after[source]
                reached = True
        if stranded:
            seeded.add(number)
        elif number in seeded and reached:
            fact = merge(fact, start)  # or a cycle that nothing enters might never settle
        elif not reached and number != origin:
            heappush(unreached, sign * number)
            continue
        before[number] = fact
        fact = transfer(block, fact)
        if number in after and fact == after[number]:
            continue
        after[number] = fact
        for follower in block.successors if forward else block.predecessors:
            if not waiting[follower]:
                waiting[follower] = True
                heappush(worklist, sign * follower)
    results = [after[number] for number in range(len(blocks))]
    return Solution(before, results) if forward else Solution(results, before)
