"""Where a plain substitution goes wrong in the larger language. A JVM judges each target."""

import pytest

from grammar.course import target_misfit
from rewriter import FriendTJError, rewrite
from tests.support.corpus import needs_corpus, printed_by, read, sources
from tests.support.programs import VARIANTS, printed
from validator.proof.program import read_target

HELPERS = """
static int calls; static int[] cells = {5, 6, 7, 8, 9, 10};
static int f(int x) { int y = x + 1, z = x * 2; System.out.println("f" + x); cells[0]++;
  return y + z + ++calls; }
static void show(long x) { System.out.println(x); }
"""


def main(body, members="", classes=""):
    return (
        f"class Main {{ {HELPERS} {members}\npublic static void main(String[] args) {{\n"
        f"{body}\n}} }}\n{classes}\n"
    )


NOISY = """class N { int v = 1; N next;
  public String toString() { int a = v++, b = a + 1; Main.show(a); return "n" + a + b; } }"""

AWKWARD = {
    "conversions": main(
        "long n = 1; char c = 65; double d = c; float g = n; int i = 7; c += 2; i *= 1.5; c++;"
        "n <<= 33; i >>>= n; g /= 3; d -= -i; n = i; float h = 1 + i; h--; boolean b = true;"
        'b &= i > 2; String s = null; s += c; s += 1 + 2; Object o = s; o += "!";'
        'System.out.println(n + " " + c + d + g + i + h + b + o);'
    ),
    "array initialisers": main(
        "int[] a = {1, 2}, b[] = {{3}, a, {}}; int c[] = {f(1),}; long[] l = {a[0]};"
        'String[][] s = {{"x"}}; show(a[1] + b[0][0] + c[0] + l[0] + s[0][0].length());'
    ),
    "choices between a number and a text": main(
        'int i = 1; char c = 65; N n = new N(); String s = "" + (i > 0 ? i : "none");'
        "s += i > 5 ? true : i > 0 ? c : n; System.out.println(i < 0 ? 1.5 : n);"
        'System.out.println(s + (i++ > 0 ? i++ : "x") + (i > 0 ? false : (i = f(i))) + i++);',
        classes=NOISY,
    ),
    "lone steps": main(
        "int[] a = new int[4], b = {1, 2, 3}; int i = 0, j = 0; a[i++] = b[j++]; a[++i] += b[j++];"
        "float x = 16777216f; char c = 'a'; System.out.println(x++); System.out.println(c++);"
        "int m = i++, n = i--; (i)++; show(a[0] + a[2] + i + j + c + m * 10 + n);"
    ),
    "order of evaluation": main(
        "int i = 1, j; i = i++ + i++; show(i); i += i++ * --i; show(i); j = f(i) + (i = f(2)) + i;"
        "cells[0] += (j = f(j)); calls *= (i = f(3)); cells[i = 1] = i = 4;"
        "cells[i--] -= f(i) + i--;"
        "int x = j = i = cells[0]; show(x + i + j + cells[1] + cells[4] + calls); x = x++; show(x);"
    ),
    "a throw comes first": main("int[] a = null; int i = 0; show(1); a[i] += (i = f(1));"),
    "a throw comes last": main("int[] a = null; int i = 0; a[i] = (i = f(1));"),
    "conditional writes": main(
        "int x, y = 0, z; boolean b = f(0) > 0; if (b && (x = f(1)) > 0) show(x);"
        "if (!b || (z = f(2)) < 0) y--; else show(z); b = !b && y++ > 0 || ++y > 5 && (y = 9) > 0;"
        "long w = b ? y++ : y > 0 ? (y += 2) * 3L : f(y--); show(w + y); char c = 'a';"
        "System.out.println(b ? 66 : c++); if (false && y++ > 0) show(0); show(y + c);"
        "Object o; if (y > 0 && (o = args) != null) show(o == args ? 1 : 0);"
    ),
    "writes in loop tests": main(
        "int n = 3, c, i = 0; while (n-- > 0) show(n);"
        "while ((c = f(i++)) < 12) if (c > 0) show(c);"
        "i = 0; while (cells[++i] < 8); show(i); int k = 0;"
        "for (; k++ < 4; i++) { if (k == 2) continue; if (i > 50) break; show(k); }"
        "while (i > 0 && (c = i--) > 3) {} show(c + n);"
    ),
    "writes in a do's test": main(
        "int i = 0; do { if (i == 1) continue; if (i == 4) break; show(i); } while (i++ < 9);"
        "do show(i); while (--i > 2); do { show(i); break; } while ((i = f(i)) > 0);"
        "do { for (int j = 0; j < 2; j++) continue; continue; } while (i < 5 && ++i > 0); show(i);"
    ),
    "writes in a for's header": main(
        "int s = 0, t; for (int i = s++, j = i++ + s; i < 4;"
        "cells[i++] = j, j += i > 1 ? s++ : 1) {"
        "if (i == 2) continue; show(i + j); } for (t = s = 1, f(t); t < 3; s = t++) show(s);"
        "for (t = 0; ; s = t++) break; show(s + t + cells[2]);"
    ),
    "for lists": main(
        "int a = 1, b, c; for (int i = a, u, j = 0, v = j; j < 2; b = a, j++, c = a) show(i + v);"
        "for (b = a, c = a, f(1); a < 3; a++, b = a) show(b + c); for (float x = 1; x < 2; x = a) ;"
    ),
    "writes of parameters": main(
        "show(g(3, 4)); show(new P(2).v);",
        "static int g(int p, int q) { int old = p, r; while (p-- > 1) show(old + p); r = q;"
        "show(q++ + r); show(r); p += (r = p = 7) + q++; q *= 1.5; return p++ + q + r++; }",
        "class P { int v; P(int a, int b) { v = a * 10 + b; } P(int a) { this(a++, a = a * 2);"
        "int c = a; v += c; } }",
    ),
    "constant finals": main(
        "final int N = 3, M = -N; final char C = 39; final long L = Long.MIN_VALUE; int x;"
        'final String S = "a\\n\\"//\\\\u\\u00e9"; final double D = 1 / 0.0;'
        "final float F = 0.1f * 3;"
        "final boolean T = N > 2; final int later; later = f(N); char c = N; if (T) x = 1;"
        'System.out.println(c + "" + (later > 0 ? C : N) + L + D + F + (x - M) + S.length());'
        'System.out.println(S + "b" == S + "b"); while (T) { x = later; break; } show(x);'
    ),
    "constants that must stay variables": main(
        "int i = 65; boolean b = f(1) > 0; char c = 'x'; String s = \"a\"; boolean t = true;"
        'System.out.println(b ? i : c); System.out.println("n" + i == "n65");'
        'System.out.println(s + "b" == "ab"); do { if (b) break; } while (t); show(i);'
    ),
    "branches that javac knows": main(
        "f(0); final boolean T = true; int x, y, never; if (T) x = 1; if (!T) { f(1); y = never; }"
        "else y = 2; int z; if (x > 0 || T) z = 3; int w = !T && w > 0 ? 0 : 4;"
        "show(x + y + z + w);"
    ),
    "endless loops": main(
        "int x, y = f(1); while (true) { x = f(y); if (x > 9) break; y = x; } show(x);"
        "for (;;) { if (x++ > 20) return; }"
    ),
    "jumps": main(
        "int last = -1, sum = 0; for (int i = 0; i < 9; i++) { int t = i * i, u = t + 1; last = i;"
        "if (i % 2 == 0) continue; if (t > 30) break; sum += u; last = 0; } show(last + sum);"
        "if (sum > 0) { show(1); return; } else return;"
    ),
    "constructors": main(
        "int a = f(1), b = a + 1, c = a * b; B x = new B(); show(a + b + c + x.w); new C();"
        "int d = a + b, e = a - c; show(d + e); C y = new C(); d = 1; e = 2; a = 3;"
        "show(d + e + a);",
        classes="""class A { int v = Main.f(2); float g = 1.5; A(int p) { int q = p + 1, r = p + 2;
        v += q * r; } A() { this(Main.f(5)); // first
        int s = v; v = s + s; } } class B extends A { int w = v + 1; B() { super(3); } }
        class C extends A { int z = Main.f(7); }""",
    ),
    "hidden toString": main(
        'N n = new N(); int a = f(1), b = a + 1; String s = "" + n + a + b; s += n; Object o = n;'
        "System.out.println(o); a = 1; b = 2; int c = 3; System.out.print(n); show(a + b + c);"
        'System.out.println(s + n + (a = f(b)) + n); System.out.println(n + (s = "" + f(a)));',
        classes=NOISY,
    ),
    "text that looks like code": main(
        'String r1 = "// r1 /* x */", dead = "/* y"; char q = \'"\'; /* " */ String u = dead;'
        'int n = ("//" + (u = "/*")).length(); System.out.println(r1 + q + u + n);'
    ),
    "hidden names": main(
        'int a = r1.get(), b = a + 1; java.lang.String[] s = {"x"};'
        "show(a + b + s.length + load(1));",
        "static int load(int x) { int y = x; return y; } static void store() {}",
        "class r1 { static int get() { return 4; } } class Object {}",
    ),
    "exits of a guarded program": main(
        "if (calls > 0) return; int a = f(1), b = f(2); main(args); v(1); v(0);"
        "System.out.println(w(1) + w(0) + a + b + new Q(1).u + new Q(0).u + o());",
        "static void v(int p) { int a = f(p), b = f(a); if (p > 0) return; show(a + b); }"
        "static double w(int p) { int a = f(p), b = f(a); if (p > 0) return a + b; return 'c'; }"
        "static String o() { int a = f(0), b = f(a); show(a + b); while (true) return null; }",
        "class Q { int u; Q(int p) { int a = Main.f(p), b = Main.f(a); if (p > 0) return;"
        "u = a + b;}}",
    ),
    "own CALL_FRAME": main("int a = f(1), b = f(2); show(a + b);", "static int CALL_FRAME;"),
    "no spaces": main("int i=0;if(i>0)i--;else++i;do++i;while(i<3);if(i<0);else if(i++>0)show(i);"),
}


