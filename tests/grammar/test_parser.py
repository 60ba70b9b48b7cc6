from random import Random

import pytest
from antlr4 import InputStream

from grammar import tree
from grammar.builder import Builder
from grammar.checker import check_source
from grammar.diagnostics import Source
from grammar.generated.FriendTJLexer import FriendTJLexer
from grammar.header import register_limit
from grammar.parser import parse
from grammar.tokens import tokenise
from tests.support.corpus import needs_corpus, read, sources
from tests.support.programs import EXAMPLE, TESTCASES, program, refusal


@needs_corpus
def test_the_tree_gives_its_text_back():
    for path in sources("public", "traps"):
        assert parse(read(path)).get_code() == read(path)


def test_the_tree_keeps_a_bom_line_ends_and_queries():
    text = "\ufeff" + program("if (true) /* PRINTLIVEVARIABLES */ {}").replace("\n", "\r\n") + "//"
    assert parse(text).get_code() == text


def test_the_fast_tokens_are_the_generated_lexers():
    random = Random(1)
    pieces = [*"+-*/%&|^<>=!.,;()[]{}\"'\\_$0179 \n\tefFxLé@", "//", "*/", "if", "int", "do", "e+"]
    texts = ["".join(random.choices(pieces, k=random.randint(1, 8))) for _ in range(4000)]
    for text in [*texts, *(path.read_text() for path in TESTCASES)]:
        kinds, leaves = tokenise(Source(text, ""))
        ours = [(kind, leaf.value) for kind, leaf in zip(kinds[:-1], leaves, strict=False)]
        tokens = FriendTJLexer(InputStream(text)).getAllTokens()
        theirs = [(token.type, token.text) for token in tokens if token.channel == 0]
        if ours and ours[-1][0] == FriendTJLexer.OPEN_COMMENT:  # we take the rest with it
            theirs[len(ours) - 1 :] = [(theirs[len(ours) - 1][0], ours[-1][1])]
        assert ours == theirs, text


def test_precedence_and_the_dangling_else():
    [method] = parse(program("if (a) if (b) x = a || b && c == d + e * -f; else {}")).methods
    [outer] = method.body.statements
    assert outer.otherwise is None
    node, operators = outer.then.then.value, []
    while type(node) is tree.Binary:
        operators.append(node.operator)
        node = node.right
    assert operators == ["||", "&&", "==", "+", "*"]


@pytest.mark.parametrize(
    ("body", "column", "words"),
    [
        ("int x = 1", 10, "expected `;` after `1`"),
        ("int x = 1; x++;", 13, "write `x = x + 1`"),
        ("int x = 1; x += 2;", 14, "write `x = x + y`"),
        ("while (true) { break; }", 16, "no `break`"),
        ("long x;", 1, "use `int`"),
        ('System.out.println("hi");', 20, "no strings"),
        ("if (true) return 1;", 11, "early `return`"),
        ("return;", 7, "early `return`"),
        ("System.out.println(+1);", 20, "no unary `+`"),
        ("int a, b;", 6, "one variable at a time"),
        ("int x = ;", 9, "expected an expression"),
        ("int x = 010;", 9, "no leading 0"),
        ("int x = 1; if (x = 2) {}", 18, "write `==`"),
        ("/* open", 1, "never closed"),
        ("int x\u00a0= 1;", 6, "U+00A0"),
        ("Main m\u00a0;", 7, "U+00A0"),
        ("int x = y;", 9, "`y` is not declared"),
        ("int count = 1; count = cuont;", 24, "did you mean `count`?"),
        ("int x; System.out.println(x);", 27, "may not have been assigned"),
        ("int x = true;", 9, "must be `int`, but this is `boolean`"),
        ("int x; int x;", 12, "already declared"),
        ("int x = 2147483648;", 9, "too large"),
        ("Main m = this;", 10, "`main` is static"),
        ("while (true) {} int x;", 17, "unreachable"),
    ],
)
def test_an_error_names_its_place_and_its_cause(body, column, words):
    error = refusal(lambda: check_source(parse(program(body), "A.java")))
    assert (error.file, error.line, error.column) == ("A.java", 3, column)
    assert words in error.message
    assert error.excerpt.endswith("\n" + " " * (column + 3) + "^")


@pytest.mark.parametrize(
    ("member", "words"),
    [
        ("public void f() {}", "`void` methods"),
        ("public A() {}", "constructors"),
        ("private int x;", "no `private`"),
        ("int x = 1;", "initial value"),
        ("public int f() { int x; }", "must end with `return`"),
        ("public int wait(float f) { return this.wait(1); }", "its own `Object.wait`"),
        ("public boolean equals(int i) { return this.equals(this); }", "its own `Object.equals`"),
        ("int x; boolean x;", "declared twice"),
    ],
)
def test_errors_in_members(member, words):
    assert (
        words
        in refusal(lambda: check_source(parse(program("", f"class A {{ {member} }}")))).message
    )


def test_ctrl_c_is_not_lost_in_the_open_rules(monkeypatch):
    def interrupt(self, children):
        raise KeyboardInterrupt

    monkeypatch.setattr(Builder, "operand", interrupt)
    with pytest.raises(KeyboardInterrupt):
        parse(EXAMPLE)


@pytest.mark.parametrize("header", ["/*3*/", "/* 3 */", "\n\n// 7\n/*3*/", "/* 2024 */ /*3*/"])
def test_headers(header):
    assert register_limit(parse(EXAMPLE.replace("/*2*/", header))) == 3


def test_a_missing_header_needs_k():
    headless = parse(EXAMPLE.replace("/*2*/", ""))
    assert "pass `-k 2`" in refusal(register_limit, headless).message
    assert register_limit(headless, 5) == 5
