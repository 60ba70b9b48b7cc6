"""A target's use of `Memory`: its calls, its `alloca` sizes and the guard."""

from grammar import tree
from grammar.library import GUARD, MEMORY
from grammar.tokens import is_name

MEMORIES = ("auto", "shared", "frames")


def check_memory(memory: str) -> None:
    if memory not in MEMORIES:
        raise ValueError(f"memory must be one of {', '.join(MEMORIES)}")


def check_package(name: str) -> str:
    # The JVM keeps the package `java` for itself.
    if not is_name(name) or name == "java":
        raise ValueError(f"the package must be one Java name, such as a5, not {name!r}")
    return name


def is_memory_call(node: tree.Call) -> bool:
    return node.method is not None and node.method.owner is MEMORY


def number_in(call: tree.Call) -> int:
    """The slot of a `load` or a `store`, or the size of an `alloca`."""
    literal = call.arguments[0]
    assert type(literal) is tree.Literal and type(literal.constant) is int, "the checker saw to it"
    return literal.constant


def memory_statement(node: tree.Statement, name: str) -> tree.Call | None:
    """The call, if this statement is `store(...);` or `alloca(...);` as `name` says."""
    if type(node) is tree.ExpressionStatement and type(call := node.expression) is tree.Call:
        return call if is_memory_call(call) and call.name.value == name else None
    return None


def alloca_size(method: tree.Method) -> int:
    calls = (memory_statement(node, "alloca") for node in method.body.statements)
    return next(map(number_in, filter(None, calls)), 0)


def find_guard(target: tree.Program) -> tree.Name | tree.FieldAccess | None:
    """A read of the constant that only our `Memory` class defines."""
    if GUARD.name in target.source.text:
        for method in target.methods:
            if target.source.text.find(GUARD.name, method.start, method.end) >= 0:
                for node in tree.walk(method):
                    is_read = type(node) is tree.Name or type(node) is tree.FieldAccess
                    if is_read and getattr(node, "variable", None) is GUARD:
                        return node  # type: ignore[return-value]
    return None


def slots_of(target: tree.Program) -> int:
    """The course's Spills figure."""
    return sum(map(alloca_size, target.methods))
