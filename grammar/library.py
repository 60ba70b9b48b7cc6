"""The part of Java's library that a program may use, and the `Memory` class that a target imports.

Each overload is a `MethodSymbol`, so a call to the library is checked like any other. `System.out`
and `CALL_FRAME` are taken for classes with static methods.
"""

from grammar.symbols import CONSTRUCTOR, FIELD, Constant, MethodSymbol, Variable
from grammar.types import (
    BOOLEAN,
    CHAR,
    DOUBLE,
    FLOAT,
    INT,
    LONG,
    NUMBER,
    OBJECT,
    PRIMITIVES,
    STRING,
    VOID,
    ClassType,
    Type,
)

SYSTEM = ClassType("java.lang.System", OBJECT)
OUT = ClassType("java.lang.System.out", OBJECT)
MATH = ClassType("java.lang.Math", OBJECT)
MEMORY = ClassType("java.lang.Memory", OBJECT)  # whatever its package, it is no user's class
FRAME = ClassType("java.lang.CALL_FRAME", OBJECT)  # a field of Memory

_PUBLIC = frozenset({"public"})
_STATIC = _PUBLIC | {"static"}


def _method(owner: ClassType, result: Type, name: str, *parameters: Type) -> MethodSymbol:
    modifiers = _STATIC if owner in (OUT, MATH, MEMORY, FRAME) else _PUBLIC
    method = MethodSymbol(owner, name, parameters, result, modifiers)
    overloads = owner.constructors if name == CONSTRUCTOR else owner.methods.setdefault(name, [])
    overloads.append(method)
    return method


def _constant(owner: ClassType, type: Type, name: str, value: Constant | None) -> Variable:
    owner.fields[name] = Variable(name, type, FIELD, -1, _STATIC | {"final"}, owner, value)
    return owner.fields[name]


def _enter_java() -> None:
    for printed in (*PRIMITIVES.values(), CHAR.array, STRING, OBJECT):
        _method(OUT, VOID, "print", printed)
        _method(OUT, VOID, "println", printed)
    _method(OUT, VOID, "println")
    _method(OUT, VOID, "write", INT)
    _method(OUT, VOID, "flush")

    _method(OBJECT, VOID, CONSTRUCTOR)
    _method(STRING, VOID, CONSTRUCTOR)
    _method(STRING, INT, "length")
    _method(STRING, CHAR, "charAt", INT)
    _method(STRING, BOOLEAN, "equals", OBJECT)

    _method(MATH, DOUBLE, "sqrt", DOUBLE)
    for number in (INT, LONG, FLOAT, DOUBLE):
        _method(MATH, number, "abs", number)
        _method(MATH, number, "min", number, number)
        _method(MATH, number, "max", number, number)
        _method(NUMBER, number, f"{number}Value")
    for other in (BOOLEAN, CHAR):
        _method(other.box, other, f"{other}Value")

    for whole, bits in ((INT, 32), (LONG, 64)):
        _constant(whole.box, whole, "MIN_VALUE", -(2 ** (bits - 1)))
        _constant(whole.box, whole, "MAX_VALUE", 2 ** (bits - 1) - 1)


_enter_java()

# What every class inherits. It can be overridden, but a call that resolves to it is refused.
TO_STRING = _method(OBJECT, STRING, "toString")
HASH_CODE = _method(OBJECT, INT, "hashCode")
_method(OBJECT, BOOLEAN, "equals", OBJECT)
_method(OBJECT, OBJECT, "clone").modifiers = frozenset({"protected"})
_method(OBJECT, VOID, "finalize").modifiers = frozenset({"protected"})
for _final in (
    _method(OBJECT, OBJECT, "getClass"),
    _method(OBJECT, VOID, "notify"),
    _method(OBJECT, VOID, "notifyAll"),
    _method(OBJECT, VOID, "wait"),
    _method(OBJECT, VOID, "wait", LONG),
    _method(OBJECT, VOID, "wait", LONG, INT),
):
    _final.modifiers |= {"final"}

LENGTH = Variable("length", INT, FIELD, modifiers=_PUBLIC | {"final"})  # of any array

LOAD = _method(MEMORY, OBJECT, "load", INT)
STORE = _method(MEMORY, VOID, "store", INT, OBJECT)
ALLOCA = _method(MEMORY, VOID, "alloca", INT)
GUARD = _constant(MEMORY, INT, "NEEDS_PER_CALL_MEMORY", 0)

# The marks by which a guarded target says when it leaves a frame. `leave` gives its argument back.
BEGIN = _method(FRAME, OBJECT, "begin")
LEAVE = _method(FRAME, OBJECT, "leave", OBJECT)
_method(FRAME, OBJECT, "leave")

# The classes that can be named, with or without `java.lang.`. Only a target may hold a box.
_BOXES = (primitive.box for primitive in PRIMITIVES.values())
CLASSES = {str(named): named for named in (OBJECT, STRING, SYSTEM, MATH, NUMBER, *_BOXES)}
