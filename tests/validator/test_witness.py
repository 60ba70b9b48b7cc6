"""In these programs `main` calls nothing, so only a witness can tell a wrong target."""

import pytest

import validator
from grammar.checker import check
from grammar.parser import parse
from tests.support.corpus import OWN, read
from tests.support.programs import program, target
from validator import judge
from validator.execution.machine import Machine
from validator.witness import search

MEMBERS = "int x; int idle; T next; static long total;"
# A heading, the source's body, the target's, and a part of the witness.
WRONG = """
int go(int p, int q) | return 0; | return q / 7; | `go(3, 7)` returns 0 in the source, and 1 here
int go(int p) | return p; | return p == 4712 ? 0 : p; | `go(4712)` returns 4712
boolean go(int p) | return p < p + 1; | return true; | `go(2147483647)` returns false
boolean go(long p) | return p < p + 1; | return true; | `go(9223372036854775807L)`
boolean go(boolean p) | return p; | return true; | `go(false)` returns false
boolean go(float p) | return p == p; | return true; | `go(NaN)` returns false
double go(double p) | return p + 0; | return p; | `go(-0.0)` returns 0.0 in the source, and -0.0
char go(char p) | return p; | return p == 'q' ? '?' : p; | `go('q')` returns 'q' in the source
String go(String p) | return p; | return p + "."; | returns "abc" in the source, and "abc." here
int go(String p) | return 0; | return "key".equals(p) ? 1 : 0; | `go("key")` returns 0
int go(int p) | int d = 1 / p; return 1; | return 1; | throws ArithmeticException in the source
void go(int p) | System.out.println(p); | | 3 in the source, and returns without that line here
void go(int p) | System.out.print(p); | System.out.println(p); | prints 3 with no line end in
void go(int p) | | while (p == 0) {} | `go(0)` returns in the source, and goes on
void go(int p) | x = p; | x = 0; | `go(3)` leaves `this.x` as 3 in the source, and 0 here
static void go(int p) | total = p; | | leaves `T.total` as 3L in the source, and 0L here
static long go() | return total; | return 0; | `go()` after `T.total =
int go() | return x; | return 0; | `go()` on `new T() {x =
int go(T p) | x = 1; p.x = 2; return x; | x = 1; p.x = 2; return 1; | `go(this)` returns 2
int go(T p) | return p.x * 0; | return 0; | `go(null)` throws NullPointerException
boolean go(T p) | return p instanceof S; | return false; | `go(new S())` returns true
int go() | return next.next.x; | return next.next.x * 2; | next = new
void go(int[][] a) | a[1][2] = 9; | a[1][2] = 8; | leaves `a[1][2]` as 9 in the source, and 8 here
T go() | return this; | return new T(); | and an object of class `T` here
T go() | return new S(); | return new T(); | returns an object of class `S` in the source
T(int p) | x = p; | x = -p; | `new T(3)` leaves `(result).x` as 3 in the source, and -3 here
int go() | for (x = 0; x < 30000;) x++; return 1; | x = 30000; return 0; | returns 1 in the source
"""
RIGHT = """
int go(int p) | return p + p; | return 2 * p;
float go(float p) | return p + p; | return 2 * p;
String go(String p) | return p + "a" + "b"; | return p + "ab";
void go(int p) | while (p != 0) {} | while (p != 0) {}
int go(int p) | x = p; x = x + 1; return x; | x = p + 1; return p + 1;
void go() | T a = new T(); next = new S(); next.next = a; | next = new S(); next.next = new T();
int go(int p) | return 0; | while (p > 0) p--; return 0;
int go(int p) | x = 1; p = 1 / p; x = 2; return p; | p = 1 / p; x = 2; return p;
int go() | int unused = Late.n; return 1; | return 1;
"""


def rows(table):
    return [[cell.strip() for cell in row.split("|")] for row in table.strip().split("\n")]


def witness(heading, body, other, members=MEMBERS, thorough=True):
    """The search alone, on two sources: it needs no proof."""
    rest = "class S extends T {} class Late { static int n = 4; }"
    sides = [
        check(parse(program("", f"class T {{ {heading} {{ {code} }} T() {{}} {members} }} {rest}")))
        for code in (body, other)
    ]
    machines = [Machine(side, shared=False) for side in sides]
    return search.find_witness(*machines, sides[0].methods[1].symbol, thorough)


