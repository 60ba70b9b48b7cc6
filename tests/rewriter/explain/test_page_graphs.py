"""Graphs of every size can be read, in a browser."""

import pytest

from rewriter.explain.page import explain
from rewriter.options import Options
from tests.support.corpus import CORPUS, needs_corpus, read
from tests.support.explained import HUGE, LARGE, holding, with_methods
from tests.support.programs import EXAMPLE, VARIANTS

FOO, F = '[id="TestTC02.foo"]', '[id="A.f"]'

# What is drawn over what it should not be, or outside the drawing.
OVERLAPS = """section => {
    const ring = document.querySelector(`${section} .ring`), found = [];
    const frame = ring.getBoundingClientRect();
    const parts = [...ring.querySelectorAll(".dot, .label")].map(part =>
        [part.parentNode.dataset.node, part.getBoundingClientRect()]);
    const edges = [...ring.querySelectorAll(".stroke")].map(path => [
        path.parentNode.dataset.edge.split(" "),
        Array.from({ length: path.getTotalLength() / 6 }, (_, n) =>
            path.getPointAtLength(6 * n).matrixTransform(path.getScreenCTM())),
    ]);
    for (const [node, box] of parts) {
        if (box.left < frame.left || box.right > frame.right) found.push(`${node} is clipped`);
        for (const [other, b] of parts) {
            const apart = b.left >= box.right || b.right <= box.left || b.top >= box.bottom || b.bottom <= box.top;
            if (other !== node && !apart) found.push(`${node} covers ${other}`);
        }
        const covers = ({ x, y }) => x > box.left && x < box.right && y > box.top && y < box.bottom;
        for (const [ends, points] of edges) {
            if (!ends.includes(node) && points.some(covers)) found.push(`${ends} crosses ${node}`);
        }
    }
    return found;
}"""  # noqa: E501


@pytest.mark.slow
@pytest.mark.parametrize("nodes", [3, 11, 12])
def test_no_edge_passes_behind_a_node_and_no_label_is_cut(show, nodes):
    tab = show(with_methods(holding(nodes - 1)), allocator="textbook")
    assert tab.count(f"{F} .edge") == nodes * (nodes - 1) // 2
    assert tab.texts(f"{F} .label") == [*(f"__local_{n}" for n in range(nodes - 1)), "sum"]
    assert tab.js(OVERLAPS, F) == []


def test_an_edge_shows_its_cause(show):
    tab = show(EXAMPLE, at="TestTC02.foo")
    tab.js("s => document.querySelector(s).focus()", f'{FOO} [data-edge="0 2"]')
    tab.press("Space")
    assert tab.text(f"{FOO} .cause").startswith("Line 21, c = a + b; assigns c while a is live")
    assert tab.text(".causing .source") == "c = a + b;"


@pytest.mark.slow
def test_a_large_graph_is_read_one_neighbourhood_at_a_time(show):
    tab = show(LARGE, at="A.f", allocator="textbook")
    assert tab.count(f"{F} .ring, {F} [data-view=ring]") == 0
    tab.click(f"{F} .branches [data-variables=__local_2]")
    assert tab.text(f"{F} .centre") == "__local_2 degree 40 · 40 neighbours"
    tab.click(f"{F} .branches li:nth-child(3) .why")
    assert "assigns __local_3 while __local_2 is live" in tab.text(f"{F} .cause")
    assert tab.sees(".causing .source") and tab.sees(f"{F} .cause")
    tab.click(f"{F} [data-move=next]")
    assert tab.text(f"{F} .centre b") in tab.text(f"{F} .story")


@pytest.mark.slow
def test_a_cell_of_the_matrix_is_an_edge(show_in_chromium):
    tab = show_in_chromium(LARGE, at="A.f")
    tab.click(f"{F} [data-view=matrix]")
    tab.page.locator(f"{F} .matrix svg").click(position={"x": 18 * 4.5, "y": 18 * 1.5})
    assert "assigns __local_4 while __local_1 is live" in tab.text(f"{F} .cause")
    tab.click(f"{F} .variables [data-variables=__local_35]")
    tab.js("s => document.querySelector(s).scrollIntoView()", f"{F} .walk")
    assert tab.sees(f"{F} .down .chosen") and tab.sees(f"{F} .across .chosen")


@needs_corpus
@pytest.mark.parametrize(
    ("file", "method"), [("TreeVisitor_2", "TV.Start"), ("T4_2", "SegmentTree.test")]
)
@pytest.mark.slow
def test_the_nodes_of_real_methods_can_be_told_apart(show, file, method):
    tab = show(read(CORPUS / f"public/{file}.java"), at=method, k=3)
    tab.click(":target [data-view=matrix]")
    labels = tab.texts(":target .across > *")
    assert len(set(labels)) == len(labels) > 16
    assert tab.js("() => document.documentElement.scrollWidth <= innerWidth")


@pytest.mark.slow
@pytest.mark.parametrize("variant", ["kempe", "textbook", "linear-scan", "local"])
def test_a_method_of_200_values_stays_under_2_mb(variant):
    assert len(explain(HUGE, "A.java", Options(**VARIANTS[variant])).encode()) < 2_000_000


@pytest.mark.slow
def test_a_method_of_200_values_can_be_used(show):
    tab = show(HUGE, at="A.f", allocator="textbook")
    tab.press("ArrowRight", "ArrowRight")
    assert tab.count(f"{F} .branches li") == 200
    tab.click(f"{F} .variables [data-variables=__local_150]")
    assert tab.sees(f"{F} td.chosen > span")
