import json
from random import Random

import pytest

import validator
from grammar.checker import check_source
from grammar.course import in_course_scope, source_misfit, target_misfit
from grammar.diagnostics import FriendTJError
from grammar.parser import parse
from rewriter import rewrite
from tests.support.corpus import CORPUS, needs_corpus, read
from tests.support.mutation import TOKEN
from tests.support.programs import EXAMPLE, EXAMPLE_TARGET

QUERY = "/* PRINTLIVEVARIABLES */"


def in_scope(text):
    return in_course_scope(check_source(parse(text)))


@needs_corpus
def test_each_spelling_gets_the_verdict_of_the_courses_kit():
    table = json.loads(read(CORPUS / "course_grammar.json"))
    for case in table["cases"]:
        assert validator.check(table["source"], case["output"]).passed == case["passes"], case


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        *(("r2", name, "is a reserved word") for name in ("length", "main", "String", "store")),
        ("r2", "\uac00", "U+AC00"),
        ("r2", "r\u00aa", "U+00AA"),
        ("/*2*/", "/* 2 */", "the header `/*k*/`"),
        ("/*2*/", "\ufeff/*2*/", "byte order mark"),
        ("static a5", "static  a5", "exactly this spacing"),
        ("alloca(1);", "alloca(1) ;", "without spaces"),
        ("alloca(1);", f"{QUERY} alloca(1);", "query is a statement"),
        ("r1 = 5;", f"r1 = {QUERY} 5;", "query is a statement"),
        ("r1 = 5;", "r1 = 5; if (true) {}", "here it takes `NAME`"),
        *(("r1 = 5;", f"r1 = {five};", "floatValue") for five in ("5.0f", "5f", "(float) 5")),
        ("r1 = 5;", "r1 = 5; r2 = (int) r1;", "round it: `((int) r1)`"),
        ("r1 = 5;", "r1 = 5; r2 = (int) load(0);", "round it: `((int) load(N))`"),
        ("r1 = 5;", "r1 = 5; /* five */", "comments are"),
        ("r1 = 5;", "r1 = 5; /**/", "runs on"),
        ("r1 = 5;", "r1 = 5 *// one\n 1;", "`*/` is one token"),
        ("r1 = 5;", "r1 = 5; r2 = ((Object) r1);", "a class of the program"),
        ("r1 = 5;", "r1 = 5; r2 = load(0);", "here it takes `NAME`"),
        ("r1 = 5;", "r1 = 5; r2 = 1.5f;", "takes `;`, not `f`"),
        ("r1 = 5;", "r1 = 5 < 6;", "takes `;`, not `<`"),
        ("System.out", "System .out", "without spaces"),
    ],
)
def test_what_the_courses_parser_refuses(old, new, words):
    text = EXAMPLE_TARGET.replace(old, new)
    assert words in target_misfit(parse(text)).message


@pytest.mark.parametrize(
    ("old", "new"),
    [
        *(("r2", name) for name in ("alloca", "out", "$", "\u00e9t\u00e9", "\u4e00")),
        ("/*2*/", "// top\n/** top *//*2*/"),
        ("r1 = 5;", "/*PRINTLIVEVARIABLES\n*/ r1 = 5;"),
        ("r1 = 5;", "r1 = /**/ /***/ 5;"),
        ("r1 = 5;", "/**/ r1 = 2 + 2 + 1; /** hidden from the course */"),
        ("r1 = 5;", "r1 = 1.5; r2 = new int[r1];"),
    ],
)
def test_what_the_courses_parser_takes(old, new):
    assert target_misfit(parse(EXAMPLE_TARGET.replace(old, new))) is None


def test_a_last_comment_needs_its_line_end():
    assert target_misfit(parse(EXAMPLE_TARGET + "// end\r")) is None
    assert "line end" in target_misfit(parse(EXAMPLE_TARGET + "// end")).message


def test_a_source_misfit_says_where():
    assert source_misfit(parse(EXAMPLE)) is None
    misfit = source_misfit(parse(EXAMPLE.replace("c = a + b;", "c = a + 1;")))
    assert misfit.message.endswith("here it takes a name, not `1`")
    assert "c = a + 1;" in misfit.excerpt


@pytest.mark.parametrize(
    ("old", "new", "inside"),
    [
        ("/*2*/", "", True),
        ("/*2*/", "\ufeff/* 2 */", True),
        ("int a;", "int a; int load; int Object;", True),
        ("int a;", "int a; int length;", False),
        ("int a;", "int a; int[] cells;", False),
        ("int a;", "int a; Object any;", False),
        ("int a;", f"int a; {QUERY}", False),
        ("a = 5;", f"{QUERY} a = 5;", True),
        ("a = 5;", "a = 5; /**/ /***/", False),
        ("foo", "store", False),
        ("foo", "alloca", False),
        ("args", "NEEDS_PER_CALL_MEMORY", False),
        ("class TestTC02 {", "class TestTC02 { int field;", False),
    ],
)
def test_course_scope(old, new, inside):
    assert in_scope(EXAMPLE.replace(old, new)) == inside


def test_a_source_in_scope_has_a_target_in_the_grammar_however_it_is_spelled():
    random, inside = Random(1), 0
    pieces = [" ", "\n", "\f", "//\r", "// x\n", "/** x */", "/***/", "/**/", "/* x */", QUERY]
    source = EXAMPLE.replace("a = 5;", "a = 5; b = a; b = a * b; if (z) b = a; else {}")
    source = source.replace("foo() {", "foo() { boolean z;").replace("a = 5;", "z = true; a = 5;")
    ends = [token.end() for token in TOKEN.finditer(source)]
    for _ in range(300):
        at = random.choice(ends)
        text = source[:at] + random.choice(pieces) + source[at:]
        try:
            if not in_scope(text):
                continue
        except FriendTJError:
            continue
        inside += 1
        assert target_misfit(parse(rewrite(text, k=random.randrange(3)).text)) is None, text
    assert inside > 150
