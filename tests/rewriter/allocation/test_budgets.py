"""Each bounded search still gives a right allocation when it gives up."""

from itertools import combinations
from random import Random

import pytest

from rewriter import generate, rewrite
from rewriter.allocation import greedy, live_ranges, memory_rules, optimal, recolouring, search
from rewriter.optimiser import driver, sinking
from tests.support.corpus import OWN
from tests.support.graphs import graph_of
from tests.support.programs import ROOT, printed

HARD = sorted((OWN / "hard").glob("SearchGivesUp*.java"))
BUDGETS = [
    (search, "_SPARE_STEPS", {}),
    (search, "_LARGEST_PART", {}),
    (recolouring, "_LONGEST_CHAIN", {}),
    (recolouring, "_SWEEPS", {}),
    (recolouring, "_REGISTERS_TRIED", {}),
    (greedy, "_MOST_NODES", {}),
    (greedy, "_MOST_EDGES", {"optimise": True}),
    (live_ranges, "_MOST_ASSIGNMENTS", {}),
    (driver, "_SPLIT_BUDGET", {"optimise": True}),
    (driver, "_EDGE_BUDGET", {"optimise": True}),
    (driver, "_VERSION_BUDGET", {"optimise": True}),
    (sinking, "_LINES_PASSED", {"optimise": True}),
    (sinking, "_FURTHEST", {"optimise": True}),
    (optimal, "_LARGEST_MODEL", {"allocator": "optimal"}),
]


@pytest.mark.parametrize("optimise", [False, True])
@pytest.mark.parametrize("path", HARD, ids=lambda path: path.stem)
def test_programs_on_which_the_search_runs_out_of_steps(path, optimise):
    text = path.read_text()
    assert printed(rewrite(text, optimise=optimise).text) == printed(text)


@pytest.mark.parametrize("steps", [0, 1, 2, 3, 7])
def test_the_search_may_stop_after_any_step(monkeypatch, steps):
    random, size, outcomes = Random(steps), 9, set()
    monkeypatch.setattr(search, "_SPARE_STEPS", steps - size)
    for _ in range(150):
        edges = [pair for pair in combinations(range(size), 2) if random.random() < 0.6]
        graph = graph_of(edges, size)
        limits = [random.randint(3, 5) for _ in graph]
        colours = search.colour_within(graph, limits, ())
        outcomes.add(colours is None)
        if colours:
            assert all(0 <= colour < limit for colour, limit in zip(colours, limits, strict=True))
            assert all(colours[a] != colours[b] for a, b in edges)
    assert outcomes == {True, False}


@pytest.mark.parametrize("budget", [0, 1, 3])
@pytest.mark.parametrize(("module", "name", "options"), BUDGETS, ids=[b[1] for b in BUDGETS])
def test_a_small_budget_still_gives_a_right_target(monkeypatch, module, name, options, budget):
    monkeypatch.setattr(module, name, budget)
    for text in (HARD[0].read_text(), generate(2, budget, size=40, pressure=8)):
        assert printed(rewrite(text, **options).text) == printed(text)


@pytest.mark.parametrize("work", [0.0, 1e-6, 1e-4])
def test_a_solver_that_gives_up_claims_nothing(monkeypatch, work):
    monkeypatch.setattr(optimal, "WORK_LIMIT", work)
    text = HARD[0].read_text()
    result = rewrite(text, allocator="optimal")
    assert False in [method.is_optimal for method in result.methods]
    assert result.slots <= rewrite(text).slots
    assert printed(result.text) == printed(text)


def test_when_no_k_is_found_the_note_says_so(monkeypatch):
    monkeypatch.setattr(memory_rules, "MAX_K", 2)
    assert "no k would do" in rewrite((ROOT / "testcase/Hanoi.java").read_text()).notes[0].message
