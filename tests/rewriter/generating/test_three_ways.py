"""A random program prints the same as a source on a JVM, as a target there, and on our interpreter.

FRIENDTJ_THREE_WAYS=5000 runs that many programs.
"""

import os
from random import Random

import pytest

from rewriter import generate, rewrite
from tests.support.programs import VARIANTS, printed

COUNT = int(os.environ.get("FRIENDTJ_THREE_WAYS", 200))
PER_JVM = 500


def trial(number):
    """A source, and how to rewrite it."""
    random = Random(number)
    source = generate(
        18,
        number,
        scope="course" if number % 10 == 0 else "full",
        size=random.choice((50, 100, 160)),
        # With many registers to spare, it also assigns inside expressions that make calls.
        k=random.choice((None, None, 0, 16)),
        dead_code=random.random() < 0.3,
        pressure=random.choice((None, random.randint(1, 20))),
    )
    variants = [options for name, options in VARIANTS.items() if "optimal" not in name] * 4
    options = random.choice([*variants, VARIANTS["optimal"], VARIANTS["optimal -O"]])
    return source, options | {"k": random.choice((None, None, 0, 1, 2, 5))}


@pytest.mark.slow
@pytest.mark.parametrize("start", range(0, COUNT, PER_JVM))
def test_the_three_agree(jvm, start):
    numbers = range(start, min(start + PER_JVM, COUNT))
    trials = list(map(trial, numbers))
    outputs = jvm.run([source for source, _ in trials])
    cases = []
    for number, (source, options), output in zip(numbers, trials, outputs, strict=True):
        name = f"trial({number})"
        assert output, name
        assert not {"!", "@"} & set(output), name  # no exception, and no address
        assert printed(source) == output, name
        result = rewrite(source, name=name, **options)
        assert printed(result.text) == output, name
        cases.append((name, result, output))
    jvm.assert_right(cases)
