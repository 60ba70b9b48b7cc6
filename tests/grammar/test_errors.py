"""A refusal names its place and its cause."""

import pytest

from grammar import tree
from grammar.checker import check_source
from grammar.diagnostics import FriendTJError
from grammar.limits import MAX_REFUSALS
from grammar.parser import parse
from tests.support.programs import program, refusal


def errors(text):
    with pytest.raises(FriendTJError) as caught:
        check_source(parse(text))
    return caught.value.diagnostics


@pytest.mark.parametrize(
    ("body", "column", "words"),
    [
        ("int x = 1", 10, "expected `;` after `1`"),
        ("int x = ;", 9, "expected an expression"),
        ("int x = 1 > 2 ? 1;", 18, "expected `:`"),
        ("int[] a = {1, 2;", 16, "expected `}`"),
        ("int x = 09;", 9, "a leading 0 makes it octal"),
        ("int x = 1; if (x = 2) {}", 16, "must be `boolean`, but this is `int`"),
        ("else {}", 1, "has no `if`"),
        ("public int f() {}", 1, "is a `}` missing above?"),
        ("/* open", 1, "never closed"),
        ('String s = "open;', 12, "not closed on its line"),
        ("char c = 'ab';", 10, "one character"),
        ("int x\u00a0= 1;", 6, "U+00A0"),
        ("Main m\u00a0;", 7, "U+00A0"),
        ("int x = y;", 9, "`y` is not declared"),
        ("int count = 1; count = cuont;", 24, "did you mean `count`?"),
        ("Strnig s;", 1, "did you mean `String`?"),
        ("int x; System.out.println(x);", 27, "may not have been assigned"),
        ("int x = true;", 9, "must be `int`, but this is `boolean`"),
        ("int x = 1L;", 9, "cast it with `(int)`"),
        ("int x; int x;", 12, "already declared"),
        ("int x = 2147483648;", 9, "a `long` ends in `L`"),
        ("Main m = this;", 10, "`main` is static"),
        ("while (true) {} int x;", 17, "unreachable"),
        ("break;", 1, "not inside a loop"),
        ("final int x = 1; x++;", 18, "`x` is `final`"),
        ("double d = 1; float f = d * 1.5;", 25, "must be `float`, but this is `double`"),
        ("float f = 1.5d;", 11, "must be `float`, but this is `double`"),
        ("Object o = 1;", 12, "no boxing"),
        ("((int) r1) = 1;", 1, "remove the cast"),
        ("((int) load(0)) = 1;", 1, "`store(SLOT, value);`"),
        ("load(0) = 1;", 1, "`store(SLOT, value);`"),
        ("Integer n;", 1, "no boxing"),
        ('Object o = true ? 1 : "a";', 19, "no boxing"),
        ("int n = 1 + (true ? 1 : null);", 21, "no boxing"),
        ("Object o = null; int n = (int) o;", 26, "no boxing"),
        ("new Main().equals(null);", 12, "no `Object.equals`"),
    ],
)
def test_in_a_statement(body, column, words):
    error = refusal(lambda: check_source(parse(program(body), "A.java")))
    assert (error.file, error.line, error.column) == ("A.java", 3, column)
    assert words in error.message
    assert error.excerpt.endswith("\n" + " " * (column + 3) + "^")


@pytest.mark.parametrize(
    ("member", "words"),
    [
        ("public int f() { int x; }", "must end with `return`"),
        ("f() {}", "needs a result type"),
        ("int x; boolean x;", "declared twice"),
        ("int f(float f) { wait(1); return 1; }", "no `Object.wait`"),
        ("String toString() { return null; }", "must be `public` too"),
        ("final int x;", "may not have been assigned"),
        ("int x = y, y;", "only the fields above it"),
        ("A() { this(); }", "calls itself"),
        ("static A a = new A();", "static initialiser"),
        ("static int x = f(); static int f() { return 1; }", "static initialiser"),
        (
            'static A a; static String s = "" + a; public String toString() { return ""; }',
            "static i",
        ),
        ("int x = ; }", "expected an expression"),
        ("void f() { if (true) {", "the `{` on line 5 is never closed"),
    ],
)
def test_in_a_class(member, words):
    assert words in errors(program("", f"class A {{ {member} }}"))[0].message


