"""Random expressions of a given type.

Each form is a function that gives None, and changes nothing, where it cannot stand. Operands are
written in the order in which Java evaluates them, so what follows a call knows of it.
"""

from collections.abc import Callable

from rewriter.generating.full.literals import literal
from rewriter.generating.full.method import Method, Routine
from rewriter.generating.full.printing import printable
from rewriter.generating.full.syntax import (
    ASSIGNMENT,
    CELLS,
    NUMBERS,
    PRIMITIVES,
    PROMOTED,
    SCALARS,
    UNARY,
    WHOLE,
    Code,
    binary,
    cast,
    conditional,
    is_array,
    listed,
    unary,
    up_to,
)

DEEPEST_RECURSION = 2
_Form = Callable[[Method, str, int], Code | None]


def expression(method: Method, type_name: str, depth: int = 2) -> Code:
    """One of exactly this type, or of a subclass, with operators up to `depth` deep."""
    table = _FORMS if depth > 0 else _ATOMS
    forms = {form: weight for form, weight, types in table if not types or type_name in types}
    while True:
        form = method.random.choices(list(forms), list(forms.values()))[0]
        if code := form(method, type_name, depth - 1):
            return code
        del forms[form]


def value(method: Method, type_name: str, depth: int = 2) -> Code:
    """One that Java converts to this type without being asked."""
    if type_name in NUMBERS and method.chance(0.1 if type_name == "int" else 0.35):
        type_name = method.some_type(up_to(type_name))
    return expression(method, type_name, depth)


def piece_of_text(method: Method, depth: int) -> Code:
    """Never a string that is already held, so that a loop cannot double one's length."""
    type_name = method.some_type()
    if type_name == "String":
        return literal(method.random, type_name)
    return printable(method, expression(method, type_name, depth), type_name)


def divisor(method: Method, type_name: str, depth: int) -> Code:
    if type_name in ("float", "double"):
        return Code(f"{method.random.randint(1, 9)}.5{'f' * (type_name == 'float')}")
    if method.chance(0.3):
        return binary(expression(method, type_name, depth), "|", "1")
    return Code(f"{method.random.randint(2, 9)}{'L' * (type_name == 'long')}")


# Places.


def _variable(method: Method, type_name: str, depth: int) -> Code | None:
    names = method.names.of_type(type_name)
    return Code(method.choose(names)) if names else None


def field(method: Method, type_name: str, depth: int, to_write: bool = False) -> Code | None:
    names, members = method.names, method.members
    choices: list[tuple[str, str]] = []  # each a qualifier and a name
    for member in members.fields[-20:]:
        if member.type != type_name or not method.sees(member):
            continue
        if to_write and "final" in member.modifiers:
            continue
        is_static = "static" in member.modifiers
        if method.inherits(member) and member.name not in names.types:
            choices += [("", member.name)] * 2
        if is_static or method.inherits(member):
            choices.append((member.owner if is_static else "this", member.name))
        if not is_static and "private" not in member.modifiers:
            holders = (name for c in members.family(member.owner) for name in names.of_type(c))
            choices += [(holder, member.name) for holder in holders]
    if not choices:
        return None
    qualifier, name = method.random.choice(choices)
    return Code(f"{names.read(qualifier)}.{name}" if qualifier else name)


def element(method: Method, type_name: str, depth: int) -> Code | None:
    if type_name.count("[") > 1:
        return None
    for holder in (_variable, field, element):
        if array := holder(method, f"{type_name}[]", depth):
            if method.chance(0.5):
                return array.then(f"[{method.random.randrange(CELLS)}]")
            index = expression(method, "int", depth)
            if method.chance(0.5):
                return array.then(f"[{binary(index, '&', '1')}]")
            return array.then(f"[Math.abs({binary(index, '%', str(CELLS))})]")
    return None


def _written_inside(method: Method, type_name: str, is_read: bool) -> Code | None:
    """A place for an expression to assign.

    `store` gives no value, so a target takes an assignment to a local out of its expression. The
    parts that it leaves waiting need registers if there are calls too.
    """
    names = method.names
    if not method.may_write:
        return None
    choices = [name for name in names.writable(type_name) if is_read or name not in names.unread]
    name = method.random.choice(choices) if choices else None
    if name and (not method.is_calling or (method.spare and names.save(name))):
        method.assigned_inside.append(name)
        return Code(name)
    return field(method, type_name, 0, to_write=True) or element(method, type_name, 0)


