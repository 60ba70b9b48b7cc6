import json
import shutil
import subprocess

import pytest

from rewriter import functions
from rewriter.views import cfg_views, liveness_views
from tests.support.corpus import OWN, printed_by, sources
from tests.support.programs import ROOT, friendtj, printed, program, refusal

COLLATZ = "testcase/Collatz.java"


def test_liveness_formats():
    assert friendtj("liveness", "testcase/Queries.java", "--queries").out == "a,b\nc\nb\n"
    lines = friendtj("liveness", "testcase/TC02.java").out.splitlines()
    assert lines[-2:] == ["AssignmentStatement : [d, e]", "Method Return : [t]"]
    data = json.loads(friendtj("liveness", "testcase/TC02.java", "--format", "json").out)
    last = data["functions"][1]["statements"][-2]
    assert (last["line"], last["column"], last["in"], last["out"]) == (24, 5, ["d", "e"], ["t"])


@pytest.mark.parametrize(("command", "comment"), [("liveness", "in: [n]"), ("cfg", "block 4")])
def test_annotated_sources_stay_valid(command, comment):
    text = friendtj(command, COLLATZ, "--format", "annotated").out
    assert f"/** {comment} */" in text
    assert printed(text) == printed((ROOT / COLLATZ).read_text())


@pytest.mark.parametrize("path", sources("everyday", root=OWN), ids=lambda path: path.stem)
def test_annotated_sources_of_the_larger_language_stay_valid(path):
    methods = functions(path.read_text())
    source = methods[0].method.get_root_node()
    for text in (cfg_views.annotated(methods), liveness_views.annotated(source, methods, False)):
        assert "/** " in text
        assert printed(text) == printed_by(path)


@pytest.mark.parametrize(
    "command", ["liveness", "cfg", "dataflow constants", "interference", "ast"]
)
def test_a_parse_is_enough(command):
    text = program("int a; boolean b; a = b + nothing; b = a.f(1.5); while (a) a = !a;")[5:]
    done = friendtj(*command.split(), "-", stdin=text)
    assert (done.returncode, done.err) == (0, "")
    assert done.out


def test_cfg_formats():
    summary = friendtj("cfg", COLLATZ, "--method", "steps").out
    assert summary.startswith("Hailstone.steps: 9 blocks\n")
    assert "successors:   3 if true, 7 if false" in summary
    [function] = json.loads(friendtj("cfg", COLLATZ, "--method", "steps", "--format", "json").out)[
        "functions"
    ]
    assert function["nodes"][2] == {"id": 2, "instrs": ["while (more)"]}
    assert {"source": 2, "target": 7, "condition": False} in function["edges"]
    assert "only: Collatz.main" in friendtj("cfg", COLLATZ, "--method", "x").err


def test_dataflow_text():
    done = friendtj("dataflow", "live", "-", "--language", "while3addr", stdin="1: a := b + c")
    assert "Block: b1\n  In:  ['b', 'c']\n  Out: []\n" in done.out


def test_ast_lists_every_field():
    lines = [line.strip() for line in friendtj("ast", "testcase/TC02.java").out.splitlines()]
    assert {"operator: +", "extends: none", "left: Name a at 21:9"} <= set(lines)


@pytest.mark.skipif(not shutil.which("dot"), reason="needs Graphviz")
def test_dot_renders_and_keeps_text_as_text():
    bril = {"functions": [{"name": 'a"]; <b>\\', "instrs": [{"op": "print", "args": ['"\\N']}]}]}
    pictures = {
        "while (more)": friendtj("cfg", COLLATZ, "--format", "dot"),
        "count: ": friendtj("interference", COLLATZ, "--format", "dot"),
        "print &quot;\\N": friendtj(
            "cfg", "-", "--language", "bril", "--format", "dot", stdin=json.dumps(bril)
        ),
    }
    for words, done in pictures.items():
        svg = subprocess.run(["dot", "-Tsvg"], input=done.stdout, capture_output=True, check=True)
        assert words in svg.stdout.decode()


@pytest.mark.parametrize(
    ("language", "text", "words"),
    [
        ("while3addr", "0: goto 2", "this jumps to 2"),
        ("while3addr", "0: nop\n2: nop", "this must be 1"),
        ("while3addr", "0: x = 1", "is none of"),
        ("while3addr", "", "empty"),
        ("bril", "@main {}", "not JSON"),
        ("bril", "[]", "must be an object"),
        ("bril", "[" * 100_000, "past the limit"),
        (
            "bril",
            '{"functions": [{"name": "f", "instrs": [{"op": "jmp", "labels": ["x"]}]}]}',
            "no such label",
        ),
    ],
    ids=lambda value: value[:20],
)
def test_malformed_files(language, text, words):
    assert words in refusal(functions, text, language=language).message
