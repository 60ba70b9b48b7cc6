"""Puts one test case together, from the exercises for its features.

On the course's shared memory, a call empties the caller's slots. The hand-outs do not say so, and
so a method that makes calls has enough registers, unless a trap asks otherwise.
"""

from collections.abc import Sequence
from random import Random

from rewriter.generating.case_writer import CaseWriter, MethodWriter
from rewriter.generating.exercises import CALLING, EXERCISES, PLAIN, add_worker, call

_SPILLING = {"spills", "several-slots", "spills-with-calls", "spills-across-calls"}
_FEWEST_LOCALS = 4  # so that spilling everything is clearly worse than allocating


def write_case(
    random: Random, name: str, features: Sequence[str], size: int = 0, least_k: int = 0
) -> str:
    """Exercises each feature once, and then again until there are about `size` lines."""
    case = CaseWriter(random)
    main = case.add_method(case.add_class(name), "static void main(String[] args)")
    spills = not _SPILLING.isdisjoint(features)
    wanted = [feature for feature in features if feature in EXERCISES]
    in_crowd = [feature for feature in wanted if spills and feature in PLAIN]
    alone = [feature for feature in wanted if feature not in in_crowd]
    for feature in random.sample(alone, len(alone)):
        _exercise(main, feature)
    while case.size < size:
        _exercise(main, random.choice(wanted or ["straight-line"]))
    if spills:
        return case.text(_spill(main, features, in_crowd, least_k))
    while len(main.types) < _FEWEST_LOCALS:
        main.distract()
    k = max(least_k, case.peak)
    main.finish(registers=k)
    return case.text(k)


def _exercise(method: MethodWriter, feature: str) -> None:
    if method.random.random() < 0.5:
        method.number()  # a bystander, which must come through unharmed
    EXERCISES[feature](method)
    method.show(*method.held)


def _spill(main: MethodWriter, features: Sequence[str], in_crowd: list[str], least_k: int) -> int:
    """Ends the case with a crowd, and gives the k at which that spills."""
    case, random = main.case, main.random
    crowded, result = main, None
    across = "spills-across-calls" in features
    if across or "spills-with-calls" in features:
        worker = add_worker(main)
        call(main, worker)
    elif not CALLING.keys().isdisjoint(features):
        worker = case.add_class()
        call(main, worker)
        main.finish()
        crowded = case.add_method(worker, "int run()")
    crowded.distract(random.randint(2, 3))
    k = max(least_k, case.peak)

    crowded.is_crowded = True
    if crowded is not main:
        result = crowded.number()
    for feature in random.sample(in_crowd, len(in_crowd)):
        PLAIN[feature](crowded)
    if "several-slots" in features:
        crowded.fill(k + random.randint(2, 3))
    else:
        k = max(k, len(crowded.held) - 1)
        crowded.fill(k + 1)
    if across:
        main.is_crowded = False
        call(main, worker)
    crowded.finish(result)
    return k
