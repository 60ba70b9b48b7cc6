import sys
from itertools import combinations, product
from random import Random

import pytest

import validator
from rewriter import generate, rewrite
from rewriter.allocation.interference import Interference
from rewriter.allocation.kempe import kempe
from rewriter.allocation.optimal import best_colouring
from rewriter.cli import main
from tests.support.graphs import graph_of
from tests.support.programs import EXAMPLE, ROOT, program


def show(*names):
    return "".join(f"System.out.println({name});" for name in names)


def places(body, k, **options):
    return rewrite(program(body, k=k), **options).methods[0].placement


def test_optimism_colours_a_square_with_two():
    colouring = kempe([0b1010, 0b0101] * 2, [2] * 4, lambda node, degree: -degree)
    assert list(colouring.candidates) == [0]
    assert sorted(colouring.colours) == [0, 0, 1, 1]


def test_live_ranges_split_and_spills_share_a_slot():
    body = f"int a = 1; int b = 2; {show('a', 'b')} int c = 3; b = 4; {show('b', 'c')}"
    body += f"a = 5; c = 6; {show('c', 'a')}"
    assert rewrite(program(body, k=2)).slots == 0
    assert rewrite(program(body, k=1)).slots == 1
    assert rewrite(program(body, k=2), allocator="textbook").slots == 1
    assert rewrite(program(body, k=1), allocator="textbook").slots == 2


def test_a_copy_shares_its_originals_place_and_is_dropped():
    text = program(f"int a = 1; int b = a; {show('a', 'b')}", k=1)
    assert rewrite(text).slots == 0
    assert rewrite(text).text.count(" = ") == 1
    assert rewrite(text, allocator="textbook").slots == 1


def test_what_a_loop_uses_stays_in_a_register():
    body = f"int often = 1; int i = 0; while (i < 9) i = i + 1; {show(*['often'] * 6)}"
    assert places(body, 1) == {"often": ("slot 0",), "i": ("r1",)}


def test_textbook_spills_the_highest_degree():
    assert rewrite(EXAMPLE, allocator="textbook").methods[1].spilled == ("a",)


def test_linear_scan_spills_what_ends_last():
    body = f"int a = 1; int b = 2; int c = 3; int dead = 4; {show('c', 'a', 'b')}"
    assert places(body, 2, allocator="linear-scan") == {
        **{"a": ("r1",), "b": ("slot 0",), "c": ("r2",), "dead": ("slot 1",)}
    }


def test_local_evicts_the_furthest_next_use():
    text = rewrite((ROOT / "testcase/Pressure.java").read_text(), allocator="local").text
    assert text.count("store(") == text.count("load(") == 1
    assert text.index("store(0,((int) r1));") < text.index("r2 = ((int) load(0));")


def random_graph(random, size):
    graph = Interference.__new__(Interference)
    edges = [pair for pair in combinations(range(size), 2) if random.random() < 0.55]
    graph.neighbours = graph_of(edges, size)
    graph.accesses = [random.randint(1, 20) for _ in range(size)]
    graph.copies = [(*random.sample(range(size), 2), random.randint(1, 9)) for _ in range(2)]
    graph.clique = 1
    return graph, edges


def test_optimal_agrees_with_brute_force():
    random = Random(5)
    for _ in range(60):
        size, k = random.randint(3, 6), random.randint(0, 3)
        graph, edges = random_graph(random, size)
        limits = [k if n == 0 and k else k + size for n in range(size)]

        def cost(colours, k=k, graph=graph):
            return max(max(colours) + 1 - k, 0), graph.traffic(colours, k)

        choices = product(*(range(min(limit, size)) for limit in limits))
        best = min(cost(c) for c in choices if all(c[a] != c[b] for a, b in edges))
        colours, proved = best_colouring(graph, k, limits, list(range(size)))
        assert proved
        assert all(colours[a] != colours[b] for a, b in edges)
        assert cost(colours) == best


@pytest.mark.parametrize("options", [{"allocator": "optimal"}, {"optimise": True}])
@pytest.mark.slow
def test_never_worse_than_the_default(options):
    for number in range(40):
        text = generate(7, number, scope="full")
        assert rewrite(text, **options).slots <= rewrite(text).slots


def test_without_the_extra_it_says_how_to_install_it(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "ortools.sat.python", None)
    monkeypatch.delitem(sys.modules, "rewriter.allocation.optimal")
    with pytest.raises(SystemExit):
        main(["rewrite", "--allocator", "optimal", "testcase/TC02.java"])
    assert "pip install '.[optimal]'" in capsys.readouterr().err


def test_optimising_stays_an_allocation():
    text = rewrite(EXAMPLE, k=1, optimise=True).text
    assert "5 + 6" in text
    assert "11" not in text
    throwing = program(f"int zero = 0; int dead = 1 / zero; int unused = 2 * 3; {show('zero')}")
    result = rewrite(throwing, optimise=True)
    assert "2 * 3" not in result.text
    assert validator.run(result.text).exception == "ArithmeticException"
