"""What a target may do and be proved, and what right targets may do without being wrong."""

import pytest

from tests.support.pairs import Pair
from tests.support.rules import BELOW, TEXT

PROVED = {
    "an emptied if": Pair(
        "int d; if (p > z) { if (p > 9) d = 1; } else d = 2; return p;", "return p;"
    ),
    "an emptied if in a loop": Pair(
        "int s = 0, d = 0; while (p > 0) { if (p > 1) d = s; s += p; p--; } return s;",
        "r1 = 0; while (p > 0) { r1 = i1 + p; p--; } return i1;",
    ),
    "an if whose copy is coalesced away": Pair(
        "int v = p * p, w = v; if (p > z) w = v; return w;", "r1 = p * p; return i1;"
    ),
    "swapped branches": Pair(
        "boolean b = p > z; if (b) o.g(); else n = 1; return n;",
        "r1 = p > z; r1 = !b1; if (b1) n = 1; else o.g(); return n;",
    ),
    "an if for a ?:": Pair("return p > z ? p : 7;", "if (p > z) r1 = p; else r1 = 7; return i1;"),
    "a ?: for an if": Pair(
        "int v; if (p > z) v = p; else v = z; return v;", "return p > z ? p : z;"
    ),
    "the operands of && and || swapped": Pair(
        "boolean b = p > 0, c = z > 0, d = b && c; d = !d || b; return d ? 1 : 2;",
        "r1 = p > 0; r2 = z > 0; r2 = b2 && b1; r2 = b1 || !b2; return b2 ? 1 : 2;",
    ),
    "a moved &&": Pair(
        "boolean b = p > 0 && z < 1; o.g(); return b ? 1 : 2;",
        "o.g(); r1 = p > 0 && z < 1; return b1 ? 1 : 2;",
    ),
    "a parameter assignment moved past a call": Pair(
        "p = p + 1; o.g(); z = p * 2; return z;", "o.g(); p = p + 1; z = p * 2; return z;"
    ),
    "a dead parameter assignment dropped": Pair("p = 1; p = z; return p;", "p = z; return p;"),
    "a Number round a loop": Pair(
        "float v = p; while (z++ < 2) v = v + 0.5f; return (int) v;",
        "r1 = p; while (z++ < 2) r1 = ((Number) r1).floatValue() + 0.5f;"
        " return (int) ((Number) r1).floatValue();",
    ),
    "a conversion after the join": Pair(
        "long v; if (p > z) v = p; else v = 1; System.out.println(v); return 1;",
        "if (p > z) r1 = p; else r1 = 1; System.out.println((long) i1); return 1;",
    ),
    "an override that a new object cannot have": Pair(
        "U u = new U(); u.m(); return 1;",
        "r1 = new U(); ((U) r1).m(); store(0,1); return is0;",
        BELOW,
        1,
    ),
    "operands swapped round a loop": Pair(
        "int s = 0; for (int i = 0; i < p; i++) s = s + i; return s;",
        "r1 = 0; for (r2 = 0; i2 < p; r2 = 1 + i2) r1 = i2 + i1; return i1;",
    ),
    "two variables that stay equal": Pair(
        "int i = 0, j = 0; while (i < p) { i++; j++; } return j;",
        "r1 = 0; while (i1 < p) r1 = i1 + 1; return i1;",
    ),
    "a spill inside a loop": Pair(
        "int d = 2; while (p > 0) p = p / d; return d;",
        "r1 = 2; while (p > 0) { store(0,r1); r1 = o; r1 = load(0); p = p / i1; } return i1;",
        slots=1,
    ),
    "a constant for a condition": Pair(
        "boolean b = true; int v = 1; if (b) { o.g(); v = 2; } return v;",
        "if (true) { o.g(); r1 = 2; } return i1;",
    ),
    "a for as a while, with its update at each continue": Pair(
        "for (int i = 0; i < p; i++) { if (i == 1) continue; o.g(); } return o.x;",
        "r1 = 0; while (i1 < p) { if (i1 == 1) { r1 = i1 + 1; continue; } o.g(); r1 = i1 + 1; }"
        " return o.x;",
    ),
    "a loop's test as a break": Pair(
        "int v; while ((v = o.g()) < 3) n += v; return v;",
        "while (true) { r1 = o.g(); if (!(i1 < 3)) break; n += i1; } return i1;",
    ),
    "an assignment inside a condition": Pair(
        "int v; while ((v = o.g()) < 3) n += v; return v;",
        "while ((int) (r1 = o.g()) < 3) n += i1; return i1;",
    ),
    "one behind an &&": Pair(
        "int v; if (p > 0 && (v = o.g()) > 0) return v; return 0;",
        "r1 = o; if (p > 0 && (int) (r1 = o.g()) > 0) return i1; return 0;",
    ),
    "one behind an || in a value": Pair(
        "int v; boolean b = !(p < 0 || (v = o.g()) < 0) && v > 0; return b ? 1 : 0;",
        "r2 = !(p < 0 || (int) (r1 = o.g()) < 0) && i1 > 0; return b2 ? 1 : 0;",
    ),
    "i++ on a register": Pair(
        "int i = 0; a[i++] = p; return a[0] + i;",
        "r1 = 0; a[(int) (r1 = i1 + 1) - 1] = p; return a[0] + i1;",
    ),
    "i++ in two statements": Pair(
        "int i = 0; a[i++] = p; return a[0] + i;",
        "store(0,0); a[is0] = p; store(0,is0 + 1); return a[0] + is0;",
        slots=1,
    ),
    "a chain of assignments": Pair(
        "int v, w; v = w = p; return v + w;", "r1 = r2 = p; return i1 + i2;"
    ),
    "compound assignments that narrow": Pair(
        "char c = 65; c += p; int i = c; i *= 1.5; return i;",
        "r1 = 'A'; r1 = (char) (c1 + p); r1 = (int) c1; r1 = (int) (i1 * 1.5); return i1;",
    ),
    "boxes and their methods": Pair(
        "long v = p; double d = v; return (int) d;",
        "r1 = p; r1 = ((Integer) r1).longValue(); r1 = (double) (Long) r1;"
        " return ((Double) r1).intValue();",
    ),
    "a constant local in a register": Pair(
        'final int k = 2 + 3; System.out.println("k=" + k); return p / k;',
        'r1 = 2 + 3; System.out.println("k=" + i1); return p / i1;',
    ),
    "a constant in a string": Pair(
        'int v = 5; System.out.println("v=" + v); return 1;',
        'System.out.println("v=" + 5); return 1;',
    ),
    "+= on a register that holds a string": Pair(
        'String s = "a"; s += "b"; return s.length();', 'r1 = "a"; r1 += "b"; return S1.length();'
    ),
    "a downcast with no cast of the register": Pair(
        "A v = p > 0 ? new B() : o; B w = (B) v; return w.g();",
        "r1 = p > 0 ? new B() : o; r1 = (B) r1; return B1.g();",
    ),
    "a number printed with no cast, where a class has toString": Pair(
        "int v = p; System.out.println(v); return v;",
        "store(0,p); System.out.println(load(0)); return is0;",
        TEXT,
        1,
    ),
    "dead code that cannot throw": Pair(
        "A v = new A(); int w = v.x + p / -2 + n; long l = 1L % 'a'; int[] e = {3}; return 1;",
        "return 1;",
    ),
    "super() said or unsaid": Pair(
        "return new C().x;",
        "return new C().x;",
        "class C extends A { C() { [[|super();]]@ x = 1; } }",
    ),
}

