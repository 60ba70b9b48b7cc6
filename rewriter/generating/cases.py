"""A suite of test cases that tell allocators apart, as each small one adds a single feature."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import NamedTuple

from grammar.checker import check_source
from grammar.header import register_limit
from grammar.parser import parse
from rewriter.generating.composition import write_case
from rewriter.generating.detection import features_of
from rewriter.generating.features import DEFAULT_FEATURES, check_features

_CASES = {"spills": 4, "several-slots": 4}  # the heart of the assignment; others have two
_MIXTURES = (
    ("several-slots", "copies", "addition", "division"),
    ("several-slots", "else", "not-equal"),
    ("spills", "multiplication", "parameter-writes"),
    ("several-slots", "loops", "calls"),
)


class Case(NamedTuple):
    """`focus` is the feature that it adds, or None if it is mixed. `features` are all it uses."""

    name: str
    text: str
    focus: str | None
    features: tuple[str, ...]


def suite(seed: int = 0, features: Iterable[str] | None = None) -> list[Case]:
    """Small cases for each feature, in teaching order, and then a few mixed ones."""
    chosen = DEFAULT_FEATURES if features is None else check_features(features)
    cases = [
        _case(seed, f"{focus.title().replace('-', '')}{number + 1}", [focus], focus)
        for focus in chosen
        for number in range(_CASES.get(focus, 2))
    ]
    mixtures = [[name for name in mixture if name in chosen] for mixture in _MIXTURES]
    for number, mixture in enumerate(mixture for mixture in mixtures if len(mixture) > 1):
        cases.append(_case(seed, f"Mixed{number + 1}", mixture, None))
    return cases


def _case(seed: int, name: str, features: Sequence[str], focus: str | None) -> Case:
    text = write_case(Random(f"{seed}/{name}"), name, features)
    program = check_source(parse(text))
    return Case(name, text, focus, features_of(program, register_limit(program)))
