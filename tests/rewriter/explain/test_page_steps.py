"""Each allocator's steps, and the rows beside them, in a browser."""

import pytest

from rewriter import rewrite
from tests.support.explained import CHAIN, DROPPED_COPY, LARGE
from tests.support.programs import EXAMPLE, VARIANTS

FOO, F = '[id="TestTC02.foo"]', '[id="A.f"]'


def step_until(tab, words):
    for _ in range(60):
        tab.press("ArrowRight")
        if words in tab.text(".active .story"):
            return
    raise AssertionError(f"no step says {words!r}")


def test_kempe_goes_forwards_and_back(show):
    tab = show(EXAMPLE, at="TestTC02.foo")
    step_until(tab, "d is the cheapest to spill")
    assert tab.texts(f"{FOO} .worklist li") == ["t", "e", "b", "d"]
    assert tab.texts(f"{FOO} .node .inside") == ["1", "", "1", "", "", ""]
    tab.press("ArrowLeft")
    tab.click(f"{FOO} [data-move=back]")
    assert tab.texts(f"{FOO} .worklist li") == ["t", "e"]
    tab.click(f"{FOO} [data-move=last]")
    assert tab.texts(f"{FOO} .node .inside") == ["r1", "r2", "r2", "s0", "r1", "r1"]
    tab.click(f"{FOO} summary")
    tab.click(f"{FOO} .all-steps li:nth-child(2)")
    assert tab.texts(f"{FOO} .worklist li") == ["t", "e"]


def test_the_last_step_spills_what_the_target_spills(show):
    tab = show(CHAIN)
    tab.click("[data-move=last]")
    assert tab.text(".holdings li:has(.slot)") == "slot 0 head"
    assert "head" in tab.text(".story") and "link" not in tab.text(".story")
    drawn = dict(zip(tab.texts(".node .label"), tab.texts(".node .inside"), strict=True))
    assert drawn == {"head": "s0", "i": "r2", "link": "r1", "sum": "r2", "at": "r1"}
    tab.press("ArrowLeft")
    assert tab.text(".story").endswith("That parts head=at again.")
    tab.press("ArrowLeft")
    assert tab.texts(".node .label") == ["head=at", "i", "link", "sum"]


def test_linear_scan_shows_its_intervals_and_active_list(show):
    tab = show(EXAMPLE, at="TestTC02.foo", allocator="linear-scan")
    assert tab.count(f"{FOO} .interval") == 6
    step_until(tab, "ends last")
    assert tab.texts(f"{FOO} .worklist li") == ["a", "c"]
    assert tab.count(f"{FOO} .interval.listed") == 2
    assert tab.text(f"{FOO} .down > :has(.slot)") == "dslot 0"
    assert tab.text(f"{FOO} tr.current .source") == "e = a - c;"
    assert tab.text(f"{FOO} .across .current") == "23"


def test_local_shows_what_the_registers_hold(show):
    tab = show(EXAMPLE, at="TestTC02.foo", allocator="local")
    assert tab.texts(f"{FOO} .register .state") == ["free", "free"]
    step_until(tab, "The result, b,")
    assert tab.texts(f"{FOO} .register button") == ["a", "b"]
    assert tab.texts(f"{FOO} .register .state") == ["dirty", "dirty"]
    step_until(tab, "Evict")
    assert "store(" in tab.text(f"{FOO} tr.current .target")


def test_optimise_says_what_it_changed(show):
    tab = show(EXAMPLE, at="TestTC02.foo", optimise=True)
    tab.press("ArrowRight")
    assert tab.text(f"{FOO} .story").startswith("-O")
    assert tab.count(f"{FOO} tr.current") == 1
    assert tab.count(f"{FOO} .remark") > 0


@pytest.mark.slow
@pytest.mark.parametrize("variant", [v for v in VARIANTS if v not in ("local", "optimal -O")])
def test_a_large_method_ends_at_its_target(show_in_chromium, variant):
    tab = show_in_chromium(LARGE, at="A.f", **VARIANTS[variant])
    tab.click(f"{F} [data-move=last]")
    shown = set()
    for entry in tab.texts(f"{F} .holdings li"):
        words = entry.replace("slot ", "slot_").split()
        shown |= {(name.partition("#")[0], words[0].replace("_", " ")) for name in words[1:]}
    placement = rewrite(LARGE, **VARIANTS[variant]).methods[2].placement
    assert shown == {(name, place) for name, places in placement.items() for place in places}


def test_rows_match_after_a_dropped_copy(show):
    tab = show(DROPPED_COPY)
    rows = dict(zip(tab.texts(f"{F} td.source"), tab.texts(f"{F} td.target"), strict=True))
    assert [rows[s] for s in ("a = p;", "b = a;", "c = q;")] == [
        "r1 = p;",
        "copy dropped",
        "r2 = q;",
    ]
    tab.click(f"{F} .variables [data-variables=c]")
    assert tab.texts(f"{F} .target .chosen") == ["r2", "r2"]
