import pytest

import rewriter.pipeline
from rewriter import generate, rewrite
from tests.support.programs import (
    EXAMPLE,
    EXAMPLE_TARGET,
    ROOT,
    VARIANTS,
    printed,
    program,
    refusal,
)

HANOI = (ROOT / "testcase/Hanoi.java").read_text()
SPILLING = "int a = p + 1; int b = p + 2; int c = a * b; return a + b + c;"


def calling(members, more=""):
    return program("System.out.println(new A().f(3));", f"class A {{ {members} }} {more}")


AWKWARD = {
    "own load": calling(
        f"public int load(int x) {{ return x; }} public int f(int p) {{ {SPILLING} }}"
    ),
    "inherited store": calling(
        f"public int f(int p) {{ {SPILLING} }}", "class B { public int store() { return 1; } }"
    ).replace("class A", "class A extends B"),
    "hidden package": calling(
        f"int a5; public int alloca() {{ return 1; }} public int f(int p) {{ {SPILLING} }}"
    ),
    "field r1": calling(f"int r1; int r_2; public int f(int p) {{ r1 = p; p = r1; {SPILLING} }}"),
    "class Object": calling(
        f"public int f(int p) {{ {SPILLING} }}", "class Object {} class Memory {}"
    ),
    "class Integer": program("float f; f = 3; System.out.println(f);", "class Integer {}"),
    "widening in a bare body": program("float f = 0.5f; if (f < 1) f = 2; System.out.println(f);"),
    "widening in a for": program("for (float f = 1; f < 3; f = f + 1) System.out.println(f);"),
    "copy as a bare body": program(
        "int a = 1; int b = a; if (a < 2) b = a; else a = b; while (a < 0) b = a;"
        "System.out.println(b);"
    ),
    "local hides a field": calling(
        "int x; public int f(int p) { x = p; int x = 9; return x + this.x; }"
    ),
    "one name, two types": program(
        "{ int v = 2; System.out.println(v); } { boolean v = true; System.out.println(v); }"
    ),
    "constant condition": program(
        "int x; if (true) x = 1; System.out.println(x); if (false) x = 2;"
    ),
    "never assigned": program("int x; int y = 1; if (false) y = x; System.out.println(y);"),
    "no value in a skipped operand": program(
        "{ int x = 1; System.out.println(x); } { int x; System.out.println(false && x > 0); }"
    ),
    "comments everywhere": program(
        "int /*a*/ x /*b*/ = // c\n 1 /*d*/; System.out.println(/*e*/x);"
    ),
    "null overload": calling(
        "public int g(A a) { return 1; } public int g(int[] a) { return 2; }"
        "public int f(int p) { A a = null; int[] b = null; return this.g(a) * 10 + this.g(b); }"
    ),
}


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.slow
def test_awkward_programs_on_a_jvm(jvm, variant):
    wanted = dict(zip(AWKWARD, jvm.run(list(AWKWARD.values())), strict=True))
    jvm.assert_right(
        [
            ((name, k), rewrite(text, k=k, **VARIANTS[variant]), wanted[name])
            for name, text in AWKWARD.items()
            for k in (0, 1, 3)
        ]
    )


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.slow
def test_random_programs_on_a_jvm(jvm, variant):
    texts = [generate(6, n, scope=("course", "full")[n % 2], dead_code=True) for n in range(40)]
    results = [rewrite(t, k=n % 5, **VARIANTS[variant]) for n, t in enumerate(texts)]
    jvm.assert_right(list(zip(range(40), results, map(printed, texts), strict=True)))


def test_the_result_describes_each_method():
    result = rewrite(EXAMPLE)
    assert (result.text, result.k, result.slots, result.guarded) == (EXAMPLE_TARGET, 2, 1, False)
    foo = result.methods[1]
    assert (foo.name, foo.slots, foo.placement["d"]) == ("TestTC02.foo", 1, ("slot 0",))


def test_k_and_the_package():
    text = rewrite(EXAMPLE, k=3, package="a3").text
    assert text.startswith("/*3*/\nimport static a3.Memory.*;\nclass TC02")


@pytest.mark.parametrize(
    "options",
    [
        {"k": -1},
        {"memory": "x"},
        {"package": "a;b"},
        {"allocator": "x"},
        {"allocator": "local", "optimise": True},
    ],
)
def test_wrong_options(options):
    with pytest.raises(ValueError, match=r"must be|works with"):
        rewrite(EXAMPLE, **options)


def test_comments_are_kept():
    text = rewrite(AWKWARD["comments everywhere"], k=0).text
    assert all(comment in text for comment in ("/*a*/", "/*b*/", "// c\n", "/*d*/", "/*e*/"))


def test_float_literals_get_their_suffix():
    assert "r1 = 1.5f;" in rewrite(program("float f = 1.5; System.out.println(f);")).text


def test_the_guard_stops_javac_on_shared_memory(jvm):
    result = rewrite(HANOI)
    assert result.guarded
    assert "`this.moves(rest)`" in result.notes[0].message
    assert "k = 3 would do" in result.notes[0].message
    assert [rewrite(HANOI, k=k).guarded for k in (2, 3)] == [True, False]
    assert "NEEDS_PER_CALL_MEMORY" in jvm.errors([result.text], "shared")[0]


def test_the_other_memories():
    assert "k = 3 would do" in refusal(rewrite, HANOI, memory="shared").message
    assert "NEEDS" not in rewrite(HANOI, memory="frames").text


def test_padding_reaches_overrides():
    shapes = (ROOT / "testcase/Shapes.java").read_text()
    assert [method.padding for method in rewrite(shapes).methods] == [0, 1, 1]
    assert rewrite(shapes, memory="frames").slots == 1


def test_a_result_that_fails_its_proof_is_reported_as_our_bug(monkeypatch):
    broken = EXAMPLE_TARGET.replace("r2 = 6", "r2 = 6; r1 = 6")
    monkeypatch.setattr(rewriter.pipeline, "print_target", lambda *arguments: broken)
    assert "please report this bug" in refusal(rewrite, EXAMPLE).message
