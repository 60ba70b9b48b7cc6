import struct
from random import Random

import pytest

import validator
from rewriter import rewrite
from tests.support.corpus import CORPUS, OWN, PUBLIC_KS, needs_corpus, printed_by, read, sources
from tests.support.programs import EXAMPLE_TARGET, friendtj, printed, program, refusal, target

RECURSIVE = (
    "class R { public int f(int n) { int r = 0; if (n != 0) r = 1 + this.f(n - 1); return r; } }"
)


@pytest.mark.parametrize(
    "folder", ["traps", *(pytest.param(f, marks=needs_corpus) for f in ("generated", "public"))]
)
def test_the_corpus_prints_its_out_files(folder):
    for number, path in enumerate(sources(folder, root=OWN if folder == "traps" else CORPUS)):
        k = PUBLIC_KS[number % len(PUBLIC_KS)] if folder == "public" else None
        assert printed(read(path)) == printed_by(path), path
        assert printed(rewrite(read(path), k=k).text) == printed_by(path), path


def test_corners_agree_with_the_jvm(jvm):
    loops = "".join(f"for (int i{n} = 0; i{n} < 1; i{n} = i{n} + 1) " for n in range(45))
    noisy = "class N { N next; int v; public int f(int x) { System.out.println(x); return x; } }"
    texts = [
        program(f"int s = 0; {loops} s = s + 1; System.out.println(s);"),
        program(f"int x = 3; System.out.println({'(x * ' * 100}x{' + 1)' * 100});"),
        program("int[] a = new int[2]; a[-1] = 1;"),
        program("int[] a = new int[-1];"),
        program("int[] a = null; System.out.println(a.length);"),
        program("N n = new N(); n.next.f(n.f(1));", noisy),
        program("N n = new N(); n.next.v = n.f(1);", noisy),
        program("N n = new N(); int[] a = new int[1]; a[n.f(5)] = n.f(6);", noisy),
        program("System.out.println(16777217 == 16777216f); System.out.println(5.5f % -2);"),
        program("float z = 0; System.out.println(z / z != z / z); System.out.println(1 / -z);"),
        program("System.out.println(new R().f(-1));", RECURSIVE),
        target("r1 = 5; System.out.println((float) r1);"),
        target("r1 = true; System.out.println((int) r1);"),
        target("r1 = null; System.out.println((int) r1);"),
        target("System.out.println(load(0)); store(1,2);", slots=1),
        target("r1 = 1000; r2 = 1000; System.out.println(r1 == r2); r2 = r1; r1 = r1 != r2;"),
        target("r1 = 7; r2 = 7; System.out.println(r1 == r2); r1 = 2.5f; r1 = (int) (float) r1;"),
        target("r1 = new Main(); r2 = (int[]) r1;"),
    ]
    assert [printed(text, memory="frames") for text in texts] == jvm.run(texts)


def test_floats_print_as_on_the_jvm(jvm):
    random = Random(2)
    patterns = [random.randrange(1, 0x7F800000) for _ in range(1500)]
    values = [struct.unpack("f", struct.pack("I", bits))[0] for bits in patterns]
    values += [2.0**n for n in range(-149, 128)] + [10.0**n for n in range(-10, 12)]
    text = program("".join(f"System.out.println({value:.9e}f);" for value in values))
    assert [printed(text)] == jvm.run([text])


def test_recursion_ten_thousand_deep():
    assert printed(program("System.out.println(new R().f(10000));", RECURSIVE)) == "10000\n"


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("while (true) {}", "limit of 5,000,000 steps"),
        ("while (true) System.out.println(1);", "limit of 1,000,000 lines"),
        ("int[] a = new int[2000000000];", "limit of 20,000,000"),
    ],
)
def test_a_run_stops_at_a_stated_limit(body, words):
    run = validator.run(program(body), max_steps=5_000_000)
    assert run.exception is None
    assert words in run.error.message


def test_loads_and_stores_are_counted():
    done = friendtj("run", "-", "--stats", stdin=EXAMPLE_TARGET)
    assert (done.returncode, done.out, done.err) == (0, "22\n", "1 load, 1 store\n")


def test_an_exception_gives_its_name_and_line():
    done = friendtj("run", "testcase/DivideByZero.java")
    assert (done.returncode, done.out) == (1, "9\n")
    assert done.err.startswith("testcase/DivideByZero.java:11:5: error: java.lang.Arithmetic")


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


def test_names_from_the_program_never_reach_python():
    names = (
        "class type { int __class__; public int __init__(int NULL) { return NULL + __class__; } }"
    )
    assert (
        printed(program("int steps = 2; System.out.println(new type().__init__(steps));", names))
        == "2\n"
    )
