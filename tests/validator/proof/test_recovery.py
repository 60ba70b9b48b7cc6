"""What the prover reads back from a target."""

from random import Random

from grammar import tree
from grammar.checker import check_source
from grammar.diagnostics import FriendTJError
from grammar.parser import parse
from rewriter import generate, rewrite
from tests.support.mutation import mutate_target
from tests.support.pairs import Pair
from validator.proof.form import class_faults
from validator.proof.program import read_target
from validator.proof.recovery import recover


def recovered(*parts, **options):
    """For each statement of the target: its text, its source's, and the places after that."""
    pair = Pair(*parts, **options)
    source, target = check_source(parse(pair.source, "")), read_target(pair.target, "")
    found = recover(source, target, source.symbols["T"].methods["f"][0].node)
    return [
        ("move" if ours in found.moves else tree.text_of(ours), tree.text_of(its), found.after[its])
        for ours, its in sorted(found.statements.items(), key=lambda item: item[0].start)
    ]


def test_spills_and_reloads_serve_their_statements():
    source = "int v = p * 2; n = 1; return v;"
    assert recovered(
        source, "r1 = p * 2; store(0,r1); r1 = 1; n = 1; r2 = load(0); return i2;", slots=1
    ) == [
        ("r1 = p * 2;", "int v = p * 2;", {"v": ("r1",)}),
        ("move", "int v = p * 2;", {"v": ("r1",)}),
        ("n = 1;", "n = 1;", {"v": ("slot 0",)}),
        ("move", "return v;", {}),
        ("return ((int) r2);", "return v;", {}),
    ]


def test_a_clobbered_variable_has_no_place_and_what_follows_keeps_its_own():
    source = "int v = p * 2; int w = p + 1; int u = v - w; return u + v;"
    rows = recovered(source, "r1 = p * 2; r1 = p + 1; r2 = i1 - i1; return i2 + i1;")
    assert [places for _, _, places in rows[1:3]] == [
        {"v": (), "w": ("r1",)},
        {"v": (), "u": ("r2",)},
    ]


def test_a_kept_copy_is_told_from_a_dropped_one():
    source = "int v = p * 2; int w = v; int u = w; w = w + 1; return u + w;"
    rows = recovered(source, "r1 = p * 2; r2 = r1; r1 = i1 + 1; return i2 + i1;")
    assert rows[1][:2] == ("r2 = r1;", "int u = w;")


def test_of_a_chain_of_copies_the_first_remains():
    rows = recovered(
        "int v = p; int w = v; int u = z; return w - u;", "r1 = p; r2 = z; return i1 - i2;"
    )
    assert [row[1] for row in rows[:2]] == ["int v = p;", "int u = z;"]


def test_a_copy_keeps_its_twin_with_or_without_its_conversion():
    source = "float v = p; return (int) v;"
    for widening in ("", "r1 = ((Integer) r1).floatValue();"):
        assert recovered(source, f"r1 = p; {widening} return (int) f1;")[0][:2] == (
            "r1 = p;",
            "float v = p;",
        )


def test_the_guard_and_a_reload_stand_for_no_statement():
    source = "int v = 0; p = v; return p;"
    target = "r1 = NEEDS_PER_CALL_MEMORY; store(0,0); r1 = load(0); p = i1; return p;"
    assert [row[0] for row in recovered(source, target, slots=1)] == [
        "store(0,0);",
        "move",
        "p = ((int) r1);",
        "return p;",
    ]


def test_another_shape_leaves_gaps():
    rows = recovered("int v = p * 2; while (v > 0) v -= o.g(); return v;", "r1 = p * 2; return i1;")
    assert [row[1] for row in rows] == ["int v = p * 2;"]


def test_a_damaged_target_is_recovered_as_far_as_it_goes():
    random, paired = Random(5), 0
    for number in range(6):
        text = generate(5, number, size=40, scope="full", k=12)
        source, ours = check_source(parse(text, "")), rewrite(text, k=2).text
        for _ in range(8):
            try:
                target = read_target(mutate_target(random, ours), "")
            except FriendTJError:
                continue
            for method in [] if any(class_faults(source, target)) else source.methods:
                found = recover(source, target, method)
                assert set(found.statements.values()) <= set(tree.statements_in([method.body]))
                paired += len(found.statements)
    assert paired > 100