def stepped(method: Method, place: Code) -> Code:
    operator = method.random.choice(("++", "++", "--"))
    return Code(f"{place}{operator}" if method.chance(0.6) else f"{operator}{place}", UNARY)


def _increment(method: Method, type_name: str, depth: int) -> Code | None:
    place = _written_inside(method, type_name, is_read=True)
    return place and stepped(method, place)


def _assignment(method: Method, type_name: str, depth: int) -> Code | None:
    is_compound = type_name in NUMBERS and method.chance(0.4)
    if not (place := _written_inside(method, type_name, is_compound)):
        return None
    with method.setting(may_write=method.style.dead_code):
        right = value(method, type_name, depth)
    method.names.unread += [place.text] * (place.text in method.names.types)
    return Code(f"{place} {'+=' if is_compound else '='} {right}", ASSIGNMENT)


# Values that are made on the spot.


def _fresh(method: Method, type_name: str, depth: int) -> Code | None:
    if type_name in SCALARS:
        return literal(method.random, type_name)
    if not is_array(type_name):
        return construction(method, type_name, depth) if method.is_calling else None
    if type_name.rstrip("[]") in PRIMITIVES and method.chance(0.5):
        return Code(f"new {type_name.replace('[]', f'[{CELLS}]')}")
    return Code(f"new {type_name} {initialiser(method, type_name)}")


def initialiser(method: Method, type_name: str) -> Code:
    inner = type_name[:-2]
    cells = [
        initialiser(method, inner) if is_array(inner) else value(method, inner, 0)
        for _ in range(CELLS)
    ]
    return Code(f"{{{listed(cells)}}}")


def _this(method: Method, type_name: str, depth: int) -> Code | None:
    fits = method.may_pass_this and type_name in method.members.lineage(method.owner)
    return Code("this") if fits else None


# Calls.


def arguments(method: Method, routine: Routine, depth: int, first: str = "") -> str:
    """`first` is the depth to give a recursive method."""
    first = first or str(method.random.randint(1, DEEPEST_RECURSION))
    codes = [Code(first)] if routine.is_recursive else []
    codes += [value(method, type_name, depth) for type_name in routine.parameters[len(codes) :]]
    method.after_call(routine.steps)
    return f"({listed(codes)})"


def construction(method: Method, type_name: str, depth: int) -> Code:
    members = method.members
    created = method.random.choice(members.family(type_name))
    constructor = method.random.choice(members.constructors[created])
    return Code(f"new {created}{arguments(method, constructor, min(depth, 0))}")


def call(method: Method, routine: Routine, depth: int, first: str = "") -> Code:
    is_static = "static" in routine.modifiers
    if method.inherits(routine) and (method.chance(0.8) or "private" in routine.modifiers):
        start = Code(f"{'this.' * (not is_static and method.chance(0.3))}{routine.name}")
    elif is_static:
        start = Code(f"{routine.owner}.{routine.name}")
    elif "private" in routine.modifiers:  # which a subclass's type would not have
        start = cast(routine.owner, expression(method, routine.owner, 0)).then(f".{routine.name}")
    else:
        start = expression(method, routine.owner, 0).then(f".{routine.name}")
    return start.then(arguments(method, routine, depth, first))


def callable_methods(method: Method) -> list[Routine]:
    recent = method.members.methods[-6:] if method.is_calling else []
    return [routine for routine in recent if method.sees(routine) and method.affords(routine)]


def _call(method: Method, type_name: str, depth: int) -> Code | None:
    choices = [routine for routine in callable_methods(method) if routine.result == type_name]
    return call(method, method.random.choice(choices), depth) if choices else None


def _overloaded_call(method: Method, type_name: str, depth: int) -> Code | None:
    if not (method.is_calling and method.members.describer):
        return None
    argument = expression(method, method.some_type(NUMBERS), depth)
    method.after_call()
    return Code(f"{method.members.describer}.describe({argument})")


# Operators.


def _arithmetic(method: Method, type_name: str, depth: int) -> Code:
    operator = method.random.choice("+++--**/%")
    types = [type_name, method.some_type(up_to(type_name))]
    if operator in "/%":
        left = expression(method, types[1], depth)
        return binary(left, operator, divisor(method, type_name, depth))
    left, right = (expression(method, name, depth) for name in method.random.sample(types, 2))
    return binary(left, operator, right)


