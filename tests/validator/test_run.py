"""The interpreter against the JVM, in both of the forms that it compiles to."""

import struct
import subprocess
from pathlib import Path
from random import Random

import pytest

import validator
from rewriter import generate, rewrite
from tests.support.corpus import CORPUS, OWN, PUBLIC_KS, needs_corpus, printed_by, read, sources
from tests.support.programs import EXAMPLE_TARGET, friendtj, printed, program, refusal, target
from validator.execution.machine import Machine

RECURSIVE = "class R { int f(int n) { return n == 0 ? 0 : 1 + f(n - 1); } }"
NOISY = """
class N {
  N next; int v; final int k = 1; static int bad = 0;
  int f(int x) { System.out.println(x); return x; }
  private int g(int x) { return x; }
  int h(N n) { return n.g(f(1)); }
}
class M extends N { public String toString() { return null; } }
class Broken { static int zero, bad = 1 / zero; }
"""
ENDINGS = [
    "int[] a = new int[2]; a[-1] = 1;",
    "int[] a = new int[2]; int i = Integer.MIN_VALUE; n.f(a[i]);",
    "int[][] a = new int[0][n.f(-1)];",
    "int[] a = null; n.f(a.length);",
    "int[] a = null; n.f(a[n.f(1)]);",
    "int[] a = null; a[n.f(1)] = n.f(2);",
    "int[] a = null; n.f(a[n.f(1)] = n.f(2));",
    "int[] a = null; a[n.f(1)] += n.f(2);",
    "int[] a = new int[1]; a[n.f(5)] = n.f(6);",
    "int[] a = new int[1]; a[n.f(5)] += n.f(6);",
    "N[] a = new M[1]; a[1] = n;",
    "N[] a = new M[1]; n = a[0] = n;",
    "n.next.f(n.f(1));",
    "n.h(null);",
    "n.next.v = n.f(1);",
    "n.f(n.next.v = n.f(1));",
    "n.next.v += n.f(1);",
    "n.f(n.next.bad); n.f(n.next.k);",
    "M m = (M) n;",
    "Object o = new int[1]; long[] a = (long[]) o;",
    "long zero = 0; n.v %= zero;",
    "Broken.bad = n.f(1);",
    'n.f("abc".charAt(-1));',
    "String s = null; s.charAt(n.f(1));",
    'String s = null; s.equals("");',
    "char[] none = null; System.out.println(none);",
    "System.out.println(new M()); System.out.print(new M());",
]
BOXES = [
    "r1 = 5; System.out.println((float) r1);",
    "r1 = 5; System.out.println((long) r1);",
    "r1 = 'a'; System.out.println(r1); r2 = +(char) r1; System.out.println(r2); r2 = (int) r1;",
    "r1 = 5L; r2 = (int) (long) r1; System.out.println((int) r2); r2 = (int) r1;",
    'r1 = 0.1f; r2 = (double) (float) r1; System.out.println(r1 + " " + r2); r2 = (double) r1;',
    "r1 = true; System.out.println(((Boolean) r1).booleanValue()); r1 = (int) r1;",
    "r1 = null; System.out.println((int) r1);",
    "r1 = null; r2 = (Integer) r1; r2 = ((Number) r1).intValue();",
    "r1 = 3e9; r2 = ((Number) r1).intValue(); System.out.println((long) (Integer) r2);",
    "r1 = 'a'; System.out.println(r1 instanceof Character); r2 = (Number) r1;",
    "System.out.println(load(0)); store(1,2);",
    "r1 = new Main(); r2 = (int[]) r1;",
    *(
        f"r1 = {value}; r2 = {value}; System.out.println(r1 == r2); r2 = r1;"
        f"System.out.println(r1 == r2); r2 = ({kind}) r1; System.out.println(r1 == r2);"
        for kind, values in {
            "int": (127, 128, -128, -129),
            "long": ("127L", "128L"),
            "char": ("'a'", "(char) 128"),
            "float": ("1f",),
            "double": ("1.0",),
            "boolean": ("true",),
        }.items()
        for value in values
    ),
]


@pytest.fixture(params=["short", "fast"])
def form(request, monkeypatch):
    load = Machine._load
    monkeypatch.setattr(Machine, "_load", lambda self, fast: load(self, request.param == "fast"))


@pytest.fixture(scope="module")
def corners(jvm):
    texts = [read(path) for path in sources("corners", root=Path(__file__).parent)]
    texts += [program("N n = new N();" + body, NOISY) for body in ENDINGS]
    texts += [target(body, slots=1) for body in BOXES]
    texts.append(program("System.out.println(new R().f(-1));", RECURSIVE))
    # Nesting that Python would refuse, with jumps out of it.
    loops = "".join(f"for (int i{n} = 0; i{n} < 1 + {n} % 9 / 8; i{n}++) " for n in range(45))
    texts.append(program(f"int s = 0; {loops} s++; System.out.println(s);"))
    tests = "".join(f"if (i != {n + 50}) " for n in range(120))
    jumps = "{ s += i; if (i < 3) continue; if (i == p) break; if (i == 6) return -s; }"
    deep = f"class D {{ int f(int p) {{ int s = 0; for (int i = 0;; i++) {{ {tests}{jumps} s++; }}"
    calls = 'System.out.println(new D().f(4) + " " + new D().f(9));'
    texts.append(program(calls, deep + "return s; } }"))
    texts.append(program(f"int x = 3; System.out.println({'(x++ * ' * 100}x{' + 1)' * 100} + x);"))
    return dict(zip(texts, jvm.run(texts), strict=True))


def test_corners_agree_with_the_jvm(corners, form):
    for text, wanted in corners.items():
        assert printed(text, memory="frames") == wanted, text


