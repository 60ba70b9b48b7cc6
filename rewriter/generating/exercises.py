"""For each feature, a few statements that go wrong if an allocator has that feature wrong.

An operand is last used by the statement under test, and another value is assigned in between. So
an allocator that misses the use gives its register away, and the output changes.
"""

from collections.abc import Callable, Sequence
from functools import partial

from rewriter.generating.case_writer import MethodWriter

Exercise = Callable[[MethodWriter], None]


def _straight_line(method: MethodWriter) -> None:
    older = method.number()
    for _ in range(method.random.randint(2, 3)):
        newer = method.number()
        method.show(older)
        older = newer


def _reassignment(method: MethodWriter) -> None:
    name = method.number()
    method.distract()
    method.print(name)
    method.overwrite(name)
    method.distract()


def _copies(method: MethodWriter) -> None:
    origin = method.number()
    method.distract()
    if not method.is_crowded:  # there both would stay, and could share a place
        origin = method.define("int", origin, [origin])
    method.define("int", origin)
    method.overwrite(origin)


def _operator(operator: str, operands: str, result: str, method: MethodWriter) -> None:
    """Both ways round, so that neither operand can be mistaken for the other."""
    if operands == "boolean":
        left, right = (method.define(operands, value) for value in _both_ways(method))
    else:
        scale = 100 if operator == "/" else 1  # a quotient of 0 would hide its operands
        left, right = method.number(), method.define("int", method.case.number() * scale)
    first = method.define(result, f"{left} {operator} {right}")
    method.show(first)
    method.distract()
    method.define(result, f"{right} {operator} {left}", [left, right])


def _both_ways(method: MethodWriter) -> list[str]:
    return method.random.sample(("true", "false"), 2)


def _booleans(method: MethodWriter) -> None:
    for value in _both_ways(method):
        method.define("boolean", value)
        method.distract()


def _not(method: MethodWriter) -> None:
    for value in _both_ways(method):
        operand = method.define("boolean", value)
        method.distract()
        method.show(method.define("boolean", f"!{operand}", [operand]))


def _branches(method: MethodWriter) -> None:
    for value in _both_ways(method):
        condition = method.define("boolean", value)
        written, read = method.number(), method.number()
        with method.block(f"if ({condition}) {{"):
            method.print(read)
            method.overwrite(written)
        method.let_go(condition, read)
        method.show(written)


def _else(method: MethodWriter) -> None:
    for value in _both_ways(method):
        condition = method.define("boolean", value)
        read = method.number()
        with method.block(f"if ({condition}) {{", None):
            written = method.number()
            method.distract()
        with method.block("} else {"):
            method.overwrite(written)
            method.print(read)
        method.let_go(condition, read)
        method.show(written)


def _bare_bodies(method: MethodWriter) -> None:
    for value in _both_ways(method):
        condition, written = method.define("boolean", value), method.number()
        with method.block(f"if ({condition})", None):
            method.overwrite(written)
        method.let_go(condition)
        method.show(written)


def _loops(method: MethodWriter, depth: int = 1) -> None:
    """Only the way back to the loop's head keeps `read` alive in the rest of the body."""
    read, one = method.number(), method.define("int", 1)
    counters = [method.define("int", method.random.randint(2, 3)) for _ in range(depth)]
    tests = [method.define("boolean", "true") for _ in range(depth)]

    def loop(level: int) -> None:
        counter, more = counters[level], tests[level]
        with method.block(f"while ({more}) {{"):
            if level + 1 < depth:
                loop(level + 1)
                method.emit(f"{counters[level + 1]} = 2;")
                method.emit(f"{tests[level + 1]} = true;")
            else:
                method.print(read)
            method.distract()
            method.emit(f"{counter} = {counter} - {one};")
            method.emit(f"{more} = {one} <= {counter};")

    loop(0)
    method.let_go(read, one, *counters, *tests)


def _dead_definitions(method: MethodWriter) -> None:
    kept = method.number()
    method.let_go(method.number())
    too_early = method.number()
    method.show(kept)
    method.overwrite(too_early)


def _unused_variables(method: MethodWriter) -> None:
    method.declare("int")
    _straight_line(method)


def _int_in_float(method: MethodWriter) -> None:
    whole = method.number()
    method.define("float", method.case.number())
    method.define("float", whole, [whole])


def _wider_java(method: MethodWriter) -> None:
    left, right = method.number(), method.number()
    method.define("int", f"(-{left} & 255) % {right}", [left, right])


def _arrays(method: MethodWriter) -> None:
    size = method.number()
    cells = method.define("int[]", f"new int[{size}]", [size])
    index, value = method.define("int", method.random.randint(0, 9)), method.number()
    method.emit(f"{cells}[{index}] = {value};")
    method.let_go(value)
    method.distract()
    method.define("int", f"{cells}[{index}]", [cells, index])


# Calls.


def add_worker(
    method: MethodWriter,
    parameters: Sequence[str] = (),
    body: Exercise = MethodWriter.distract,
    parent: str | None = None,
) -> str:
    """A new class, whose method `run` prints its parameters and goes on with `body`."""
    owner = method.case.add_class(parent=parent)
    heading = f"int run({', '.join(f'int {name}' for name in parameters)})"
    callee = method.case.add_method(owner, heading)
    result = callee.number()
    for name in parameters:
        callee.print(name)
    body(callee)
    callee.finish(result)
    return owner