@pytest.mark.parametrize(("heading", "body", "other", "words"), rows(WRONG))
def test_a_call_that_differs_is_found(heading, body, other, words):
    found = witness(heading, body, other)
    assert words in found
    assert "idle" not in found


@pytest.mark.parametrize(("heading", "body", "other"), rows(RIGHT))
def test_a_right_method_has_no_witness(heading, body, other):
    assert witness(heading, body, other) is None


def test_hidden_fields_change_only_through_their_class():
    members = "private int size; final int one = 1; void push() { if (size < 9) size++; }"
    assert witness("int go()", "return size < 0 ? 0 : this.one;", "return 1;", members) is None
    found = witness("int go()", "return size;", "return size == 2 ? 0 : size;", members)
    assert found == "`go()` on `new T() {push(); push()}` returns 2 in the source, and 0 here"


@pytest.mark.parametrize("limit", ["TRIALS", "BUDGET"])
def test_the_search_gives_up_at_its_limits(limit, monkeypatch):
    monkeypatch.setattr(search, limit, 1)
    assert witness("int go(int p)", "return p;", "return p == 0 ? 1 : p;") is None


def test_a_quick_search_leaves_out_long_calls():
    sides = ("for (x = 0; x < 30000;) x++; return 1;", "return 0;")
    assert witness("int go()", *sides, thorough=False) is None


@pytest.mark.parametrize(("result", "verdict"), [("2 * p", "unproved"), ("2 + p", "wrong")])
def test_a_witness_settles_the_verdict(result, verdict):
    source = program("", "class T { int go(int p) { return p + p; } }")
    output = target("", f"class T {{ int go(int p) {{ alloca(0); return {result}; }} }}")
    found = validator.check(source, output, allow_unproved=True)
    assert (found.verdict, found.passed) == (verdict, verdict == "unproved")


def test_main_is_tried_with_arguments():
    source = program("System.out.println(args.length * 2);")
    [error] = validator.check(source, target("System.out.println(args.length * 3);")).diagnostics
    assert error.message.endswith(
        '`main({"abc", "abc", "abc"})` prints 6 in the source, and prints 9 here'
    )


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("FieldReread.java", "`go(3, 7)` returns 0 in the source, and 1 here"),
        ("TwoObjects.java", "`go(true)` returns true in the source, and false here"),
        ("BoxedCompare.java", ")` returns false in the source, and true here"),
    ],
)
def test_a_named_fault_gets_its_witness(name, words):
    result = validator.check(*(read(OWN / "verdicts" / s / name) for s in ("source", "output")))
    assert result.verdict == "wrong"
    assert words in result.diagnostics[0].message


def test_later_methods_get_a_quick_search(monkeypatch):
    monkeypatch.setattr(judge, "_MOST_THOROUGH", 1)
    classes = "class T {{ int f(int p) {{ {0} return {1}; }} int g(int p) {{ {0} return {2}; }} }}"
    source = program("", classes.format("", "p + p", "p + p"))
    output = target("", classes.format("alloca(0);", "2 * p", "3 * p"))
    assert "`g(3)` returns 6" in validator.check(source, output).diagnostics[0].message


@pytest.mark.parametrize(
    ("modifiers", "place"), [("", "(result).n"), ("static", "T.n"), ("static final", "T.n")]
)
def test_a_changed_initialiser_is_shown_by_a_new_object(modifiers, place):
    classes = f"class T {{{{ {modifiers} int n = {{}}; }}}}"
    result = validator.check(program("", classes.format(5)), target("", classes.format(6)))
    assert result.verdict == "wrong"
    assert f"`new T()` leaves `{place}` as 5 in the source, and 6" in result.diagnostics[0].message


def test_a_right_initialiser_has_no_witness():
    classes = "class T {{ int m = 1, n = {}; }}"
    result = validator.check(
        program("", classes.format("m + m")), target("", classes.format("2 * m"))
    )
    assert result.verdict == "unproved"
