"""Programs to explain: small and large, right and wrong."""

from rewriter import rewrite
from tests.support.programs import EXAMPLE_TARGET, ROOT, program

CHAIN = (ROOT / "testcase/Chain.java").read_text()
# The example's `c` goes into r1, where `a` is still needed.
CLOBBER = (
    EXAMPLE_TARGET.replace("r2 = ((int) r1) + ", "r1 = ((int) r1) + ")
    .replace("((int) r2) + ((int) r1))", "((int) r1) + ((int) r1))")
    .replace("((int) r1) - ((int) r2)", "((int) r1) - ((int) r1)")
)
DROPPED_COPY = program(
    "System.out.println(new A().f(1, 2));",
    "class A { public int f(int p, int q) {\nint a; int b; int c;\n"
    "a = p;\nb = a;\nc = q;\nreturn b - c;\n} }",
)


def holding(count, method="f"):
    """A method that holds `count` values at once, under names that differ only at their ends."""
    names = [f"__local_{n}" for n in range(count)]
    lines = [f"int {name};" for name in (*names, "sum")]
    lines += [f"{name} = p * {n + 2};" for n, name in enumerate(names)]
    lines += ["sum = p;", *(f"sum = sum - {name};" for name in names), "return sum;"]
    return f"public int {method}(int p) {{\n  " + "\n  ".join(lines) + "\n}\n"


def with_methods(*methods, k=3):
    return program("System.out.println(new A().f(1));", f"class A {{\n{''.join(methods)}}}", k)


LARGE = with_methods(holding(30, "e"), holding(40), holding(5, "g"))
HUGE = with_methods(holding(200))


def large_clobber():
    """A source, and an output in which `__local_31` of `A.f` takes the register of `__local_30`."""
    source = with_methods(holding(30, "e"), holding(40), holding(5, "g"), k=64)
    right = rewrite(source, allocator="textbook")
    places = right.methods[2].placement
    (lost,), (taker,) = places["__local_30"], places["__local_31"]
    before, heading, rest = right.text.partition("int f(")
    body, heading_g, after = rest.partition("int g(")
    body = body.replace(f"{taker} =", f"{lost} =", 1).replace(f"{taker})", f"{lost})", 1)
    return source, before + heading + body + heading_g + after


# Statements that become several, or none, or that have their test at the end.
AWKWARD = """/*3*/
class W {
  W(int q) { this(q, 2); int z = q; z++; }
  W(int q, int w) { }
  public static void main(String[] args) {
    final int N = 3;
    int i = 0, j, s = i + 1;
    int[] a = {1, 2, 3};
    a[i++] = N;
    do i += 2; while (i < 4);
    do {
      s += i;
    } while (i-- > 2);
    while ((j = i++) < 5) {
      if (j == 3) continue;
      if (j == 4) break; else s--;
    }
    for (int x = 0, y = 1;
         x < N;
         x++, y += 2) s += a[x] * y;
    for (;;) { break; }
    float f = s;
    System.out.println(s + " `|<b>" + '`' + j + f);
    return;
  }
}
"""