def call(method: MethodWriter, declared: str, created: str = "", arguments: int = 0) -> None:
    receiver = method.define(declared, f"new {created or declared}()")
    values = [method.number() for _ in range(arguments)]
    method.distract()
    method.show(method.define("int", f"{receiver}.run({', '.join(values)})", [receiver, *values]))


def _calls(method: MethodWriter, parameters: Sequence[str] = ()) -> None:
    call(method, add_worker(method, parameters), arguments=len(parameters))


def _several_arguments(method: MethodWriter) -> None:
    _calls(method, ("p", "q", "last")[: method.random.randint(2, 3)])


def _parameter_writes(method: MethodWriter) -> None:
    def body(callee: MethodWriter) -> None:
        callee.overwrite("p")
        callee.distract()
        callee.print("p")

    call(method, add_worker(method, ["p"], body), arguments=1)


def _nested_calls(method: MethodWriter) -> None:
    inner = add_worker(method)
    call(method, add_worker(method, body=lambda callee: call(callee, inner)))


def _object_results(method: MethodWriter) -> None:
    owner = add_worker(method)
    callee = method.case.add_method(owner, f"{owner} make()")
    made = callee.define(owner, f"new {owner}()")
    callee.distract()
    callee.finish(made)
    maker = method.define(owner, f"new {owner}()")
    made = method.define(owner, f"{maker}.make()", [maker])
    method.define("int", f"{made}.run()", [made])


def _object_parameters(method: MethodWriter) -> None:
    owner = add_worker(method)
    callee = method.case.add_method(owner, f"int ask({owner} other)")
    callee.finish(callee.define("int", "other.run()"))
    other, receiver = (method.define(owner, f"new {owner}()") for _ in range(2))
    method.distract()
    method.define("int", f"{receiver}.ask({other})", [receiver, other])


def _inheritance(method: MethodWriter) -> None:
    call(method, method.case.add_class(parent=add_worker(method)))


def _overriding(method: MethodWriter) -> None:
    base = add_worker(method)
    derived = add_worker(method, parent=base)
    call(method, base, derived)


def _recursion(method: MethodWriter) -> None:
    owner = method.case.add_class()
    callee = method.case.add_method(owner, "int run(int depth)")
    one = callee.define("int", 1)
    less = callee.define("int", f"depth - {one}")
    deeper = callee.define("boolean", f"{one} <= {less}", [one])
    with callee.block(f"if ({deeper}) {{"):
        receiver = callee.define(owner, f"new {owner}()")
        callee.show(callee.define("int", f"{receiver}.run({less})", [receiver]))
    callee.let_go(deeper)
    callee.finish(less)
    receiver = method.define(owner, f"new {owner}()")
    depth = method.define("int", method.random.randint(3, 5))
    method.define("int", f"{receiver}.run({depth})", [receiver, depth])


def _this(method: MethodWriter) -> None:
    owner = add_worker(method)
    callee = method.case.add_method(owner, "int ask()")
    itself = callee.define(owner, "this")
    callee.distract()
    callee.finish(callee.define("int", f"{itself}.run()", [itself]))
    receiver = method.define(owner, f"new {owner}()")
    method.define("int", f"{receiver}.ask()", [receiver])


def _fields(method: MethodWriter) -> None:
    def body(callee: MethodWriter) -> None:
        value = callee.number()
        callee.distract()
        callee.emit(f"total = {value};")
        callee.let_go(value)
        callee.define("int", "total")

    owner = add_worker(method, body=body)
    method.case.members[owner].insert(0, "int total;")
    call(method, owner)


# These may stand in a crowd.
PLAIN: dict[str, Exercise] = {
    "straight-line": _straight_line,
    "reassignment": _reassignment,
    "copies": _copies,
    "addition": partial(_operator, "+", "int", "int"),
    "subtraction": partial(_operator, "-", "int", "int"),
    "multiplication": partial(_operator, "*", "int", "int"),
    "division": partial(_operator, "/", "int", "int"),
    "booleans": _booleans,
    "less-or-equal": partial(_operator, "<=", "int", "boolean"),
    "not-equal": partial(_operator, "!=", "int", "boolean"),
    "and": partial(_operator, "&&", "boolean", "boolean"),
    "or": partial(_operator, "||", "boolean", "boolean"),
    "not": _not,
    "branches": _branches,
    "else": _else,
    "bare-bodies": _bare_bodies,
    "loops": _loops,
    "nested-loops": partial(_loops, depth=2),
}
CALLING: dict[str, Exercise] = {
    "calls": _calls,
    "arguments": partial(_calls, parameters=["p"]),
    "several-arguments": _several_arguments,
    "parameter-writes": _parameter_writes,
    "nested-calls": _nested_calls,
    "object-parameters": _object_parameters,
    "object-results": _object_results,
    "inheritance": _inheritance,
    "overriding": _overriding,
    "recursion": _recursion,
    "this": _this,
    "fields": _fields,
}
EXERCISES: dict[str, Exercise] = {
    **PLAIN,
    **CALLING,
    "dead-definitions": _dead_definitions,
    "unused-variables": _unused_variables,
    "int-in-float": _int_in_float,
    "wider-java": _wider_java,
    "arrays": _arrays,
}
