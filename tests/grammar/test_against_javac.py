"""We accept what javac accepts, within our language."""

import os
import re
from random import Random

from grammar.checker import check_source
from grammar.diagnostics import FriendTJError
from grammar.parser import parse
from rewriter import generate
from tests.support.mutation import mutate_source
from tests.support.programs import TESTCASES, program

MUTANTS = int(os.environ.get("FRIENDTJ_MUTANTS", "1500"))
# Valid Java, which our messages say is outside the language.
OUTSIDE = re.compile(
    "friendTJ|only static or void|no class has|needs a receiver|only import|`System`|`String`"
)
CORNERS = [
    "int x; if (false) System.out.println(x);",
    "int x; if (true) x = 1; System.out.println(x);",
    "int x; boolean b = true; if (b) x = 1; System.out.println(x);",
    "int x; while (1 < 2) {} ",
    "int x; while (false) { x = 1; }",
    "int x; for (;;) {} ",
    "int x; boolean b = false && x < 1;",
    "int x; boolean b = true || x < 1;",
    "int x; boolean b = true & x < 1;",
    "int x = x + 1;",
    "int x = -2147483648; int y = -(2147483648);",
    "float f = 1; int x = f;",
    "float f = 1e-50f;",
    "{ int x; } int x; for (int i = 0; i < 1; i = i + 1) {} int i;",
    "int x; { int x; }",
    "int args;",
    "boolean b = new Main() == new int[1];",
    "boolean b = null == null;",
    "int[] a = new int[1]; a.length = 2;",
    "System.out.println(null);",
    "int x = new int[3][0];",
    "int x = (new int[3])[0];",
    "while (1 / 0 < 1) {} int x;",
]


def our_error(text):
    try:
        check_source(parse(text))
    except FriendTJError as error:
        return error.diagnostics[0].message
    return ""


def test_mutants_are_accepted_as_javac_accepts_them(jvm):
    random = Random(MUTANTS)
    originals = [path.read_text() for path in TESTCASES]
    originals += [generate(5, index, size=40, scope="full") for index in range(15)]
    texts = [mutate_source(random, random.choice(originals)) for _ in range(MUTANTS)]
    texts += map(program, CORNERS)
    verdicts = list(zip(texts, map(our_error, texts), jvm.errors(texts), strict=True))
    differences = [
        (ours, theirs, text)
        for text, ours, theirs in verdicts
        if bool(ours) != bool(theirs) and not OUTSIDE.search(ours)
    ]
    assert not differences
    assert 0.1 < sum(not ours for _, ours, _ in verdicts) / len(texts) < 0.9
