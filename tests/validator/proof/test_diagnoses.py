"""What a failed proof says, and that its advice works."""

import re

import pytest

import validator
from tests.support.corpus import OWN, index, read
from tests.support.pairs import FIRST_LINE, Pair
from tests.support.programs import EXAMPLE, EXAMPLE_TARGET
from tests.support.rules import TEXT
from validator.judge import Judge, Rules
from validator.proof import kinds
from validator.proof.program import prove_text


@pytest.mark.parametrize("row", index("verdicts", OWN), ids=lambda row: row["file"])
def test_the_hard_pairs_get_their_verdicts_and_lines(row):
    result = validator.check(
        *[read(OWN / "verdicts" / s / row["file"]) for s in ("source", "output")]
    )
    assert result.verdict in row["verdict"].split("|")
    assert not row["line"] or result.diagnostics[0].line == int(row["line"])


NEVER = "if (p * 0 != 0)"  # no run and no witness goes this way
# Each is a pair, the kind, the index of the line that is blamed, and some of the message.
FAULTS = {
    "a clobber": (
        Pair(
            f"int v = p * 2;\n{NEVER} {{ int w = 1; n = w; }}\nreturn v;",
            f"r1 = p * 2;\n{NEVER} {{ r1 = 1; n = i1; }}\nreturn i1;",
        ),
        kinds.CLOBBER,
        2,
        "line 8 put `w` there while `v` was live",
    ),
    "a dead definition": (
        Pair("int v = p * 2;\nint d = p + 1;\nreturn v;", "r1 = p * 2;\nr1 = p + 1;\nreturn i1;"),
        kinds.DEAD_DEFINITION,
        2,
        "Likely bug: this value of `d` is never read",
    ),
    "a back edge": (
        Pair(
            "int v = p * 2;\nwhile (z++ < 2) { n += v;\nint w = n + 1; n = w; }\nreturn n;",
            "r1 = p * 2;\nwhile (z++ < 2) { n += i1;\nr1 = n + 1; n = i1; }\nreturn n;",
        ),
        kinds.BACK_EDGE,
        1,
        "`v` is live there only round the loop's back edge",
    ),
    "a clobber in a loop of what is read later in it too": (
        Pair(
            "int v = p * 2;\nwhile (z++ < 2) { n += v;\nint w = n + 1; n = w + v; }\nreturn n;",
            "r1 = p * 2;\nwhile (z++ < 2) { n += i1;\nr1 = n + 1; n = i1 + i1; }\nreturn n;",
        ),
        kinds.CLOBBER,
        1,
        "line 9 put `w` there",
    ),
    "a clobber before a break": (
        Pair(
            "int v = p;\nwhile (true) { if (z++ > 1) {\nint w = 1; n = w; break; } }\nreturn v;",
            "r1 = p;\nwhile (true) { if (z++ > 1) {\nr1 = 1; n = i1; break; } }\nreturn i1;",
        ),
        kinds.CLOBBER,
        3,
        "line 9 put `w` there",
    ),
    "a spill of the wrong register": (
        Pair(
            "int v = p * 2, w = p - 1;\n\nn = w;\nreturn v;",
            "r1 = p * 2; r2 = p - 1;\nstore(0,r2);\nn = i2; r2 = load(0);\nreturn i2;",
            slots=1,
        ),
        kinds.WRONG_PLACE,
        1,
        "for `v`, but it holds `w`, from line 7; that value goes on to line 9, then line 10",
    ),
    "a register that javac finds unassigned": (
        Pair("int v = p * 2;\nreturn v;", "r2 = p * 2;\nreturn i1;"),
        kinds.WRONG_PLACE,
        1,
        "nothing was put there; line 7 put `v` in r2",
    ),
    "a slot lost in a hidden call": (
        Pair(
            'int v = p;\nString s = "" + new S();\nreturn v;',
            'store(0,p);\nr1 = "" + new S();\nreturn is0;',
            TEXT,
            1,
        ),
        kinds.LOST_AT_CALL,
        2,
        "after the making of a text from `new S()` on line 8",
    ),
    "a field as a register": (
        Pair("int v = p * 2;\nreturn v;", "n = p * 2;\nreturn n;"),
        kinds.EXTRA_REGISTER,
        0,
        "uses the field `n` as an extra register",
    ),
    "values in the arguments of a call": (
        Pair(
            "int v = p * 2, w = z + 1;\nreturn Math.max(v, w);", "\nreturn Math.max(p * 2, z + 1);"
        ),
        kinds.SIDE_STORAGE,
        1,
        "holds 2 computed values inside the expression, where the source holds 0",
    ),
    "values in an expression that is not the source's": (
        Pair("int v = p * 2, w = z + 1;\nreturn v + w;", "\nreturn (p + p) + (z + 1);"),
        kinds.SIDE_STORAGE,
        1,
        "holds 2 computed values",
    ),
    "a value that waits for an assignment": (
        Pair(
            "int v = p * 2, w = z + 1;\nreturn v - w;",
            "r1 = p * 2;\nreturn i1 - (int) (r1 = z + 1);",
        ),
        kinds.SIDE_STORAGE,
        1,
        "holds 1 computed value",
    ),
    "a field read too late": (
        Pair("int v = n; n = 5;\nreturn v;", "n = 5;\nr1 = n; return i1;"),
        kinds.OTHER_CODE,
        1,
        "`n` is not read when source line 7 reads it",
    ),
    "a conversion left out": (
        Pair(
            "char c = 'a';\nc += p;\nSystem.out.println(c); return 1;",
            "r1 = 'a';\nr1 = c1 + p;\nSystem.out.println(r1); return 1;",
        ),
        kinds.OTHER_CODE,
        1,
        "that gives a value of type `char`, and this one of type `int`",
    ),
    "a copy for a new object": (
        Pair(
            "A v = new A(); A w = new A(); boolean c = v != w;\nreturn c ? 1 : 2;",
            "r1 = new A(); r2 = r1; r3 = A1 != A2;\nreturn b3 ? 1 : 2;",
        ),
        kinds.OTHER_CODE,
        -1,
        "nothing here does what `A w = new A()` does on source line 7",
    ),
    "a break for a continue": (
        Pair(
            "while (z++ < 3) { if (z == 1)\ncontinue;\nn++; } return n;",
            "while (z++ < 3) { if (z == 1)\nbreak;\nn++; } return n;",
        ),
        kinds.OTHER_SHAPE,
        1,
        "`continue` on source line 8",
    ),
}


