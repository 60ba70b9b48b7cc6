import json
import re

import pytest

import rewriter
from grammar import tree
from rewriter.flow import analyses
from rewriter.flow.instructions import Assign, Const, Op, Test, Var
from rewriter.views import dataflow_views, liveness_views
from tests.support.corpus import CORPUS, needs_corpus, read
from tests.support.programs import EXAMPLE, program

COUNTING = "0: i := 0\n1: if i < 0 goto 4\n2: i := i + 1\n3: goto 1\n"


@needs_corpus
def test_the_courses_liveness_files():
    paths = sorted(CORPUS.glob("*/*.liveness"))
    assert len(paths) == 95
    for path in paths:
        functions = rewriter.functions(read(path.with_suffix(".java")))
        assert liveness_views.as_text(functions, False) == read(path), path


@needs_corpus
def test_brils_own_results():
    paths = sorted(CORPUS.glob("bril/*.out"))
    assert len(paths) == 15
    for path in paths:
        name, analysis, _ = path.name.split(".")
        functions = rewriter.functions(read(path.with_name(f"{name}.json")), language="bril")
        ours = [
            (block["label"], ", ".join(block["in"]) or "∅", ", ".join(block["out"]) or "∅")
            for function in dataflow_views.as_json(analysis, functions)["functions"]
            for block in function["blocks"][1:-1]
        ]
        assert ours == re.findall(r"(.+):\n  in:  (.*)\n  out: (.*)", read(path)), path


@needs_corpus
def test_the_reference_cfgs_of_while3addr():
    paths = sorted(CORPUS.glob("while3addr/*.ir"))
    assert len(paths) == 20
    for path in paths:
        wanted = json.loads(read(path.with_suffix(".cfg.json")))
        [graph] = rewriter.cfg(read(path), language="while3addr")
        assert [len(graph.nodes[n]["instrs"]) for n in graph] == wanted["instructions_per_block"]
        assert sorted(map(list, graph.edges(data="condition"))) == sorted(wanted["edges"])


def test_instructions_suit_match():
    [graph] = rewriter.cfg(COUNTING, language="while3addr")
    assert list(graph.edges(data="condition")) == [
        *[(0, 1, None), (1, 2, None), (2, 3, False), (2, 4, True), (3, 2, None)]
    ]
    match graph.nodes[2]["instrs"] + graph.nodes[3]["instrs"]:
        case [Test(Op("<", _)), Assign(dest, Op("+", (Var("i"), Const(1))))]:
            assert dest == "i"
        case other:
            raise AssertionError(other)


def test_a_test_whose_branches_meet_has_one_edge():
    [graph] = rewriter.cfg("0: if x = 0 goto 1\n1: nop", language="while3addr")
    assert dict(graph[1]) == {2: {"condition": None}}


def test_reads_come_before_the_write():
    [function] = rewriter.functions("0: i := i + 1", language="while3addr")
    assert analyses.live_names(function).ins[1] == {"i"}


def test_a_mistyped_direction_is_refused():
    with pytest.raises(ValueError, match="forward or backward"):
        rewriter.solve(rewriter.functions(EXAMPLE)[0], "forwards", 0, max, lambda block, fact: fact)


def test_constants_and_reaching_definitions():
    body = "int a = 2; int b = a * 3; int c = 1; if (a < b) c = 2; else a = 2; int d = c;"
    [function] = rewriter.functions(program(body))
    assert analyses.constants(function).ins[-1] == {"a": Const(2), "b": Const(6)}
    assert sorted(d.dest for d in analyses.reaching(function).ins[-1]) == list("aabccd")
    assert analyses.defined(function).ins[2] == {"a", "b", "c"}


def test_the_library_maps_nodes_to_sets():
    sets = rewriter.liveness(EXAMPLE)
    by_text = {tree.text_of(node): names for node, names in sets.items()}
    assert by_text["e = a - c;"] == {"a", "c", "d"}
    assert [names for node, names in sets.items() if type(node) is tree.Method] == [set(), {"t"}]


def test_a_for_loops_update_is_live_around_the_loop():
    sets = rewriter.liveness(program("int n = 1; for (int i = 0; i < 9; i = i + n) { int x = 0; }"))
    assert {tree.text_of(node): names for node, names in sets.items()}["int x = 0;"] == {"i", "n"}


def test_each_interference_edge_knows_its_cause():
    graph = rewriter.interference(EXAMPLE)[1]
    assert sorted("".join(sorted(edge)) for edge in graph.edges) == ["ab", "ac", "ad", "cd", "de"]
    assert tree.text_of(graph.edges["a", "c"]["statement"]) == "c = a + b;"
    assert graph.nodes["d"]["place"] == "slot 0"


def constants_at_the_end(body):
    functions = rewriter.functions(program(body, "class K { static final int N = 4; }"))
    return dataflow_views.as_json("constants", functions)["functions"][0]["blocks"][-1]["in"]


def test_constants_follow_javas_types():
    body = "long a = 1; a <<= 40; char c = 'a'; c++; float f = 1; f /= 3; double d = f;"
    body += "int n = K.N;"
    body += 'int m = n++ > 3 ? -n : 0; String s = "x"; int z = 1 / (n - 5); boolean b = !(c > d);'
    assert constants_at_the_end(body) == [
        *("a=1099511627776", "b=false", "c='b'", "d=0.3333333432674408", "f=0.33333334"),
        *("m=-5", "n=5", "t@1=4"),
    ]


def test_constants_of_an_ill_typed_program():
    body = "int a = true + 1, b = -true, c = !3; boolean d = 1; int e = 1 ? 2 : 3; int f = 1;"
    assert "f=1" in constants_at_the_end(body + 'boolean g = true; g *= 2; f = "s"; f++; f = 1;')


def live_in(body):
    return {tree.text_of(node): names for node, names in rewriter.liveness(program(body)).items()}


def test_liveness_follows_jumps():
    sets = live_in(
        "int a = 1, b = 2, n = 3; do { if (n > 1) continue; if (n > 2) break; if (n > 3) return;"
        "a = 0; b = 0; } while (b > 0); System.out.println(a);"
    )
    assert [sets[jump] for jump in ("continue;", "break;", "return;")] == [
        *({"a", "b", "n"}, {"a"}, set())
    ]


def test_only_an_assignment_that_always_runs_ends_a_life():
    sets = live_in(
        "int a = 1, b = 2; boolean c = true; c = (a = 3) > 0 && (b = 4) > 0; args[a] = args[b];"
    )
    assert sets["c = (a = 3) > 0 && (b = 4) > 0;"] == {"b", "args"}


def test_assignments_inside_expressions_are_instructions():
    [function] = rewriter.functions(program("int i = 0; int j = i++ + i;"))
    assert list(map(str, function.blocks[1].instrs)) == [
        *("int i = 0", "t@1 = i", "i = i + 1", "j = t@1 + i")
    ]


def test_an_instructions_uses_change_with_its_value():
    instr = Assign("a", Op("+", (Var("b"), Op("-", (Var("c"),)))))
    assert instr.uses == ("b", "c")
    assert instr.renamed("a", "xy").value == Op("+", (Var("x"), Op("-", (Var("y"),))))
    assert (instr.with_value(Var("d")).uses, instr.with_value(Var("d")).is_copy) == (("d",), True)


def test_an_update_that_never_runs_still_leads_to_the_test():
    [graph] = rewriter.cfg(program("for (int i = 0; i < 9; i++) break;"))
    assert list(graph.edges) == [(0, 1), (1, 2), (2, 3), (2, 5), (3, 5), (4, 2)]
