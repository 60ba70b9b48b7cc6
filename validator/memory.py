"""A target's use of `Memory`: its calls, its `alloca` sizes and the guard."""

from grammar import tree
from grammar.library import FRAME, GUARD, MEMORY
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


def find_guard(target: tree.Program) -> tree.Name | None:
    """A use of what only our `Memory` class defines: the guard's constant, or else a mark."""
    text = target.source.text
    for word in (GUARD.name, str(FRAME)):
        for method in target.methods if word in text else ():
            if text.find(word, method.start, method.end) >= 0:
                for name in filter(None, map(_name_of_ours, tree.walk(method))):
                    return name
    return None


def _name_of_ours(node: tree.Node | tree.Leaf) -> tree.Name | None:
    if type(node) is tree.Call and node.method and node.method.owner is FRAME:
        return node.qualifier if type(node.qualifier) is tree.Name else node.name
    if getattr(node, "variable", None) is GUARD:  # a name that is no expression has no variable
        return (
            node.name
            if type(node) is tree.FieldAccess
            else node
            if type(node) is tree.Name
            else None
        )
    return None


def slots_of(target: tree.Program) -> int:
    """The course's Spills figure."""
    return sum(map(alloca_size, target.methods))
