"""The named features that a test case can use."""

from collections.abc import Iterable
from typing import NamedTuple


class Feature(NamedTuple):
    """`needs` are the features that its own case cannot do without, less those that they need.

    The hand-outs do not mention a trap, so a case has one only on request.
    """

    summary: str
    needs: tuple[str, ...] = ("straight-line",)
    is_trap: bool = False


def _trap(summary: str, *needs: str) -> Feature:
    return Feature(summary, needs or ("straight-line",), is_trap=True)


# In teaching order: a feature needs only earlier ones.
FEATURES = {
    "straight-line": Feature("constants in locals, which take turns in the registers", ()),
    "reassignment": Feature("a local that is assigned more than once"),
    "copies": Feature("one variable copied to another", ("reassignment",)),
    "addition": Feature("the operator +"),
    "subtraction": Feature("the operator -"),
    "multiplication": Feature("the operator *"),
    "division": Feature("the operator /"),
    "spills": Feature("more values at once than there are registers"),
    "several-slots": Feature("two or more values in slots at once", ("spills",)),
    "booleans": Feature("boolean variables"),
    "less-or-equal": Feature("the operator <=", ("booleans",)),
    "not-equal": Feature("the operator !=", ("booleans",)),
    "and": Feature("the operator &&", ("booleans",)),
    "or": Feature("the operator ||", ("booleans",)),
    "not": Feature("the operator !", ("booleans",)),
    "branches": Feature("an if statement", ("reassignment", "booleans")),
    "else": Feature("an if statement with an else", ("branches",)),
    "loops": Feature("a loop", ("reassignment", "subtraction", "less-or-equal")),
    "nested-loops": Feature("a loop inside a loop", ("loops",)),
    "calls": Feature("a call of a method"),
    "arguments": Feature("a call with an argument", ("calls",)),
    "several-arguments": Feature("a call with two or more arguments", ("arguments",)),
    "parameter-writes": Feature("an assignment to a parameter", ("arguments",)),
    "nested-calls": Feature("a call in a method other than main", ("calls",)),
    "object-parameters": Feature("a method that takes an object", ("arguments", "nested-calls")),
    "object-results": Feature("a method that returns an object", ("calls",)),
    "inheritance": Feature("a class that extends another", ("calls",)),
    "overriding": Feature("a method that overrides another", ("inheritance",)),
    "recursion": Feature(
        "a method that can call itself",
        ("subtraction", "less-or-equal", "branches", "arguments", "nested-calls"),
    ),
    "bare-bodies": _trap("a branch or loop whose body has no braces", "branches"),
    "dead-definitions": _trap("an assignment that nothing reads", "reassignment"),
    "unused-variables": _trap("a local that is only declared"),
    "int-in-float": _trap("an int assigned to a float"),
    "spills-with-calls": _trap("a method that makes a call and may spill", "spills", "calls"),
    "spills-across-calls": _trap(
        "a value that may wait in a slot during a call", "several-slots", "spills-with-calls"
    ),
    "this": _trap("the expression this", "nested-calls"),
    "wider-java": _trap("anything outside course scope"),
    "fields": _trap("a class with a field", "calls", "wider-java"),
    "arrays": _trap("an array", "wider-java"),
}
DEFAULT_FEATURES = tuple(name for name, feature in FEATURES.items() if not feature.is_trap)


def check_features(names: Iterable[str]) -> tuple[str, ...]:
    """The names in teaching order. Raises ValueError for one that is no feature's."""
    names = list(names)
    for name in names:
        if name not in FEATURES:
            raise ValueError(f"{name!r} is not a feature; these are: {', '.join(FEATURES)}")
    return tuple(name for name in FEATURES if name in names)
