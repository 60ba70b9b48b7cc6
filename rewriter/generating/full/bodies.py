"""Whole methods. Each function adds one to its class, and gives the steps that a call takes."""

from collections.abc import Sequence

from rewriter.generating.full import expressions, simple
from rewriter.generating.full.method import Method, Routine
from rewriter.generating.full.printing import printable
from rewriter.generating.full.statements import needs_a_call, return_statement, statements
from rewriter.generating.full.syntax import Code


def signature(method: Method, name: str, modifiers: tuple[str, ...], may_recurse: bool) -> Routine:
    is_recursive = may_recurse and method.chance(0.2)
    with method.setting(is_calling=True):  # as its callers will be
        others = [method.any_type() for _ in range(method.random.randint(0, 3))]
        result = "void" if method.chance(0.2) else method.any_type()
    parameters = ("int", *others) if is_recursive else tuple(others)
    return Routine(name, method.owner, modifiers, parameters, result, is_recursive)


def write_method(method: Method, routine: Routine, size: int, must_call: Routine | None) -> int:
    _start(method, routine)
    if routine.is_recursive:
        method.rounds = expressions.DEEPEST_RECURSION + 1
        with simple.calling(method, needs_a_call(method)):
            method.emit(f"if (depth <= 0) {return_statement(method)}")
        statements(method, size // 3)
        simple.call_and_use(method, routine, "depth - 1")
    if must_call:
        with method.setting(result=None):
            statements(method, (size - len(method.lines)) // 3)
        simple.call_and_use(method, must_call)
    if method.style.pressure:
        _under_pressure(method, size - len(method.lines))
    else:
        statements(method, size - len(method.lines))
    return finish(method, [*routine.modifiers, routine.result, routine.name])


def write_override(method: Method, routine: Routine, size: int) -> int:
    _start(method, routine)
    statements(method, size // 2)
    if method.chance(0.7):
        with simple.calling(method):
            call = Code(f"super.{routine.name}{expressions.arguments(method, routine, 1)}")
        if routine.result == "void":
            method.emit(f"{call};")
        else:
            method.emit(f"System.out.println({printable(method, call, routine.result)});")
    statements(method, size - len(method.lines))
    marks = ["@Override"] * method.chance(0.6)
    return finish(method, [*marks, *routine.modifiers, routine.result, routine.name])


def write_main(method: Method, must_call: Sequence[Routine], size: int) -> int:
    statements(method, min(size // 3, 4))
    for routine in must_call:
        simple.call_and_use(method, routine)
    statements(method, size - len(method.lines) - 4)
    simple.output(method)
    parameter = method.random.choice(("String[] args", "String[] args", "String args[]"))
    return finish(method, ["public static void main"], parameter)


def _start(method: Method, routine: Routine) -> None:
    method.has_this = method.may_pass_this = "static" not in routine.modifiers
    method.result = routine.result
    for position, type_name in enumerate(routine.parameters):
        is_depth = routine.is_recursive and position == 0
        name = method.add_parameter(type_name, "depth" if is_depth else None)
        if is_depth or method.chance(0.05):
            method.names.locked.append(name)


def _under_pressure(method: Method, size: int) -> None:
    """Statements that start with all the values asked for, and leave each to be read."""
    while len(method.names.free) < method.pressure:
        simple.declaration(method)
    with method.setting(may_call=False):
        statements(method, size - method.pressure)
    for name in method.names.free:
        method.names.written(name)


def finish(method: Method, heading: Sequence[str], parameters: str = "") -> int:
    names = method.names
    simple.settle(method, names.unread.copy())
    if method.result not in (None, "void"):
        with simple.calling(method, needs_a_call(method)):
            method.emit(return_statement(method))
    parameters = parameters or ", ".join(
        f"{'final ' * (name in names.locked)}{type_name} {name}"
        for name, type_name in names.parameters.items()
    )
    lines = [f"  {' '.join(heading)}({parameters}) {{", *method.lines, "  }"]
    method.members.write(method.owner, *lines)
    return method.steps + 1
