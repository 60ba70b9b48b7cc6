"""For each rule of -O and of the hidden calls, a program whose target is wrong without it."""

import pytest

from rewriter import rewrite
from tests.support.programs import printed, program

SHOW = "System.out.println"
LOUD = f"""class A {{ static int next; int id = next++; }}
class B {{ static int f() {{ {SHOW}(7); return 1; }} }}
class C {{ static int g(int p) {{ int old = p, sum = p++ + old; return sum + old + p; }} }}"""


@pytest.mark.parametrize(
    "body",
    [
        f"int i = 65; char c = 'x'; {SHOW}(args.length == 0 ? i : c);",
        f'int i = 1; {SHOW}("n" + i == "n1");',
        f"boolean more = false; while (more) B.f(); {SHOW}(1);",
        f"A dead = new A(); {SHOW}(A.next);",
        "Object o = args; A dead = (A) o;",
        f"int before = A.next; new A(); {SHOW}(before);",
        f"{SHOW}(C.g(3));",
        f"""int p = A.next, q = p + 1, r = p + 2; {SHOW}(p); {SHOW}(q); {SHOW}(r); {SHOW}(p);
        int x = B.f(), y; while (A.next < 9) {{ y = A.next++; x = y + 1;
        if (B.f() > 0) break; {SHOW}(x + y); }} {SHOW}(x);""",
    ],
)
def test_optimising_keeps_the_meaning(body):
    text = program(body, LOUD)
    for k in (0, 1):
        assert printed(rewrite(text, k=k, optimise=True).text) == printed(text)


CALLERS = """class Base { Base() {} }
class Written extends Base { Written() { super(); } }
class Chained extends Base { Chained() { this(Text.one()); } Chained(int p) {} }
class Unwritten extends Base {}
class Initialised { int v = Text.one(); }
class Plain { int v = 1; }
class Text { static int one() { return 1; } public String toString() { return "t"; } }"""


@pytest.mark.parametrize(
    ("expression", "padded"),
    [
        ("new Written()", {"Written.Written"}),
        ("new Chained()", {"Chained.Chained()"}),
        ("new Unwritten()", {"Base.Base"}),
        ("new Initialised()", {"Text.one"}),
        ("new Plain()", set()),
        (f"{SHOW}(new Text())", {"Text.toString"}),
        (f'{SHOW}("" + new Text())', {"Text.toString"}),
        (f'{SHOW}("" + new Text() + Text.one())', {"Text.toString", "Text.one"}),
        (f"{SHOW}(Math.abs(1))", set()),
    ],
)
def test_what_a_hidden_call_can_enter_last_is_padded(expression, padded):
    result = rewrite(program(f"{expression}; int x = 1; {SHOW}(x);", CALLERS, k=0))
    assert {method.name for method in result.methods if method.padding} == padded
    assert not result.guarded