def test_our_own_programs_print_their_out_files(form):
    for path in sources("traps", "everyday", root=OWN):
        assert printed(read(path)) == printed_by(path), path
        assert printed(rewrite(read(path), k=2).text) == printed_by(path), path


@needs_corpus
@pytest.mark.slow
@pytest.mark.parametrize("folder", ["generated", "public", "dialects"])
def test_the_corpus_prints_its_out_files(folder):
    for number, path in enumerate(sources(folder, root=CORPUS)):
        k = None if folder == "generated" else PUBLIC_KS[number % len(PUBLIC_KS)]
        assert printed(read(path)) == printed_by(path), path
        # The longest programs take minutes as targets, so those need only agree for a while.
        output = rewrite(read(path), k=k).text
        found = printed(output, max_steps=30_000_000)
        start, stopped, _ = found.partition("!None")
        assert printed_by(path).startswith(start) if stopped else found == printed_by(path), path


def test_both_forms_count_alike(monkeypatch):
    texts = [rewrite(generate(5, number, scope="full"), k=1).text for number in range(6)]
    short = [validator.run(text) for text in texts]
    load = Machine._load
    monkeypatch.setattr(Machine, "_load", lambda self, fast: load(self, True))
    assert [validator.run(text) for text in texts] == short
    assert all(run.loads and run.stores for run in short)


def test_a_long_run_is_shown_once_though_it_starts_twice():
    pieces = []
    body = "System.out.println(1); for (int i = 0; i < 50000; i++) {} System.out.println(2);"
    assert validator.run(program(body), echo=pieces.append).output == "".join(pieces) == "1\n2\n"


def test_floats_print_as_on_the_jvm(jvm):
    random = Random(2)
    patterns = [random.randrange(1, 0x7F800000) for _ in range(1500)]
    values = [struct.unpack("f", struct.pack("I", bits))[0] for bits in patterns]
    values += [2.0**n for n in range(-149, 128)] + [10.0**n for n in range(-10, 12)]
    text = program("".join(f"System.out.println({value:.9e}f);" for value in values))
    assert [printed(text)] == jvm.run([text])


@pytest.mark.usefixtures("jvm")
def test_bytes_that_are_never_flushed_are_lost_as_on_the_jvm(tmp_path):
    body = 'System.out.write(65); System.out.print("b");'
    body += "for (int i = 0; i < 300; i++) System.out.write(i == 9 ? 10 : 200 + i % 7);"
    (tmp_path / "Main.java").write_text(program(body))
    wanted = subprocess.check_output(["java", tmp_path / "Main.java"])
    assert friendtj("run", tmp_path / "Main.java").stdout == wanted
    assert len(wanted) < 300


def test_recursion_ten_thousand_deep():
    assert printed(program("System.out.println(new R().f(10000));", RECURSIVE)) == "10000\n"


def test_recursion_through_constructors_and_printing_stays_out_of_c():
    classes = (
        'class A { A a = new A(); } class B { public String toString() { return "" + this; } }'
    )
    for body in ("new A();", "System.out.println(new B());"):
        assert printed(program(body, classes)) == "!StackOverflowError\n"


@pytest.mark.parametrize(("last", "result"), [("x", "5000"), ('""', "4999")])
def test_the_longest_expression(last, result):
    chain = "x + " * 4999 + last
    assert printed(program(f"int x = 1; System.out.println({chain});")) == result + "\n"


def test_loads_and_stores_are_counted():
    done = friendtj("run", "-", "--stats", stdin=EXAMPLE_TARGET)
    assert (done.returncode, done.out, done.err) == (0, "22\n", "1 load, 1 store\n")


def test_an_exception_gives_its_name_and_line():
    done = friendtj("run", "testcase/DivideByZero.java")
    assert (done.returncode, done.out) == (1, "9\n")
    assert done.err.startswith("testcase/DivideByZero.java:11:5: error: java.lang.Arithmetic")


def test_an_initialiser_that_throws_gives_its_cause_and_line():
    error = validator.run(program("int x = Broken.bad;", NOISY)).error
    assert error.message.endswith("caused by java.lang.ArithmeticException: / by zero")
    assert "class Broken" in error.excerpt


def test_each_memory():
    callee = "class C { public int f() { alloca(1); return 0; } }"
    text = target(
        "store(0,4); r1 = new C().f(); System.out.println((int) load(0));", callee, slots=1
    )
    assert printed(text, memory="frames") == "4\n"
    assert printed(text, memory="shared") == "!NullPointerException\n"
    assert "differently on shared memory" in validator.run(text).error.message
    guarded = text.replace("store(0,4);", "r1 = NEEDS_PER_CALL_MEMORY; store(0,4);")
    assert printed(guarded) == "4\n"
    assert "per-call frames" in refusal(validator.run, guarded, memory="shared").message


def test_frame_marks_change_nothing():
    body = "r1 = NEEDS_PER_CALL_MEMORY; r1 = CALL_FRAME.begin(); store(0,4);"
    body += "System.out.println((int) CALL_FRAME.leave(load(0)));"
    assert printed(target(body, slots=1)) == "4\n"


def test_names_from_the_program_never_reach_python():
    names = (
        "class type { int __class__; public int __init__(int NULL) { return NULL + __class__; } }"
    )
    assert (
        printed(program("int steps = 2; System.out.println(new type().__init__(steps));", names))
        == "2\n"
    )


@pytest.mark.parametrize("access", ["store(0,1);", "r1 = load(0);"])
def test_a_slot_with_no_alloca(access, jvm):
    text = target(access).replace("alloca(0);", "")
    for memory in ("frames", "shared"):
        assert [printed(text, memory=memory)] == jvm.run([text], memory)
