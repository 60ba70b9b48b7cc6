"""Each target here has another shape than its source, and `main` never calls the method."""

import pytest

import validator
from tests.support.corpus import OWN, read
from tests.support.programs import program, target


def judged(heading, body, other, members=""):
    def classes(code):
        return f"class T {{ {members} public {heading} {{ {code} }} }} class S extends T {{}}"

    # No proof sees through this test.
    start = "Object r1; alloca(0); if (this != null) {} else System.out.println(0); "
    return validator.check(program("", classes(body)), target("", classes(start + other)))


@pytest.mark.parametrize(
    ("heading", "body", "other", "witness"),
    [
        (
            "int go(int p, int q)",
            "return 0;",
            "return q / 7;",
            "`go(3, 7)` returns 0 in the source, and 1 here",
        ),
        (
            "int go(int p)",
            "return p;",
            "r1 = p; if (p == 4712) r1 = 0; return (int) r1;",
            "`go(4712)` returns 4712",
        ),
        (
            "boolean go(int p)",
            "return p < p + 1;",
            "return true;",
            "`go(2147483647)` returns false",
        ),
        ("boolean go(boolean p)", "return p;", "return true;", "`go(false)` returns false"),
        ("boolean go(float p)", "return p == p;", "return true;", "NaN)` returns false"),
        (
            "int go(int p)",
            "int d = 1 / p; return 1;",
            "return 1;",
            "`go(0)` throws ArithmeticException in the source, and returns 1 here",
        ),
        (
            "int go(int p)",
            "System.out.println(p); return 1;",
            "return 1;",
            "`go(3)` prints 3 in the source, and returns 1 here",
        ),
        (
            "int go(int p)",
            "return 1;",
            "while (p == 0) {} return 1;",
            "`go(0)` returns 1 in the source, and goes on",
        ),
        (
            "int go(int p)",
            "x = p; return 1;",
            "x = 0; return 1;",
            "leaves `this.x` as 3 in the source, and 0 here",
        ),
        ("int go()", "return x;", "return 0;", "`go()` on `new T() {x = "),
        (
            "int go(T p)",
            "x = 1; p.x = 2; return x;",
            "x = 1; p.x = 2; return 1;",
            "`go(this)` returns 2",
        ),
        ("int go(T p)", "return p.x * 0;", "return 0;", "`go(null)` throws NullPointerException"),
        ("int go()", "return next.next.x;", "return next.next.x * 2;", "next = new "),
        (
            "int go(int[] a)",
            "a[1] = 9; return 1;",
            "a[1] = 8; return 1;",
            "leaves `a[1]` as 9 in the source, and 8 here",
        ),
        (
            "T go()",
            "return this;",
            "return new T();",
            "returns the same as `this` in the source, and a `T` here",
        ),
        (
            "T go()",
            "return new S();",
            "return new T();",
            "returns a `S` in the source, and a `T` here",
        ),
        (
            "int go(int p)",
            "x = 0; while (x < 30000) x = x + 1; return p;",
            "x = 0; while (x < 30000) x = x + 1; return 0;",
            "returns 3 in the source, and 0",
        ),
    ],
)
def test_a_call_that_differs_makes_it_wrong(heading, body, other, witness):
    result = judged(heading, body, other, "int x; int idle; T next;")
    assert result.verdict == "wrong"
    assert witness in result.diagnostics[0].message
    assert "idle" not in result.diagnostics[0].message


@pytest.mark.parametrize(
    ("heading", "body", "other"),
    [
        ("int go(int p)", "return p + p;", "return 2 * p;"),
        ("float go(float p)", "return p + p;", "return 2 * p;"),
        ("int go(int p)", "while (p != 0) {} return 1;", "while (p != 0) {} return 1;"),
        ("int go(int p)", "return this.go(p);", "return this.go(p);"),
        (
            "T go()",
            "T a = new T(); T b = new S(); b.next = a; return b;",
            "r1 = new S(); ((T) r1).next = new T(); return (T) r1;",
        ),
        ("int go(int p)", "x = p; x = x + 1; return x;", "x = p + 1; return p + 1;"),
        # Right, though far slower for a large number.
        ("int go(int p)", "return 0;", "r1 = p; while ((int) r1 > 0) r1 = (int) r1 - 1; return 0;"),
    ],
)
def test_a_right_target_has_no_witness(heading, body, other):
    assert judged(heading, body, other, "int x; T next;").verdict == "unproved"


@pytest.mark.parametrize(
    ("name", "witness"),
    [
        ("FieldReread.java", "`go(3, 7)` returns 0 in the source, and 1 here"),
        ("TwoObjects.java", "`go(true)` returns true in the source, and false here"),
        ("BoxedCompare.java", "`f(128, 128)` returns false in the source, and true here"),
    ],
)
def test_a_named_fault_gets_its_witness(name, witness):
    result = validator.check(*(read(OWN / "verdicts" / s / name) for s in ("source", "output")))
    assert result.verdict == "wrong"
    assert result.diagnostics[0].message.endswith(witness)