@pytest.fixture(scope="module")
def wanted(jvm):
    texts = [text.replace("g = 1.5;", "g = 1.5f;") for text in AWKWARD.values()]
    outputs = dict(zip(AWKWARD, jvm.run(texts), strict=True))
    assert not [output for output in outputs.values() if output.startswith("?")]
    return outputs


@pytest.mark.parametrize("variant", ["kempe", "local", "linear-scan", "-O"])
def test_awkward_programs_in_our_interpreter(variant):
    for name, text in AWKWARD.items():
        assert printed(rewrite(text, k=1, **VARIANTS[variant]).text) == printed(text), name


@pytest.mark.slow
@pytest.mark.parametrize("variant", VARIANTS)
def test_awkward_programs_on_a_jvm(jvm, wanted, variant):
    jvm.assert_right(
        [
            ((name, k), rewrite(text, k=k, **VARIANTS[variant]), wanted[name])
            for name, text in AWKWARD.items()
            for k in (0, 1, 2, 5)
        ]
    )


@needs_corpus
@pytest.mark.slow
@pytest.mark.parametrize("variant", VARIANTS)
def test_other_courses_programs_on_a_jvm(jvm, variant):
    jvm.assert_right(
        [
            ((path.name, k), rewrite(read(path), k=k, **VARIANTS[variant]), printed_by(path))
            for path in sources("dialects", "everyday")
            for k in (1, 2, 5)
        ]
    )