@pytest.mark.parametrize("name", FAULTS)
def test_a_fault_has_its_kind_line_and_cause(name):
    pair, kind, line, words = FAULTS[name]
    result = pair.check()
    first = result.diagnostics[0]
    assert (result.verdict, first.kind, first.line) == ("wrong", kind, FIRST_LINE + line), first
    assert words in first.message


def followed(text, diagnostic):
    """The target as a student would change it, who does just what the message says."""
    lines, message, at = text.split("\n"), diagnostic.message, diagnostic.line - 1
    if advice := re.search(r"follow line (\d+) with `(.*?)`", message):
        lines[int(advice[1]) - 1] += " " + advice[2]
    elif advice := re.search(r"casts .* to `(\w+)`.*; cast it to `(\w+)`", message):
        lines[at] = lines[at].replace(f"({advice[1]})", f"({advice[2]})")
    elif advice := re.search(r"`([0-9.]+)` is a double, so write `(.*?)`", message):
        return text.replace(advice[1], advice[2])
    elif advice := re.search(r"cast both sides to `(\w+)`", message):
        lines[at] = re.sub(r"\([A-Z]\w+\)", f"({advice[1]})", lines[at])
    elif advice := re.search(r"`(alloca\(\d+\))`.*raise it to (\d+)", message):
        before, _, after = "\n".join(lines[: at + 1]).rpartition(advice[1])
        lines[: at + 1] = [f"{before}alloca({advice[2]}){after}"]
    elif advice := re.search(r"those of `\w+\.(\w+)`.*raise its `alloca` to (\d+)", message):
        return re.sub(rf"(int {advice[1]}\(\) {{ alloca\()\d+", rf"\g<1>{advice[2]}", text)
    elif advice := re.search(r"reads (r\d) for .* put `\w+` in (r\d)", message):
        lines[at] = lines[at].replace(advice[1], advice[2])
    else:
        assert "keep the value in a register" in message, message
        return re.sub(r"store\(0,(.*?)\);", r"r3 = \1;", text).replace("load(0)", "r3")
    return "\n".join(lines)


def _printing(declaration, write, read, slots=0):
    source = f"{declaration}\nSystem.out.println(v); return 1;"
    return Pair(source, f"{write}\nSystem.out.println({read}); return 1;", slots=slots)


