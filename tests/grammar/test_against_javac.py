"""We accept what javac accepts, within our language, and fold constants as it does."""

import os
import re
import struct
from pathlib import Path
from random import Random

import pytest

from grammar import arithmetic, tree
from grammar.checker import check_source
from grammar.diagnostics import FriendTJError
from grammar.parser import parse
from grammar.types import DOUBLE, FLOAT
from rewriter import generate
from tests.grammar import soup
from tests.support.corpus import OWN, read, sources
from tests.support.mutation import garble, mutate_source
from tests.support.programs import TESTCASES, program

MUTANTS = int(os.environ.get("FRIENDTJ_MUTANTS", "1000"))
CORNERS = (Path(__file__).parent / "corners.txt").read_text().splitlines()[1:]
# Valid Java, which our messages say is outside the language.
OUTSIDE = re.compile("friendTJ has no|friendTJ's library has no|no class has")


def our_verdict(text):
    """The first error; or None for a program that we take only by reading `1.5` as a float."""
    try:
        checked = check_source(parse(text))
    except FriendTJError as error:
        return error.diagnostics[0].message
    literals = (node for node in tree.walk(checked) if type(node) is tree.Literal)
    return None if any(literal.needs_suffix for literal in literals) else ""


def assert_accepted_as_by_javac(jvm, texts, outside=OUTSIDE):
    verdicts = list(zip(texts, map(our_verdict, texts), jvm.errors(texts), strict=True))
    differences = [
        f"we: {ours}\njavac: {theirs}\n{text}"
        for text, ours, theirs in verdicts
        if (ours == "") != (theirs == "") and not (ours and outside and outside.search(ours))
    ]
    assert not differences, f"{len(differences)} differ:\n" + "\n".join(differences[:12])
    assert 0.03 < sum(ours == "" for _, ours, _ in verdicts) / len(texts) < 0.9


def test_corners(jvm):
    texts = [
        program("", line) if re.match(r"(\w+ )?class ", line) else program(line) for line in CORNERS
    ]
    assert_accepted_as_by_javac(jvm, texts, outside=None)


@pytest.mark.slow
@pytest.mark.parametrize("write", [soup.typing, soup.flow, soup.members])
def test_random_java(jvm, write):
    random = Random(MUTANTS)
    assert_accepted_as_by_javac(jvm, [program("", write(random)) for _ in range(MUTANTS)])


@pytest.mark.slow
def test_mutants(jvm):
    random = Random(MUTANTS)
    originals = [read(path) for path in (*TESTCASES, *sources("everyday", root=OWN))]
    originals += [generate(5, index, size=40, scope="full") for index in range(30)]
    originals = [text for text in originals if our_verdict(text) == ""]
    texts = [mutate_source(random, random.choice(originals)) for _ in range(MUTANTS)]
    garbled = (garble(random, random.choice(originals), originals) for _ in range(MUTANTS))
    texts += [text for text in garbled if text.isascii() and not re.search(r"\0|\\u", text)]
    assert_accepted_as_by_javac(jvm, texts)


def printing(values):
    """Programs that print the values, few enough each for the JVM's limit on a method."""
    lines = [f"System.out.println({value});" for value in values]
    return [program("\n".join(lines[at : at + 2000])) for at in range(0, len(lines), 2000)]


@pytest.mark.slow
def test_constants_have_javacs_values(jvm):
    random = Random(MUTANTS)
    atoms = [*soup.NUMBERS, "true", '"s"']
    folded = {}
    while len(folded) < MUTANTS:
        text = soup.expression(random, 3, atoms, soup.TYPES[1:8], effects=False)
        if our_verdict(source := program(f'String s = "" + ({text});')) == "":
            [statement] = check_source(parse(source)).main.body.statements
            value = statement.declarators[0].value.constant
            if value is not None and value.isascii() and value.isprintable():
                folded[text] = value
    printed = "".join(jvm.run(printing(folded))).splitlines()
    assert dict(zip(folded, printed, strict=True)) == folded


@pytest.mark.parametrize(("real", "code", "suffix"), [(FLOAT, "f", "f"), (DOUBLE, "d", "")])
def test_numbers_print_as_on_java_17(jvm, real, code, suffix):
    random = Random(MUTANTS)
    size = struct.calcsize(code)
    values = [struct.unpack(code, random.randbytes(size))[0] for _ in range(MUTANTS)]
    for _ in range(MUTANTS):
        digits = random.randrange(1, 10 ** random.randint(1, 17))
        values += [float(f"{digits}e{random.randint(-25, 20)}"), digits / random.randint(1, 99)]
    values += [2.0**power for power in range(-1074, 1024, 1 if MUTANTS > 1000 else 7)]
    values += [2e23, 2e-3, 1e7, 1e-3, 1e23, 0.0, -0.0]
    values = [value for v in values if abs(value := arithmetic.convert(v, real)) < float("inf")]
    printed = "".join(jvm.run(printing(value.hex() + suffix for value in values))).splitlines()
    ours = [arithmetic.text(value, real) for value in values]
    assert [pair for pair in zip(ours, printed, strict=True) if pair[0] != pair[1]] == []