# Right, but computed in another way.
UNPROVED = {
    "a sum regrouped": Pair(
        "int u = p * 2, v = z * 3, w = p - 1; int t = u + v; t = t + w; return t;",
        "r1 = p * 2; r2 = z * 3; r3 = p - 1; r2 = i2 + i3; r1 = i1 + i2; return i1;",
    ),
    "a sum reordered round a loop": Pair(
        "int s = 0, v = p * 2; for (int i = 0; i < 3; i++) { s = s + i; s = s - v; } return s;",
        "r1 = 0; r2 = p * 2; for (r3 = 0; i3 < 3; r3 = i3 + 1) { r1 = i1 - i2; r1 = i1 + i3; }"
        " return i1;",
    ),
    "a product as a sum": Pair("int v = p * 2; return v;", "r1 = p + p; return i1;"),
    "a step that does nothing dropped": Pair(
        "int v = p + z; v = v * 1; return v;", "r1 = p + z; return i1;"
    ),
    "one added": Pair("int v = p + z; return v;", "r1 = p + z; r1 = i1 + 0; return i1;"),
    "a difference as a sum": Pair("int v = p - z; return v;", "r1 = p + (0 - z); return i1;"),
    "a comparison turned round": Pair(
        "int v = p, w = z; if (v < w) return v; return w;",
        "r1 = p; r2 = z; if (i2 > i1) return i1; return i2;",
    ),
    "the opposite comparison, with swapped branches": Pair(
        "int v = p, w = z, m; if (v < w) m = v; else m = w; return m;",
        "r1 = p; r2 = z; if (i1 >= i2) r3 = r2; else r3 = r1; return i3;",
    ),
    "& for &&": Pair("return p > 0 && z < 1 ? 1 : 2;", "return p > 0 & z < 1 ? 1 : 2;"),
    "a parameter for one that equals it there": Pair(
        "int v; if (p != z) v = p; else v = z; return v;",
        "if (p != z) r1 = p; else r1 = p; return i1;",
    ),
    "a branch folded": Pair(
        "boolean b = true; int v; if (b) v = p; else v = z; return v;", "r1 = p; return i1;"
    ),
    "a loop unrolled": Pair(
        "for (int i = 0; i < 2; i++) { p = p + 1; n = n + p; } return n;",
        "p = p + 1; n = n + p; p = p + 1; n = n + p; return n;",
    ),
    "a loop turned into a do": Pair(
        "int s = 0; while (s < 3) s++; return s;",
        "r1 = 0; do r1 = i1 + 1; while (i1 < 3); return i1;",
    ),
    "a call inlined": Pair(
        "int v = o.g(); return v;", 'o.x = o.x + 1; System.out.println("g"); r1 = o.x; return i1;'
    ),
    "a stored field reused": Pair(
        "int v = p + p; n = v; int w = n; return w;", "r1 = p + p; n = i1; return i1;"
    ),
    "an element read once": Pair(
        "int v = a[0], w = a[0]; return v + w;", "r1 = a[0]; return i1 + i1;"
    ),
    "writes to two fields swapped": Pair(
        "A v = new A(); n = p; v.x = z; return n + v.x;",
        "r1 = new A(); A1.x = z; n = p; return n + A1.x;",
    ),
    "a read moved past a write of another field": Pair(
        "int v = n; o.x = 1; return v;", "o.x = 1; r1 = n; return i1;"
    ),
    "a cast that the source makes sure of, moved": Pair(
        "if (o instanceof B) { B v = (B) o; n = 1; return v.x; } return 0;",
        "if (o instanceof B) { n = 1; r1 = (B) o; return B1.x; } return 0;",
    ),
    "code sunk out of both branches": Pair(
        "int v; if (p > z) v = p + 1; else v = z + 1; return v;",
        "if (p > z) r1 = p; else r1 = z; r1 = i1 + 1; return i1;",
    ),
}


@pytest.mark.parametrize("name", PROVED)
def test_it_is_proved(name):
    result = PROVED[name].check()
    assert (result.verdict, result.diagnostics) == ("proved", ())


@pytest.mark.parametrize("name", UNPROVED)
def test_it_is_not_called_wrong(name):
    result = UNPROVED[name].check()
    assert result.verdict == "unproved", result.diagnostics


@pytest.mark.slow
def test_all_of_them_are_right_on_a_jvm(jvm):
    pairs = [*PROVED.values(), *UNPROVED.values()]
    wanted = jvm.run([pair.source for pair in pairs])
    assert not any(output.startswith("?") or "!" in output for output in wanted)
    assert jvm.run([pair.target for pair in pairs], "shared") == wanted
