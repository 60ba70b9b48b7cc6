"""Short runs of statements on which a plain substitution of places for locals goes wrong."""

from collections.abc import Callable

from rewriter.generating.full.expressions import expression, value
from rewriter.generating.full.method import Method
from rewriter.generating.full.printing import printable, tamed
from rewriter.generating.full.simple import before_calls, calling, declaration, define
from rewriter.generating.full.syntax import CELLS, NUMBERS, PRIMITIVES, Code, cast, conditional


def _constant(method: Method, type_name: str, text: object, name: str) -> str:
    name = method.declare(type_name, name)
    method.emit(f"final {type_name} {name} = {text};")
    method.names.locked.append(name)
    return name


def _constant_that_fits(method: Method) -> None:
    """Only a constant int goes into a char, or leaves a `?:` beside one a char."""
    code = _constant(method, "int", method.random.randint(65, 80), "CODE")
    define(method, "char", f"{code} + 1")
    method.emit(f"System.out.println({conditional(_test(method), Code(code), Code(repr('z')))});")


def _constant_text(method: Method) -> None:
    """Equal constant strings are one object."""
    start = _constant(method, "String", '"ab"', "START")
    method.emit(f'System.out.println({start} + "c" == "abc");')


def _constant_condition(method: Method) -> None:
    """javac takes a variable for assigned only because it knows the condition."""
    always, name = _constant(method, "boolean", "true", "ALWAYS"), method.declare("int")
    method.emit(f"int {name};")
    method.emit(f"if ({always}) {name} = {method.random.randint(1, 99)};")
    method.emit(f"System.out.println({name});")


def _test(method: Method) -> Code:
    with method.setting(may_write=False):
        return expression(method, "boolean", 1)


def _assigned_on_both_paths(method: Method) -> None:
    type_name = method.some_type()
    name = method.declare(type_name)
    method.emit(f"{type_name} {name};")
    with method.setting(may_write=False):
        method.emit(f"if ({_test(method)}) {name} = {value(method, type_name, 1)};")
        method.emit(f"else {name} = {value(method, type_name, 1)};")
    method.names.written(name)


def _step_in_an_index(method: Method) -> None:
    type_name = method.some_type(PRIMITIVES)
    cells = define(method, f"{type_name}[]", f"new {type_name}[{CELLS}]")
    index = define(method, "int", 0, "next")
    with method.setting(may_write=False):
        for step in (f"{index}++", f"++{index}"):
            method.emit(f"{cells}[{step}] = {value(method, type_name, 1)};")


def _chain(method: Method) -> None:
    outer, inner = sorted(method.random.choices(NUMBERS, k=2), key=NUMBERS.index, reverse=True)
    first, second = method.declare(outer), method.declare(inner)
    method.emit(f"{outer} {first};")
    method.emit(f"{inner} {second};")
    with method.setting(may_write=False):
        method.emit(f"{first} = {second} = {value(method, inner, 1)};")
    method.names.written(first)
    method.names.written(second)


def _swap(method: Method) -> None:
    names, type_name = method.names, method.some_type()
    if len(choices := names.writable(type_name)) > 1:
        a, b = method.random.sample(choices, 2)
        spare = names.read(define(method, type_name, a, "spare"))
        method.emit(f"{a} = {b}; {b} = {spare};")
        names.written(a)
        names.written(b)


def _print_as_it_is(method: Method) -> None:
    """A box of the wrong class would print otherwise."""
    names = method.names
    if choices := [n for kind in ("char", "float", "double") for n in names.writable(kind)]:
        name = method.choose(choices)
        method.emit(f"{name} = {tamed(Code(name), names.types[name])};")
        method.emit(f"System.out.println({name});")


def _letters(method: Method) -> None:
    word = method.names.read(define(method, "char[]", "{'o', 107, 'a' + 2}", "word"))
    method.emit(f"System.out.write({word}[{method.random.randrange(CELLS)}]);")
    method.emit("System.out.flush();")
    method.emit(f"System.out.println({word});")


def _rows(method: Method) -> None:
    type_name = f"{method.some_type()}[]"
    grid = define(method, f"{type_name}[]", f"new {type_name[:-2]}[{CELLS}][]", "grid")
    method.names.retire(grid)  # until it has its rows
    with method.setting(may_write=False):
        row = expression(method, type_name, 0)
    method.emit(f"{' = '.join(f'{grid}[{n}]' for n in range(CELLS))} = {row};")
    method.names.written(grid)


def _an_object(method: Method) -> str | None:
    """A variable that holds one, which is made if none does."""
    if not method.classes():
        with calling(method):
            if method.classes():
                declaration(method, method.random.choice(method.classes()))
    names = [name for kind in method.classes() for name in method.names.of_type(kind)]
    return method.random.choice(names) if names else None


def _maybe_null(method: Method) -> None:
    if name := _an_object(method):
        type_name = method.names.types[name]
        maybe = method.declare(type_name, "maybe")
        method.names.locked.append(maybe)
        either = conditional(_test(method), Code("null"), Code(method.names.read(name)))
        method.emit(f"{type_name} {maybe} = {either};")
        shown = printable(method, Code(maybe), type_name)
        method.emit(f"if ({maybe} != null) System.out.println({shown});")


def _downcast(method: Method) -> None:
    """A field follows the static type, so the cast may pick another one."""
    if name := _an_object(method):
        lower = method.members.family(method.names.types[name])[-1]
        shown = printable(method, cast(lower, Code(method.names.read(name))), lower)
        method.emit(f"if ({name} instanceof {lower}) System.out.println({shown});")


def _object_as_text(method: Method) -> None:
    """`toString` is a call that the source does not show."""
    if not (method.may_call and (name := _an_object(method))):
        return
    base = method.members.lineage(method.names.types[name])[-1]
    if steps := method.members.text_steps.get(base):
        method.names.read(name)
        before_calls(method)
        method.after_call(steps)
        label = method.random.choice(("", '"got " + '))
        method.emit(f"System.out.println({label}{name});")


def _filler(method: Method) -> None:
    method.emit(method.random.choice((";", "{ }", "// r1 = load(0);", "/* store(0, r2); */")))


IDIOMS: list[Callable[[Method], None]] = [
    _constant_that_fits,
    _constant_text,
    _constant_condition,
    _assigned_on_both_paths,
    _step_in_an_index,
    _chain,
    _swap,
    _print_as_it_is,
    _letters,
    _rows,
    _maybe_null,
    _downcast,
    _object_as_text,
    _filler,
]