def statements(body, k=3):
    """What the statements of `body` become, with the casts of reads left out."""
    text = rewrite(main(body), k=k, allocator="textbook", memory="frames").text
    text = text[text.rindex("alloca(") :].partition(";")[2].removesuffix("} }\n\n")
    for register in ("r1", "r2", "r3"):
        text = text.replace(f"((int) {register})", register)
    return " ".join(text.split())


@pytest.mark.parametrize(
    ("source", "target"),
    [
        ("long n = 1;", "r1 = (long) 1;"),
        ("int i = 1; i *= 1.5;", "r1 = 1; r1 = (int) (r1 * 1.5);"),
        ("int i = 1; i -= /* c */ 2 - i;", "r1 = 1; /* c */ r1 = r1 - (2 - r1);"),
        ("int[] a = {1};", "r1 = new int[] {1};"),
        ("int a = 1, b, c = a;", "r1 = 1; r1 = r1;"),
        ("final int n = -2; show(n);", "show((-2));"),
        ("int i = 0; cells[i++] = 1;", "r1 = 0; cells[r1] = 1; r1 = r1 + 1;"),
        (
            "int n; while ((n = f(1)) < 0) show(n);",
            "while (true) { r1 = f(1); if (!(r1 < 0)) break; show(r1); }",
        ),
    ],
)
def test_the_target_stays_readable(source, target):
    assert statements(source) == target


COURSE = """class Main { public static void main(String[] args) { A o; int n; float x;
o = new A(); n = 3; x = o.f(n); System.out.println(x); } }
class A { public float f(int p) { A o; int a; int b; int c; o = new A(); a = p + p; b = a + p;
c = o.g(); c = c + a; c = c + b; return c; } public int g() { int t; t = 1; return t; } }
"""


@pytest.mark.parametrize("variant", ["kempe", "linear-scan"])
def test_frame_marks_stay_in_the_courses_grammar(jvm, variant):
    results = [rewrite(COURSE, k=k, **VARIANTS[variant]) for k in (0, 1)]
    assert [target_misfit(read_target(result.text, "")) for result in results] == [None, None]
    assert ["CALL_FRAME.leave(" in result.text for result in results] == [False, True]
    jvm.assert_right([(result.k, result, "16.0\n") for result in results])


@pytest.mark.parametrize("assignment", ["if (true) x = 1;", "while (true) { x = 1; break; }"])
def test_a_path_that_never_runs_keeps_nothing_alive(assignment):
    body = f"int x; new Main().f(); {assignment} System.out.println(x);"
    source = f"class Main {{ void f() {{}} public static void main(String[] a) {{ {body} }} }}"
    assert not rewrite(source, k=0).guarded


@pytest.mark.parametrize("name", ["CALL_FRAME", "NEEDS_PER_CALL_MEMORY"])
def test_a_class_that_a_field_of_memory_would_hide(name):
    classes = f"class {name} {{ static int v = 4; }}"
    assert printed(rewrite(main(f"show(new {name}().v);", classes=classes), k=1).text) == "4\n"
    with pytest.raises(FriendTJError, match="would hide this class"):
        rewrite(main(f"show({name}.v);", classes=classes), k=1)