def _bitwise(method: Method, type_name: str, depth: int) -> Code:
    operator = method.random.choice(("&", "|", "^", "<<", ">>", ">>>"))
    right_type = method.some_type(up_to(type_name if len(operator) == 1 else "long"))
    left = expression(method, type_name, depth)
    return binary(left, operator, expression(method, right_type, depth))


def _sign(method: Method, type_name: str, depth: int) -> Code:
    operators = "!" if type_name == "boolean" else "--+~~" if type_name in WHOLE else "--+"
    return unary(method.random.choice(operators), expression(method, type_name, depth))


def _cast(method: Method, type_name: str, depth: int) -> Code:
    others = [name for name in NUMBERS if name != type_name]
    return cast(type_name, expression(method, method.some_type(others), depth))


def _comparison(method: Method, type_name: str, depth: int) -> Code:
    left, right = (expression(method, method.some_type(NUMBERS), depth) for _ in range(2))
    return binary(left, method.random.choice(("<", "<=", ">", ">=", "==", "!=")), right)


def _logic(method: Method, type_name: str, depth: int) -> Code:
    operator = method.random.choice(("&&", "||") * 4 + ("&", "|", "^", "==", "!="))
    left, right = (expression(method, "boolean", depth or 1) for _ in range(2))
    return binary(left, operator, right)


def _conditional(method: Method, type_name: str, depth: int) -> Code:
    condition = _comparison(method, "boolean", 0)
    then = expression(method, type_name, depth)
    # Beside a char, an int constant would make the result a char.
    other = expression if type_name == "int" else value
    return conditional(condition, then, other(method, type_name, depth))


def _concatenation(method: Method, type_name: str, depth: int) -> Code:
    if method.chance(0.7):
        return binary(expression(method, "String", depth), "+", piece_of_text(method, depth))
    return binary(piece_of_text(method, depth), "+", expression(method, "String", depth))


def _about_objects(method: Method, type_name: str, depth: int) -> Code | None:
    if not method.classes():
        return None
    name = method.random.choice(method.classes())
    left = expression(method, name, 0)
    if method.chance(0.6):
        return binary(left, "instanceof", method.random.choice(method.members.family(name)))
    right = Code("null") if method.chance(0.4) else expression(method, name, 0)
    return binary(left, method.random.choice(("==", "!=")), right)


# The library.


def _math(method: Method, type_name: str, depth: int) -> Code:
    name = method.random.choice(("abs", "min", "max", *["sqrt"] * (type_name == "double")))
    first = expression(method, type_name, depth)
    if name in ("min", "max"):
        return Code(f"Math.{name}({first}, {value(method, type_name, depth)})")
    return Code(f"Math.abs({first})" if name == "abs" else f"Math.sqrt(Math.abs({first}))")


def _about_text(method: Method, type_name: str, depth: int) -> Code:
    text = expression(method, "String", depth)
    if type_name == "boolean":
        return text.then(f".equals({expression(method, 'String', depth)})")
    return text.then(".charAt(0)" if type_name == "char" else ".length()")


def _length(method: Method, type_name: str, depth: int) -> Code | None:
    arrays = [name for name in method.names.ready if is_array(method.names.types[name])]
    return Code(f"{method.choose(arrays)}.length") if arrays else None


# Each with its weight, and the types that it can give: with none, any.
_Table = list[tuple[_Form, float, tuple[str, ...]]]
_ATOMS: _Table = [
    (_variable, 12, ()),
    (_fresh, 2.5, ()),
    (field, 2, ()),
    (_this, 2, ()),
    (_increment, 0.4, NUMBERS),
]
_FORMS: _Table = [
    (_variable, 4, ()),
    (_fresh, 1, ()),
    (field, 1, ()),
    (element, 3, ()),
    (_call, 12, ()),
    (_conditional, 0.7, ()),
    (_assignment, 0.4, SCALARS),
    (_increment, 0.4, NUMBERS),
    (_arithmetic, 10, PROMOTED),
    (_bitwise, 1.5, WHOLE),
    (_sign, 1, ("boolean", *PROMOTED)),
    (_cast, 1, NUMBERS),
    (_math, 1, PROMOTED),
    (_length, 0.7, ("int",)),
    (_about_text, 0.5, ("int", "char", "boolean")),
    (_comparison, 14, ("boolean",)),
    (_logic, 3, ("boolean",)),
    (_about_objects, 4, ("boolean",)),
    (_concatenation, 6, ("String",)),
    (_overloaded_call, 8, ("String",)),
]
