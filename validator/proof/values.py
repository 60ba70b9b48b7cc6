"""Value numbers: one number for each way of computing a value, shared by source and target."""

from grammar.arithmetic import to_float, wrap
from grammar.symbols import BOXES, NUMBER, OBJECT, PRIMITIVES, Classes, is_subtype

Term = tuple[object, ...]

UNSET = 0  # what a place holds if some path has not written it
_NOTHING = "no value"  # the type of UNSET, with a name that no class can have


class Values:
    """`types[v]` is the most exact type known of value v. A box is the value that it holds."""

    def __init__(self, classes: Classes) -> None:
        self.classes = classes
        self.numbers: dict[Term, int] = {(): UNSET}
        self.types = [_NOTHING]
        self.integers: dict[int, int] = {}  # the int constants
        self.objects: set[int] = set()  # what is certainly not null
        self.deciding: set[tuple[str, int]] = set()  # `&&` or `||`, and a left side that settles it

    def number(self, term: Term, type_name: str) -> int:
        value = self.numbers.get(term)
        if value is None:
            value = self.numbers[term] = len(self.types)
            self.types.append(type_name)
        return value

    def constant(self, constant: float | None, type_name: str) -> int:
        value = self.number((type_name, constant), type_name)
        if type(constant) is int:
            self.integers[value] = constant
        return value

    def object(self, term: Term, type_name: str) -> int:
        value = self.number(term, type_name)
        self.objects.add(value)
        return value

    def negated(self, value: int, type_name: str) -> int:
        if value in self.integers:
            return self.constant(wrap(-self.integers[value]), "int")
        return self.number(("-", value), type_name)

    def converted(self, value: int, wanted: str) -> int:
        """A number as an int or a float. Anything else stays as it is."""
        found = self.types[value]
        if (found, wanted) not in (("int", "float"), ("float", "int")):
            return value
        if value in self.integers:
            return self.constant(to_float(self.integers[value]), "float")
        return self.number(("to", wanted, value), wanted)

    def joined(self, join: int, a: int, b: int) -> int:
        """What a place holds after the join numbered `join`, given what it held on each way in."""
        if a == b:
            return a
        if UNSET in (a, b):
            return UNSET
        return self.number(("join", join, a, b), self.common_type(self.types[a], self.types[b]))

    def common_type(self, a: str, b: str) -> str:
        if a == b:
            return a
        if _NOTHING in (a, b):
            return _NOTHING
        if a in PRIMITIVES or b in PRIMITIVES:
            return OBJECT
        if "null" in (a, b):
            return b if a == "null" else a
        ancestors = (c.name for c in self.classes[a].lineage()) if a in self.classes else ()
        return next((name for name in ancestors if is_subtype(self.classes, b, name)), OBJECT)

    def can_cast(self, value: int, wanted: str) -> bool:
        """Whether a cast of this value, held as an `Object`, is sure to succeed."""
        found = self.types[value]
        if found == wanted or wanted == OBJECT:
            return True
        if wanted == NUMBER:
            return found in ("int", "float")
        if found in PRIMITIVES or wanted in PRIMITIVES or wanted in BOXES:
            return found == BOXES.get(wanted)
        return value != UNSET and is_subtype(self.classes, found, wanted)