ADVISED = {
    "an int in a float": _printing("float v = 7;", "r1 = 7;", "f1"),
    "a decimal with no suffix": _printing("float v; v = 1.5;", "r1 = 1.5;", "f1"),
    "one in a product": _printing("float v; v = p * 1.5;", "r1 = p * 1.5;", "f1"),
    "in a slot": _printing("float v = p;", "store(0,p);", "fs0", 1),
    "an int in a long": _printing("long v = p;", "r1 = p;", "l1"),
    "a sum in a double": _printing("double v = p + 1;", "r1 = p + 1;", "d1"),
    "an int in a char": _printing("char v = 65;", "r1 = 65;", "c1"),
    "a char in an int": _printing("int v = 'a';", "r1 = 'a';", "i1"),
    "on two paths": Pair(
        "float v;\nif (p > 0) {\nv = 1;\n} else {\nv = p;\n}\nreturn (int) v;",
        "\nif (p > 0) {\nr1 = 1;\n} else {\nr1 = p;\n}\nreturn (int) f1;",
    ),
    "a copy of an int that lives on": Pair(
        "int w = p * 2;\nfloat v = w;\nSystem.out.println(v); return w;",
        "r1 = p * 2;\nr2 = i1;\nSystem.out.println(f2); return i1;",
    ),
    "a float that is copied on": Pair(
        "float w = p;\nfloat v = w;\nSystem.out.println(v); return 1;",
        "r1 = p;\nr2 = r1;\nSystem.out.println(f2); return 1;",
    ),
    "an int read as a float": _printing("int v = p;", "r1 = p;", "f1"),
    "an object read as a subclass": Pair("A v = o;\nreturn v.g();", "r1 = o;\nreturn B1.g();"),
    "boxes compared": Pair(
        "int v = p, w = z; return v == w ? 1 : 0;",
        "r1 = p; r2 = z; return (Integer) r1 == (Integer) r2 ? 1 : 0;",
    ),
    "too few slots": Pair(
        "int v = p; return v;", "store(1,p); store(2,load(1));\nreturn is2;", slots=1
    ),
    "no padding": Pair("o.g(); int v = p; return v;", "o.g(); store(1,p); return is1;", slots=2),
    "a slot across a call": Pair(
        "int v = p; o.g(); return v;", "store(0,p); o.g(); return is0;", slots=1
    ),
    "the wrong register": Pair(
        "int v = p * 2, w = p + 1; n = v;\nreturn w;", "r1 = p * 2; r2 = p + 1; n = i1;\nreturn i1;"
    ),
}


def follow_to_the_end(source, target, steps):
    for _ in range(steps):
        result = validator.check(source, target)
        assert result.verdict == "wrong"
        target = followed(target, result.diagnostics[0])
    result = validator.check(source, target)
    assert result.verdict == "proved", result.diagnostics


@pytest.mark.parametrize("name", ADVISED)
def test_following_the_advice_gives_a_proof(name):
    follow_to_the_end(ADVISED[name].source, ADVISED[name].target, 1 + (name == "on two paths"))


@pytest.mark.parametrize("k", [0, 2])
def test_the_advice_for_a_float_stays_in_the_courses_grammar(k):
    main = "class M { public static void main(String[] a) {\n%s\nSystem.out.println(%s); } }\n"
    source = f"/*{k}*/\n" + main % ("float f; f = 7;", "f")
    body = (
        ("Object r1; alloca(0); r1 = 7;", "((float) r1)")
        if k
        else ("alloca(1); store(0,7);", "((float) load(0))")
    )
    follow_to_the_end(source, f"/*{k}*/\nimport static a5.Memory.*;\n" + main % body, 1)


def test_a_dropped_conversion_is_not_put_where_it_would_harm():
    source = "int w = p * 2; float v = w; System.out.println(v); return w;"
    message = Pair(source, "r1 = p * 2; System.out.println(f1); return i1;").check().first_error
    assert "when it assigns it to `v`, so keep that assignment" in message


def test_a_fault_names_its_variables_and_its_method():
    source = Judge(EXAMPLE, "", Rules()).source
    clobber = EXAMPLE_TARGET.replace("r2 = 6;", "r2 = r1; r1 = 6;")
    (fault,) = prove_text(source, clobber, 2, "auto")
    assert (fault.variables, fault.method.name.value) == (("a", "b"), "foo")