FOREIGN = """\
package school;                                 // `package`
import java.util.*;                             // imports
interface Shape { int area(); }                 // interfaces
enum Colour { RED }                             // `enum`
record Point(int x) {}                          // records
abstract class Base {}                          // `abstract`
class Main {
  static {}                                     // initialiser blocks
  static int first = twice(1);                  // static initialiser
  class Inner {}                                // nested classes
  @Deprecated                                   // annotations
  static int twice(int... n) {                  // `...`
    return 2;
  }
  public static void main(String[] args) throws Exception { // `throws`
    short s = 1;                                // `short`
    var v = 1;                                  // `var`
    Base<String> list;                          // generics
    for (String a : args) {}                    // for-each
    outer: while (s < v) { break outer; }       // labels
    switch (v) {                                // `switch`
      case 1 -> v++;
      default -> v = v > 1 ? 1 : 0;
    }
    try {                                       // `try`
      throw new Exception("no");                // `throw`
    } catch (Exception e) {
    } finally {}
    Shape shape = () -> 1;                      // lambdas
    Object o = new Base() {};                   // anonymous
    if (o instanceof Base b) {}                 // patterns
    o = Main.class;                             // class literals
    v = (int) Math.pow(2, 3);                   // `Math.pow`
    System.out.printf("%d", v);                 // `printf`
    v = (int) Math.PI + Integer.MAX_VALUE;      // `Math.PI`
    System.err.println(Math.abs(v));            // `System.err`
    Integer boxed;                              // boxing
    o = Main.this;                              // class name before `this`
    o = new java.lang.Object();                 // dotted names
    Scanner in = new Scanner(null);             // `Scanner`
    String t = \"\"\"                           // text blocks
      a\"\"\";
  }
  <T> void pow(T t) {}                          // generics
}
"""
LIBRARY = """\
class Main { public static void main(String[] args) {
    double d = Math.pow(2, 3);                  // `Math.pow`
    System.out.printf("%d", 1);                 // `System.out.printf`
    System.err.println(1);                      // `System.err`
    int n = Integer.parseInt("1");              // `Integer.parseInt`
    String s = "a".substring(1);                // `String.substring`
    d = Double.MAX_VALUE;                       // `Double.MAX_VALUE`
    StringBuilder b;                            // `StringBuilder`
    Arrays.sort(args);                          // `Arrays.sort`
    var v = 1;                                  // `var`
    Integer boxed;                              // boxing
    d = Math.PI;                                // `Math.PI`
    args = args.clone();                        // `Object.clone`
} }
"""


@pytest.mark.parametrize("text", [FOREIGN, LIBRARY], ids=["syntax", "library"])
def test_one_run_names_each_construct_that_the_language_lacks(text):
    lines = enumerate(text.splitlines(), 1)
    wanted = [(number, line.split("// ")[1]) for number, line in lines if "// " in line]
    found = errors(text)
    assert [error.line for error in found] == [number for number, _ in wanted]
    for error, (_, words) in zip(found, wanted, strict=True):
        assert words in error.message


def test_advice_is_for_the_class_that_was_named():
    text, number = errors(program("String.valueOf(1);\nInteger.valueOf(1);"))
    assert text.message.endswith('write `"" + x`')
    assert number.message.endswith("has no `Integer.valueOf`")


def test_a_slip_is_not_hidden_by_a_guess_about_the_library():
    [error] = errors(program("int x = new A().f();\nint y = 1"))
    assert "expected `;`" in error.message


def test_a_slip_above_a_foreign_construct_is_named_too():
    assert [error.line for error in errors(program("int x = 1\nint y;\nshort s;"))] == [3, 5]


@pytest.mark.parametrize(
    ("line", "most"),
    [("x = 1;", 10), ("Math.pow(1, 2);", MAX_REFUSALS), ("assert true;", MAX_REFUSALS)],
)
def test_a_flood_of_errors_is_cut(line, most):
    assert len(errors(program((line + "\n") * 300))) == most


@pytest.mark.parametrize(
    ("body", "floats"),
    [
        ("System.out.println(0.1 + 0.2 == 0.3);", []),
        ("float f = 1; f += 0.1; double d = f * 0.2; f = (float) 0.3;", []),
        ("float f = 0.1; f = -(f * 0.2) + (f < 0.3 ? 0.4 : Math.abs(0.5));", [0.1, 0.2, 0.4, 0.5]),
        ("float[] a = {0.1}; A.both(0.2); A.single(0.3);", [0.1, 0.3]),
    ],
)
def test_a_decimal_is_a_float_only_where_javac_would_refuse_it(body, floats):
    methods = "static void both(float f) {} static void both(double d) {}"
    methods += "static void single(float f) {}"
    checked = check_source(parse(program(body, f"class A {{ {methods} }}")))
    literals = (node for node in tree.walk(checked) if type(node) is tree.Literal)
    assert [float(literal.value) for literal in literals if literal.needs_suffix] == floats
