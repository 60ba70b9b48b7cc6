"""Statements that hold no others: declarations, assignments, prints and calls."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from rewriter.generating.full import expressions
from rewriter.generating.full.expressions import expression, value
from rewriter.generating.full.method import Method, Routine
from rewriter.generating.full.printing import printable
from rewriter.generating.full.syntax import NUMBERS, SCALARS, Code, binary, is_array, up_to

_PER_LINE = 4  # values in one print
_COMPOUND = {
    "boolean": ("&", "|", "^"),
    "String": ("+",),
    **dict.fromkeys(("float", "double"), ("+", "-", "*", "/", "%")),
    **dict.fromkeys(("char", "int", "long"), (*"+++--**/%&|^", "<<", ">>", ">>>")),
}


def show(method: Method, names: Sequence[str]) -> None:
    """Prints variables, a few to a line."""
    for start in range(0, len(names), _PER_LINE):
        first, *others = (
            printable(method, Code(method.names.read(name)), method.names.types[name])
            for name in names[start : start + _PER_LINE]
        )
        for other in others:
            first = binary(binary(first, "+", '" "'), "+", other)
        method.emit(f"System.out.println({first});")


def settle(method: Method, leaving: Sequence[str]) -> None:
    """Prints those that wait to be read, so that no assignment is in vain."""
    waiting = [name for name in leaving if name in method.names.unread]
    show(method, [name for name in waiting if not (method.style.dead_code and method.chance(0.2))])
    for name in waiting:
        method.names.read(name)


def before_calls(method: Method) -> None:
    """Gives some waiting locals a register of their own, and prints the others."""
    names = method.names
    for name in names.unread:
        if method.chance(0.5):
            names.save(name)
    settle(method, [name for name in names.ready if not names.outlives_calls(name)])


@contextmanager
def calling(method: Method, wanted: bool = True) -> Iterator[None]:
    """Lets the statement that is written inside make calls, if calls may be made here."""
    if wanted and method.may_call:
        before_calls(method)
    with method.setting(is_calling=wanted and method.may_call):
        yield


def initial_value(method: Method, type_name: str, depth: int = 2) -> Code:
    if is_array(type_name) and method.chance(0.6):
        return expressions.initialiser(method, type_name)
    if type_name == "char" and method.chance(0.2):
        return Code(str(method.random.randint(65, 90)))  # an int constant that fits
    return value(method, type_name, depth)


def define(method: Method, type_name: str, text: object, name: str | None = None) -> str:
    """A new local whose value, `text`, names no field."""
    name = method.declare(type_name, name)
    method.emit(f"{type_name} {name} = {text};")
    method.names.written(name)
    return name


def declaration(method: Method, type_name: str | None = None) -> None:
    """It may declare several names, be `final`, and put an array's brackets after the name."""
    names = method.names
    type_name = type_name or method.any_type()
    is_final = method.chance(0.08)
    brackets = "[]" if is_array(type_name) and method.chance(0.2) else ""
    count = 2 if type_name in SCALARS and not method.is_calling and method.chance(0.15) else 1
    parts = []
    for _ in range(count):
        name = method.declare(type_name)
        if not is_final and method.chance(0.1 if count > 1 else 0.05 * method.style.dead_code):
            parts.append(name + brackets)
            continue
        parts.append(f"{name}{brackets} = {initial_value(method, type_name, 3 - count)}")
        names.written(name)
        names.locked += [name] * is_final
    start = "final " * is_final + type_name.removesuffix(brackets)
    method.emit(f"{start} {', '.join(parts)};")


@contextmanager
def _assigning(method: Method, name: str) -> Iterator[None]:
    """While a variable's new value is written. To assign it in there too would be in vain."""
    names = method.names
    is_local = name in names.types
    locks = is_local and not method.style.dead_code
    names.locked += [name] * locks
    yield
    if locks:
        names.locked.remove(name)
    if is_local:
        names.written(name)


def assignment(method: Method) -> None:
    names = method.names
    choices = [
        name
        for name, type_name in names.types.items()
        if name not in names.locked and (name not in names.unread or method.style.dead_code)
        if type_name.rstrip("[]") in (*SCALARS, *method.classes())
    ]
    if not choices:
        return update(method)
    name = method.random.choice(choices)
    with _assigning(method, name):
        is_copy = method.chance(0.15)
        right = value(method, names.types[name], 0 if is_copy else 2)
        if right.text != name or method.chance(0.1):  # people seldom write `a = a`
            method.emit(f"{name} = {right};")
    return None


def _outside_place(method: Method, type_name: str) -> Code | None:
    element = expressions.element(method, type_name, 1)
    return element or expressions.field(method, type_name, 1, to_write=True)


def store(method: Method) -> None:
    """To an array's element, or to a field."""
    for type_name in method.random.sample(SCALARS, len(SCALARS)):
        if place := _outside_place(method, type_name):
            method.emit(f"{place} = {value(method, type_name)};")
            return


def update(method: Method) -> None:
    """`x += e` or `x++`. Both convert their result back, so `i *= 1.5` and `c += 2` are valid."""
    names, random = method.names, method.random
    choices = [n for n in names.ready if n not in names.locked and names.types[n] in SCALARS]
    type_name = method.some_type()
    place = _outside_place(method, type_name) if method.chance(0.3) else None
    if not place and choices:
        place = Code(method.choose(choices))
        type_name = names.types[place.text]
    if not place:
        return
    with _assigning(method, place.text):
        if type_name in NUMBERS and method.chance(0.25):
            method.emit(f"{expressions.stepped(method, place)};")
        else:
            operator = random.choice(_COMPOUND[type_name])
            method.emit(f"{place} {operator}= {_right_of(method, operator, type_name)};")


def _right_of(method: Method, operator: str, type_name: str) -> Code:
    if type_name == "String":
        return expressions.piece_of_text(method, 1)
    if type_name == "boolean":
        return expression(method, type_name, 1)
    if operator in ("/", "%"):
        return expressions.divisor(method, method.some_type(NUMBERS[1:]), 0)
    types = NUMBERS if operator in ("+", "-", "*") else up_to("long")
    return expression(method, method.some_type(types), 1)


def output(method: Method) -> None:
    type_name = method.some_type()
    text = printable(method, expression(method, type_name), type_name)
    if method.chance(0.8):
        method.emit(f"System.out.println({text});")
    else:
        method.emit(f"System.out.print({text});")
        method.emit("System.out.println();")


def call_and_use(method: Method, routine: Routine, first: str = "") -> None:
    """Keeps, prints or drops the result."""
    with calling(method):
        if routine.result == "void" or method.chance(0.1):
            method.emit(f"{expressions.call(method, routine, 1, first)};")
        elif method.chance(0.3):
            result = printable(method, expressions.call(method, routine, 1, first), routine.result)
            method.emit(f"System.out.println({result});")
        else:
            name = method.declare(routine.result)
            method.emit(f"{routine.result} {name} = {expressions.call(method, routine, 1, first)};")
            method.names.written(name)


def some_call(method: Method) -> None:
    with method.setting(is_calling=method.may_call):
        choices = expressions.callable_methods(method)
    if choices:
        call_and_use(method, method.random.choice(choices))
