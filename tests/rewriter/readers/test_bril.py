"""Bril's extensions: speculation, characters and doubles."""

import json
import random

import pytest

import rewriter
from rewriter.views import dataflow_views
from tests.support.programs import friendtj, refusal


def bril(text):
    """From a short form: `x = const 1; guard c .failed; .failed`."""

    def instruction(line):
        if line[0] == ".":
            return {"label": line[1:]}
        dest, _, rest = line.rpartition(" = ")
        op, *words = rest.split()
        item = {"op": op} | ({"dest": dest} if dest else {})
        if op == "const":
            return item | {"value": json.loads(words[0]), "type": words[-1]}
        labels = [word[1:] for word in words if word[0] == "."]
        return item | {"args": [word for word in words if word[0] != "."], "labels": labels}

    instrs = [instruction(line.strip()) for line in text.split(";")]
    return json.dumps({"functions": [{"name": "main", "instrs": instrs}]})


def facts(analysis, text):
    """At the top of each labelled block."""
    functions = rewriter.functions(bril(text), language="bril")
    [function] = dataflow_views.as_json(analysis, functions)["functions"]
    return {block["label"]: block["in"] for block in function["blocks"]}


ROLLBACK = """x = const 1; y = const 5; speculate; x = const 2; y = id x; z = const 3;
    guard c .failed; commit; .done; print x; ret; .failed; print y"""


def test_a_guard_has_an_edge_to_its_label():
    [graph] = rewriter.cfg(bril(ROLLBACK), language="bril")
    assert str(graph.nodes[2]["instrs"][-1]) == "guard c .failed"
    assert dict(graph[2]) == {3: {"condition": True}, 5: {"condition": False}}
    assert list(graph[1]) == [2]


def test_the_values_there_are_those_from_before_speculate():
    constants = facts("constants", ROLLBACK)
    assert (constants["failed"], constants["done"]) == (["x=1", "y=5"], ["x=2", "y=2", "z=3"])
    assert facts("reaching", ROLLBACK)["failed"] == ["x@0", "y@1"]
    assert facts("defined", ROLLBACK)["failed"] == ["x", "y"]


def test_what_the_label_reads_is_live_at_speculate_though_it_is_overwritten():
    text = (
        "y = const 5; .start; speculate; y = const 6; .test; guard c .no; commit; ret; .no; print y"
    )
    live = facts("live", text)
    assert (live["start"], live["test"]) == (["c", "y"], ["c"])


def test_a_guard_undoes_the_innermost_speculation():
    constants = facts(
        "constants",
        """x = const 1; speculate; x = const 2; speculate; x = const 3; guard c .inner; commit;
        guard c .outer; commit; ret; .inner; guard c .both; commit; ret; .outer; ret; .both; ret""",
    )
    assert [constants[label] for label in ("inner", "outer", "both")] == [["x=2"], ["x=1"], ["x=1"]]


def states_at_labels(lines, choose):
    """Runs a program whose guards fail by chance, for a while or until it is at fault."""
    at, state, saved = 0, {}, []
    for _ in range(60):
        op, *words = lines[at].split() if at < len(lines) else ["ret"]
        at += 1
        if op[0] == ".":
            yield op[1:], state
        elif op == "speculate":
            saved.append(state)
        elif op == "ret" or (op in ("commit", "guard") and not saved):
            return
        elif op == "commit":
            saved.pop()
        elif op == "br":
            at = lines.index(choose(words[1:]))
        elif op != "guard":
            state = state | {op: words[-1]}
        elif choose([True, False]):
            at, state = lines.index(words[1]), saved.pop()


def test_no_run_contradicts_a_constant():
    chance, compared = random.Random(1), 0
    forms = ["speculate"] * 3 + ["commit", "guard c .{a}", "guard c .{b}", "br c .{a} .{b}"]
    forms += ["x = const {a}", "y = const {b}"] * 2
    for _ in range(300):
        lines = [chance.choice(forms) for _ in range(12)]
        lines = [line.format(a=chance.randrange(3), b=chance.randrange(3)) for line in lines]
        for label in range(3):
            lines.insert(chance.randrange(len(lines) + 1), f".{label}")
        claimed = facts("constants", ";".join(lines))
        for _ in range(10):
            for label, state in states_at_labels(lines, chance.choice):
                assert set(claimed[label]) <= {f"{n}={v}" for n, v in state.items()}, lines
                compared += len(claimed[label])
    assert compared > 1000


@pytest.mark.parametrize(
    ("code", "value"),
    [
        ('x = const "a" char', "'a'"),
        ('x = const "\\n" char', "'\\n'"),
        ('a = const "é" char; n = char2int a; b = const 1; n = add n b; x = int2char n', "'ê'"),
        ('a = const "a" char; b = const "b" char; x = clt a b', "true"),
        ("n = const -1; x = int2char n", None),
        ("x = const 0.10000000149011612 float", "0.10000000149011612"),
        ("x = const 3.0 int", "3"),
        ("x = const 16777216 float", "16777216.0"),
        ("x = const 100000000000000000000 float", "1e+20"),
        ("a = const 0.1 float; b = const 0.2 float; x = fadd a b", "0.30000000000000004"),
        ("a = const 1 float; b = const -0.0 float; x = fdiv a b", "-Infinity"),
        ("a = const 0 float; x = fdiv a a", None),
        ("a = const 9223372036854775807; x = add a a", "-2"),
        ("a = const -7; b = const 2; x = div a b", "-3"),
    ],
)
def test_constants(code, value):
    known = dict(fact.split("=") for fact in facts("constants", f"{code}; .end")["end"])
    assert known.get("x") == value


@pytest.mark.parametrize(
    ("constant", "words"),
    [
        ('"ab" char', "must be one character"),
        ('"3" int', '"3" is no constant of type `int`'),
        ("2.5 int", "2.5 is no constant of type `int`"),
        ("1 bool", "1 is no constant of type `bool`"),
    ],
)
def test_a_constant_must_suit_its_type(constant, words):
    error = refusal(rewriter.functions, bril(f"x = const {constant}"), language="bril")
    assert words in error.message


def test_the_text_form_is_named(tmp_path):
    (tmp_path / "a.bril").write_text("@main {\n  ret;\n}\n")
    done = friendtj("cfg", "a.bril", cwd=tmp_path)
    assert (done.returncode, "`bril2json` converts" in done.err) == (1, True)
