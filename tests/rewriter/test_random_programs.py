"""Random programs, over the whole range of pressure and k, through every allocator and -O.

FRIENDTJ_PROGRAMS=20000 scales it up; add `-n 2` to share the parts among cores.
"""

import os

import pytest

from grammar.checker import check_source
from grammar.parser import parse
from rewriter import generate
from rewriter.options import Options
from rewriter.pipeline import Rewriter
from tests.support.programs import VARIANTS, printed

PROGRAMS = int(os.environ.get("FRIENDTJ_PROGRAMS", 40))
PARTS = 4
KS = (0, 1, 2, 3, 4, 5, 6, 8, 11, 16, 21)


@pytest.mark.slow
@pytest.mark.parametrize("part", range(PARTS))
def test_every_target_is_proved_and_prints_the_same(monkeypatch, part):
    monkeypatch.setattr("rewriter.allocation.optimal.WORK_LIMIT", 0.02)
    for n in range(part, PROGRAMS, PARTS):
        text = generate(
            10,
            n,
            size=(20, 40, 120)[n % 3],
            scope="full" if n % 7 % 2 else "course",
            methods=1 + n % 13 % 3,
            pressure=1 + n % 20,
            dead_code=n % 17 < 6,
        )
        rewriter, wanted = Rewriter(check_source(parse(text))), printed(text)
        for name, choices in VARIANTS.items():
            target = rewriter.rewrite(Options(k=KS[n % len(KS)], **choices))
            assert printed(target.text) == wanted, (n, name)
