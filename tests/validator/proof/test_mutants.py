"""Damaged targets, judged by `javac` and `java`. FRIENDTJ_MUTANTS says how many."""

import os
import re
from collections import Counter
from pathlib import Path
from random import Random

import pytest

import validator
from grammar.parser import parse
from rewriter import generate, rewrite
from tests.support.mutation import mutate_target, register_changes
from tests.support.programs import VARIANTS, printed
from validator.judge import Judge, Rules
from validator.proof.program import prove_text

MUTANTS = int(os.environ.get("FRIENDTJ_MUTANTS", "1200"))
SEED = int(os.environ.get("FRIENDTJ_SEED", "3"))
CALLER = (Path(__file__).parents[2] / "support" / "Caller.java.txt").read_text()


def calling_each_method(text):
    names = ", ".join(f'"{node.name.value}"' for node in parse(text, "", target=True).classes)
    return text + CALLER.replace("CLASSES", names)


def outputs(random, count, least_k=0):
    """Sources with our targets. Those made for many registers assign inside expressions."""
    for number in range(count):
        scope = "full" if number % 4 else "course"
        source = generate(
            SEED, number, size=70, scope=scope, dead_code=True, k=random.choice([2, 12])
        )
        options = VARIANTS[random.choice(["kempe", "textbook", "linear-scan", "local", "-O"])]
        yield source, rewrite(source, k=random.randint(least_k, 3), **options)


@pytest.mark.slow
def test_a_mutant_that_differs_for_any_arguments_is_neither_proved_nor_unproved(jvm):
    random, verdicts, passed = Random(SEED), Counter(), []
    for source, ours in outputs(random, MUTANTS // 20):
        judge = Judge(source, "source", Rules(ours.k, brief=True))
        for mutant in sorted({mutate_target(random, ours.text) for _ in range(24)} - {ours.text}):
            # A proof must stand by itself, with no help from the runs.
            is_proved = not prove_text(judge.source, mutant, ours.k, "auto")
            verdict = "proved" if is_proved else judge.judge("", mutant, "mutant").verdict
            verdicts[verdict] += 1
            if verdict != "wrong":
                passed.append((verdict, source, mutant))
    print(verdicts)
    assert set(verdicts) == {"proved", "unproved", "wrong"}

    def assert_alike(cases, memory, extended):
        wanted, found = (jvm.run([extended(case[n]) for case in cases], memory) for n in (1, 2))
        for (verdict, _, mutant), a, b in zip(cases, wanted, found, strict=True):
            assert not a.startswith("?")
            assert a == b, f"this is {verdict}:\n{mutant}"

    assert_alike(passed, "frames", calling_each_method)
    portable = [case for case in passed if not re.search("PER_CALL|CALL_FRAME", case[2])]
    assert_alike(portable, "shared", lambda text: text)


@pytest.mark.slow
def test_the_message_names_the_line_on_which_a_register_was_changed():
    random, named = Random(SEED), Counter()
    for source, ours in outputs(random, MUTANTS // 20, least_k=2):
        judge = Judge(source, "source", Rules(ours.k, brief=True, max_steps=1000))
        for mutant, line in register_changes(random, ours.text, 20):
            result = judge.judge("", mutant, "mutant")
            if not result.passed:
                first = result.diagnostics[0]
                lines = [
                    first.line,
                    *map(int, re.findall(r"(?<!source )line (\d+)", first.message)),
                ]
                named[line in lines] += 1
    print(named)
    assert named[True] >= 0.99 * named.total() > MUTANTS // 4


@pytest.mark.slow
def test_our_interpreter_judges_mutants_as_the_jvm_does(jvm):
    random = Random(4)
    outputs = [rewrite(generate(4, number, size=60, scope="full")).text for number in range(30)]
    mutants = [mutate_target(random, output) for output in outputs for _ in range(8)]
    ours = {}
    for mutant in mutants:
        try:
            if not validator.run(mutant, memory="frames", max_steps=10**5).cut_short:
                ours[mutant] = printed(mutant, memory="shared")
        except validator.FriendTJError:
            ours[mutant] = "?"
    theirs = ["?" if out[:1] == "?" else out for out in jvm.run(list(ours), "shared")]
    assert list(ours.values()) == theirs
