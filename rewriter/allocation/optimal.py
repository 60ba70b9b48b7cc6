"""The fewest slots, and then the least weighted traffic, by OR-Tools' CP-SAT solver.

It starts from the default allocator's answer, over the same live ranges, and keeps that answer
unless the solver finds a better one.
"""

from collections.abc import Sequence

from ortools.sat.python import cp_model

from rewriter.allocation.analysis import Placement, Room
from rewriter.allocation.interference import Interference
from rewriter.allocation.recolouring import recoloured
from rewriter.allocation.trace import OPTIMAL
from rewriter.flow.bits import bits_of, lowest, members

WORK_LIMIT = 10.0  # in the solver's deterministic units, each about a second
_LARGEST_MODEL = 200_000  # nodes times colours


def improve(start: Placement, room: Room) -> Placement:
    graph, k = start.analysis.graph, start.k
    limits = start.analysis.colour_limits(k, room)
    colours = [start.colours[name] for name in graph.names]
    colours, proved = best_colouring(graph, k, limits, colours)
    placement = start.recoloured(OPTIMAL, dict(zip(graph.names, colours, strict=True)))
    placement.is_optimal = proved
    return placement


def best_colouring(
    graph: Interference, k: int, limits: Sequence[int], colours: list[int]
) -> tuple[list[int], bool]:
    """Improves a colouring that is within `limits`, and says whether it is proved the best."""
    count = max(colours, default=-1) + 1
    if count <= k:
        return colours, True
    if count * len(colours) > _LARGEST_MODEL:
        return colours, False
    proved = True
    while count > max(k, graph.clique.bit_count()):
        fewer, settled = _Model(graph, k, limits, count - 1).solve()
        if fewer is None:
            proved = settled
            break
        colours, count = fewer, max(fewer) + 1
    if count > k:
        model = _Model(graph, k, limits, count)
        model.minimise_traffic(colours)
        found, settled = model.solve()
        proved &= settled
        if found and graph.traffic(found, k) < graph.traffic(colours, k):
            colours = found
    # The solver cares nothing for copies between registers.
    return recoloured(graph, k, limits, colours), proved


class _Model:
    """A boolean for each node and each of `count` colours."""

    def __init__(self, graph: Interference, k: int, limits: Sequence[int], count: int) -> None:
        self.graph, self.k = graph, k
        self.model = model = cp_model.CpModel()
        self.has = [[model.new_bool_var("") for _ in range(min(limit, count))] for limit in limits]
        for choices in self.has:
            model.add_exactly_one(choices)
        self.cliques = _cover_with_cliques(graph)
        for clique in self.cliques:
            for colour in range(count):
                model.add_at_most_one(self.has[n][colour] for n in clique if colour < limits[n])

    def minimise_traffic(self, hint: list[int]) -> None:
        model, k = self.model, self.k
        spilled = [model.new_bool_var("") for _ in self.has]
        for node, choices in enumerate(self.has):
            model.add_exactly_one([*choices[:k], spilled[node]])
            for colour, choice in enumerate(choices):
                model.add_hint(choice, colour == hint[node])
        # Implied, but it gives the solver its bound without trying each renaming of the colours.
        for clique in self.cliques:
            if len(clique) > k:
                model.add(sum(spilled[node] for node in clique) >= len(clique) - k)
        terms = [cost * flag for cost, flag in zip(self.graph.accesses, spilled, strict=True)]
        for a, b, runs in self.graph.copies:
            if a == b:
                continue
            shared = model.new_bool_var("")  # both are in one slot, so the copy is dropped
            for x, y in ((a, b), (b, a)):
                model.add_implication(shared, spilled[x])
                for colour, choice in enumerate(self.has[x][k:], k):
                    model.add_bool_or([~shared, ~choice, *self.has[y][colour : colour + 1]])
            terms.append(runs * (spilled[a] + spilled[b] - 2 * shared))
        model.minimize(sum(terms))

    def solve(self) -> tuple[list[int] | None, bool]:
        """The best colouring found, and whether the search was complete."""
        solver = cp_model.CpSolver()
        solver.parameters.num_workers = 1  # the same answer on every run
        solver.parameters.max_deterministic_time = WORK_LIMIT
        solver.parameters.linearization_level = 2
        solver.parameters.catch_sigint_signal = False
        status = solver.solve(self.model)
        settled = status in (cp_model.OPTIMAL, cp_model.INFEASIBLE)
        if status not in (cp_model.OPTIMAL, cp_model.FEASIBLE):
            return None, settled
        return [[solver.value(x) for x in choices].index(1) for choices in self.has], settled


def _cover_with_cliques(graph: Interference) -> list[list[int]]:
    """Cliques that together hold every edge. They bind the solver far tighter than edges do."""
    neighbours = graph.neighbours
    uncovered = list(neighbours)
    cliques = []
    for node in range(len(neighbours)):
        while uncovered[node]:
            clique, common = [node], neighbours[node]
            while common:
                clique.append(lowest(common & uncovered[node] or common))
                common = common & neighbours[clique[-1]]
            covered = bits_of(clique)
            for member in clique:
                uncovered[member] &= ~covered
            cliques.append(clique)
    return [members(graph.clique), *cliques]
