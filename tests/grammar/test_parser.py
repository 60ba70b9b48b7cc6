import subprocess
import sys
from functools import partial
from random import Random

import pytest
from antlr4 import InputStream

from grammar import tokens, tree
from grammar.diagnostics import Source
from grammar.generated.FriendTJLexer import FriendTJLexer
from grammar.header import register_limit
from grammar.parser import parse
from tests.support.corpus import needs_corpus, read, sources
from tests.support.programs import EXAMPLE, ROOT, TESTCASES, friendtj, program, refusal


@needs_corpus
def test_the_tree_gives_its_text_back():
    for path in sources("public", "traps", "dialects"):
        assert parse(read(path)).get_code() == read(path)


def test_the_tree_keeps_a_bom_line_ends_and_queries():
    text = "\ufeff" + program("if (true) /* PRINTLIVEVARIABLES */ {}").replace("\n", "\r\n") + "//"
    assert parse(text).get_code() == text


def test_the_fast_tokens_are_the_generated_lexers():
    random = Random(1)
    pieces = [*"+-*/%&|^<>=!.,;()[]{}\"'\\_$0179 \n\tefFxLé@", "//", "*/", "if", "int", "do", "e+"]
    pieces += [*"~?:p", "0x", '"""', ">>", "..."]
    texts = ["".join(random.choices(pieces, k=random.randint(1, 8))) for _ in range(4000)]
    for text in [*texts, *tokens.LITERAL_KINDS, *(path.read_text() for path in TESTCASES)]:
        ours = [(kind, leaf.value) for kind, leaf in tokens.tokenise(Source(text, ""))]
        lexed = FriendTJLexer(InputStream(text)).getAllTokens()
        theirs = [(token.type, token.text) for token in lexed if token.channel == 0]
        if ours and ours[-1][0] == FriendTJLexer.OPEN_COMMENT:  # we take the rest with it
            theirs[len(ours) - 1 :] = [(theirs[len(ours) - 1][0], ours[-1][1])]
        assert ours == theirs, text


def test_precedence_and_the_dangling_else():
    [method] = parse(program("if (a) if (b) x = a || b && c == d + e * -f; else {}")).methods
    [outer] = method.body.statements
    assert outer.otherwise is None
    node, operators = outer.then.then.expression.value, []
    while type(node) is tree.Binary:
        operators.append(node.operator)
        node = node.right
    assert operators == ["||", "&&", "==", "+", "*"]


def test_parsos_navigation_works_on_the_tree():
    root = parse(EXAMPLE)
    leaf = root.get_leaf_for_position((22, 9))
    statement = leaf.search_ancestor("ExpressionStatement")
    assert statement.get_code(include_prefix=False) == "d = c + a;"
    assert statement.get_previous_sibling().get_code(include_prefix=False) == "c = a + b;"
    assert (leaf.get_root_node(), statement.get_next_leaf().value) == (root, "e")


def test_the_start_up_shortcut_leaves_all_of_parso_on_demand():
    script = """if True:
        import sys
        from grammar.startup import defer_parso
        defer_parso()
        import grammar.parser
        assert not {"parso.grammar", "antlr4"} & set(sys.modules)
        import parso
        print(parso.parse("x = 1").children[0].type)
    """
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("expr_stmt\n", "")


@pytest.mark.parametrize("size", [1, 2, 7])
def test_the_tokens_do_not_depend_on_the_size_of_a_batch(monkeypatch, size):
    def leaves(text):
        found = (node for node in tree.walk(parse(text)) if isinstance(node, tree.Leaf))
        return [(leaf.prefix, leaf.value, leaf.start) for leaf in found]

    texts = [EXAMPLE, EXAMPLE.rstrip(), EXAMPLE + "// end"]
    whole = list(map(leaves, texts))
    monkeypatch.setattr(tokens, "_BATCH", size)
    assert list(map(leaves, texts)) == whole


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's limit on memory")
@pytest.mark.parametrize(
    ("start", "piece", "words"),
    [
        ("", "(", "expected a class"),
        ("class A { int x = ", "(", "nesting more than 500"),
        ("class A { int x = ", "1+", "tokens in one statement"),
        ("class A { int x = a", ".a", "tokens in one statement"),
        ("class A { void f() ", "{", "nesting more than 500"),
        ('class A { String s = "', '\\"', "is not closed"),
    ],
)
def test_a_huge_bad_file_is_refused_within_300_mb(tmp_path, start, piece, words):
    import resource

    (tmp_path / "A.java").write_text(start + piece * (8_000_000 // len(piece)))
    limit = partial(resource.setrlimit, resource.RLIMIT_AS, (300 * 2**20,) * 2)
    done = friendtj("ast", tmp_path / "A.java", preexec_fn=limit)
    assert done.returncode == 1 and words in done.err


@pytest.mark.parametrize("header", ["/*3*/", "/* 3 */", "\n\n// 7\n/*3*/", "/* 2024 */ /*3*/"])
def test_headers(header):
    assert register_limit(parse(EXAMPLE.replace("/*2*/", header))) == 3


def test_a_missing_header_needs_k():
    headless = parse(EXAMPLE.replace("/*2*/", ""))
    assert "pass `-k 2`" in refusal(register_limit, headless).message
    assert register_limit(headless, 5) == 5
