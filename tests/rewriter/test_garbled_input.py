"""Whatever the three readers are given, nothing but our own diagnostics comes out.

FRIENDTJ_FUZZ_SECONDS=600 goes on for ten minutes with each.
"""

import json
import os
import time
from itertools import count
from random import Random

import pytest

import validator
from grammar.diagnostics import FriendTJError
from rewriter import functions, interference, rewrite
from rewriter.views import cfg_views, dataflow_views, liveness_views
from tests.support.corpus import CORPUS, read
from tests.support.mutation import garble
from tests.support.programs import TESTCASES, VARIANTS

SECONDS = int(os.environ.get("FRIENDTJ_FUZZ_SECONDS", "0"))
BRIL = [
    {"op": "const", "dest": "a", "type": "int", "value": 4},
    {"label": "top"},
    {"op": "div", "dest": "b", "args": ["a", "a"]},
    {"op": "br", "args": ["b"], "labels": ["top", "end"]},
    {"label": "end"},
    {"op": "ret", "args": ["b"]},
]
SEEDS = {
    "friendtj": ("*/*.java", [path.read_text() for path in TESTCASES]),
    "bril": ("bril/*.json", [json.dumps({"functions": [{"name": "f", "instrs": BRIL}]})]),
    "while3addr": ("while3addr/*.ir", ["0: i := 3\n1: if i = 0 goto 4\n2: i := i / i\n3: goto 1"]),
}


def analyse(text, language):
    found = functions(text, language=language)
    for view in (cfg_views.summary, cfg_views.annotated, cfg_views.as_dot):
        view(found)
    for analysis in dataflow_views.ANALYSES:
        dataflow_views.as_text(analysis, found)
    if language == "friendtj":
        liveness_views.as_text(found, False)
        interference(text, k=2)


def allocate(random, text, seeds):
    options = VARIANTS[random.choice([name for name in VARIANTS if "optimal" not in name])]
    output = rewrite(text, k=random.randrange(4), **options).text
    validator.check(text, garble(random, output, seeds), k=3, max_steps=2000)


@pytest.mark.parametrize("language", SEEDS)
def test_only_diagnostics_come_out(language):
    random = Random(SECONDS)
    pattern, seeds = SEEDS[language]
    seeds = seeds + [read(path) for path in sorted(CORPUS.glob(pattern)) if SECONDS]
    end, accepted = time.monotonic() + SECONDS, 0
    for trial in count():
        if trial >= 1500 and time.monotonic() >= end:
            break
        text = garble(random, random.choice(seeds), seeds)
        try:
            analyse(text, language)
            accepted += 1
            if language == "friendtj":
                allocate(random, text, seeds)
        except FriendTJError as error:
            assert "internal error" not in str(error), text
            assert str(error).encode()
        except Exception as error:
            raise AssertionError(repr(text)) from error
    assert 0 < accepted < trial
