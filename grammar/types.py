"""Java's types, with its rules of subtyping, conversion and promotion.

Within one program each type is one object, so compare them with `is`. A source and its target
have their own classes: between the two, compare `name`.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING, final

if TYPE_CHECKING:
    from grammar import tree
    from grammar.symbols import MethodSymbol, Variable


class Type:
    """`name` is unique, as in `java.lang.Object[]`; `str` gives it as people write it."""

    def __init__(self, name: str) -> None:
        self.name = name

    def __str__(self) -> str:
        return self.name.removeprefix("java.lang.")

    def __repr__(self) -> str:
        return f"<type {self.name}>"

    @cached_property
    def array(self) -> ArrayType:
        return ArrayType(self)


@final
class Primitive(Type):
    """A number widens to any other of a higher `rank`. `boolean` has none."""

    def __init__(self, name: str, box: ClassType, rank: int = 0) -> None:
        super().__init__(name)
        self.box = box
        self.rank = rank


@final
class ArrayType(Type):
    def __init__(self, element: Type) -> None:
        super().__init__(element.name + "[]")
        self.element = element


@final
class ClassType(Type):
    """`node` is None for a class of the library, which lists no `children`."""

    def __init__(
        self, name: str, parent: ClassType | None = None, node: tree.Class | None = None
    ) -> None:
        super().__init__(name)
        self.parent = parent
        self.node = node
        self.children: list[ClassType] = []
        self.fields: dict[str, Variable] = {}
        self.methods: dict[str, list[MethodSymbol]] = {}
        self.constructors: list[MethodSymbol] = []
        # Past look-ups, at which those from a subclass can stop.
        self.found_fields: dict[str, Variable | None] = {}
        self.found_methods: dict[str, list[MethodSymbol]] = {}

    def lineage(self) -> Iterator[ClassType]:
        """This class, then each superclass up to `Object`."""
        ancestor: ClassType | None = self
        while ancestor:
            yield ancestor
            ancestor = ancestor.parent

    @cached_property
    def ancestors(self) -> tuple[ClassType, ...]:
        """From `Object` down to this class. Ask only once every class has its parent."""
        unknown: list[ClassType] = []
        for ancestor in self.lineage():
            if "ancestors" in vars(ancestor):
                return ancestor.ancestors + tuple(reversed(unknown))
            unknown.append(ancestor)
        return tuple(reversed(unknown))


OBJECT = ClassType("java.lang.Object")
STRING = ClassType("java.lang.String", OBJECT)
NUMBER = ClassType("java.lang.Number", OBJECT)

BOOLEAN = Primitive("boolean", ClassType("java.lang.Boolean", OBJECT))
CHAR = Primitive("char", ClassType("java.lang.Character", OBJECT), 1)
INT = Primitive("int", ClassType("java.lang.Integer", NUMBER), 2)
LONG = Primitive("long", ClassType("java.lang.Long", NUMBER), 3)
FLOAT = Primitive("float", ClassType("java.lang.Float", NUMBER), 4)
DOUBLE = Primitive("double", ClassType("java.lang.Double", NUMBER), 5)

NULL = Type("null")
VOID = Type("void")
UNKNOWN = Type("?")  # of what has an error; it fits anywhere, so one mistake gives one message

NUMERIC = (CHAR, INT, LONG, FLOAT, DOUBLE)
INTEGRAL = (CHAR, INT, LONG)
PRIMITIVES = {primitive.name: primitive for primitive in (BOOLEAN, *NUMERIC)}
BOXES: dict[Type, Primitive] = {primitive.box: primitive for primitive in PRIMITIVES.values()}


def boxed(found: Type) -> Type:
    return found.box if type(found) is Primitive else found


def unboxed(found: Type) -> Type:
    return BOXES.get(found, found)


def is_reference(found: Type) -> bool:
    return type(found) is not Primitive and found is not VOID


def is_subtype(sub: Type, sup: Type) -> bool:
    """Java's subtyping, in which `int` is below `float`."""
    if sub is sup or sub is UNKNOWN or sup is UNKNOWN:
        return True
    if type(sub) is Primitive:
        return type(sup) is Primitive and 0 < sub.rank < sup.rank
    if type(sub) is ClassType:
        if sup is OBJECT or type(sup) is not ClassType:
            return sup is OBJECT
        level = len(sup.ancestors) - 1
        return level < len(sub.ancestors) and sub.ancestors[level] is sup
    if type(sub) is ArrayType and type(sup) is ArrayType:
        return is_reference(sub.element) and is_subtype(sub.element, sup.element)
    return is_reference(sup) if sub is NULL else sup is OBJECT and sub is not VOID


def converts(found: Type, wanted: Type) -> bool:
    """Whether Java turns an argument of one type into the other unasked, boxing included."""
    other = unboxed(found) if type(wanted) is Primitive else boxed(found)
    return is_subtype(found, wanted) or is_subtype(other, wanted)


def casts(found: Type, wanted: Type) -> bool:
    """Whether javac allows the cast."""
    if type(found) is Primitive:
        return converts(found, wanted) or (found in NUMERIC and wanted in NUMERIC)
    return converts(found, wanted) or (found is not NULL and is_subtype(boxed(wanted), found))


def promoted(*operands: Primitive) -> Primitive:
    """The type in which Java computes on these numbers."""
    return max(INT, *operands, key=lambda operand: operand.rank)


def common_supertype(a: Type, b: Type) -> Type:
    """The nearest type above two references."""
    if is_subtype(a, b) or is_subtype(b, a):
        return b if is_subtype(a, b) else a
    if type(a) is ClassType and type(b) is ClassType:
        return next(ancestor for ancestor in a.lineage() if is_subtype(b, ancestor))
    if type(a) is ArrayType and type(b) is ArrayType:
        both_references = is_reference(a.element) and is_reference(b.element)
        return common_supertype(a.element, b.element).array if both_references else OBJECT
    return OBJECT
