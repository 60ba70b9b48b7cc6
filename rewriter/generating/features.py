"""The named features that a test case can use, and which of them a program does use."""

from collections import Counter
from collections.abc import Iterable, Iterator
from graphlib import CycleError, TopologicalSorter
from itertools import accumulate
from typing import NamedTuple

from grammar import tree
from grammar.course import in_course_scope
from grammar.limits import deep_recursion
from grammar.symbols import LOCAL, PARAMETER, MethodSymbol
from rewriter.flow.instructions import Assign
from rewriter.flow.liveness import names_by_line
from rewriter.flow.lowering import Lowered


class Feature(NamedTuple):
    """`needs` are the features that its own case cannot do without, less those that they need.

    The hand-outs do not mention a trap, so a case has one only on request.
    """

    summary: str
    needs: tuple[str, ...] = ("straight-line",)
    is_trap: bool = False


def _trap(summary: str, *needs: str) -> Feature:
    return Feature(summary, needs or ("straight-line",), is_trap=True)


# In teaching order: a feature needs only earlier ones.
FEATURES = {
    "straight-line": Feature("constants in locals, which take turns in the registers", ()),
    "reassignment": Feature("a local that is assigned more than once"),
    "copies": Feature("one variable copied to another", ("reassignment",)),
    "addition": Feature("the operator +"),
    "subtraction": Feature("the operator -"),
    "multiplication": Feature("the operator *"),
    "division": Feature("the operator /"),
    "spills": Feature("more values at once than there are registers"),
    "several-slots": Feature("two or more values in slots at once", ("spills",)),
    "booleans": Feature("boolean variables"),
    "less-or-equal": Feature("the operator <=", ("booleans",)),
    "not-equal": Feature("the operator !=", ("booleans",)),
    "and": Feature("the operator &&", ("booleans",)),
    "or": Feature("the operator ||", ("booleans",)),
    "not": Feature("the operator !", ("booleans",)),
    "branches": Feature("an if statement", ("reassignment", "booleans")),
    "else": Feature("an if statement with an else", ("branches",)),
    "loops": Feature("a loop", ("reassignment", "subtraction", "less-or-equal")),
    "nested-loops": Feature("a loop inside a loop", ("loops",)),
    "calls": Feature("a call of a method"),
    "arguments": Feature("a call with an argument", ("calls",)),
    "several-arguments": Feature("a call with two or more arguments", ("arguments",)),
    "parameter-writes": Feature("an assignment to a parameter", ("arguments",)),
    "nested-calls": Feature("a call in a method other than main", ("calls",)),
    "object-parameters": Feature("a method that takes an object", ("arguments", "nested-calls")),
    "object-results": Feature("a method that returns an object", ("calls",)),
    "inheritance": Feature("a class that extends another", ("calls",)),
    "overriding": Feature("a method that overrides another", ("inheritance",)),
    "recursion": Feature(
        "a method that can call itself",
        ("subtraction", "less-or-equal", "branches", "arguments", "nested-calls"),
    ),
    "bare-bodies": _trap("a branch or loop whose body has no braces", "branches"),
    "dead-definitions": _trap("an assignment that nothing reads", "reassignment"),
    "unused-variables": _trap("a local that is only declared"),
    "int-in-float": _trap("an int assigned to a float"),
    "spills-with-calls": _trap("a method that makes a call and may spill", "spills", "calls"),
    "spills-across-calls": _trap(
        "a value that may wait in a slot during a call", "several-slots", "spills-with-calls"
    ),
    "this": _trap("the expression this", "nested-calls"),
    "wider-java": _trap("anything outside course scope"),
    "fields": _trap("a class with a field", "calls", "wider-java"),
    "arrays": _trap("an array", "wider-java"),
}
DEFAULT_FEATURES = tuple(name for name, feature in FEATURES.items() if not feature.is_trap)
OPERATORS = {
    "+": "addition",
    "-": "subtraction",
    "*": "multiplication",
    "/": "division",
    "<=": "less-or-equal",
    "!=": "not-equal",
    "&&": "and",
    "||": "or",
}

_Findings = Iterator[tuple[str, object]]  # each a feature, and whether it was found


def check_features(names: Iterable[str]) -> tuple[str, ...]:
    """The names in teaching order. Raises ValueError for one that is no feature's."""
    names = list(names)
    for name in names:
        if name not in FEATURES:
            raise ValueError(f"{name!r} is not a feature; these are: {', '.join(FEATURES)}")
    return tuple(name for name in FEATURES if name in names)


def features_of(program: tree.Program, k: int) -> tuple[str, ...]:
    """Every feature that a checked source uses with k registers, in teaching order."""
    findings = [("straight-line", True), *_of_program(program)]
    for node in tree.walk(program):
        findings += _of_node(node)
    with deep_recursion():
        for method in program.methods:
            findings += _of_values(Lowered(method), k)
    return check_features({name for name, is_found in findings if is_found})


def _of_program(program: tree.Program) -> _Findings:
    yield "wider-java", not in_course_scope(program)
    callees: dict[MethodSymbol, set[MethodSymbol]] = {}
    for method in program.methods:
        called = [n.method for n in tree.walk(method) if type(n) is tree.Call and n.method]
        callees[method.symbol] = {m for callee in called for m in (callee, *callee.overrides)}
        yield "nested-calls", called and not method.is_main
        yield "object-results", method.symbol.result in program.symbols
        yield "overriding", method.symbol.overrides
        yield "object-parameters", any(t in program.symbols for t in method.symbol.parameters)
    yield "recursion", _has_cycle(callees)


def _has_cycle(callees: dict[MethodSymbol, set[MethodSymbol]]) -> bool:
    try:
        TopologicalSorter(callees).prepare()
    except CycleError:
        return True
    return False


def _of_node(node: tree.Node | tree.Leaf) -> _Findings:
    if type(node) is tree.Class:
        yield "inheritance", node.extends
        yield "fields", node.declarations
    elif type(node) is tree.Declaration:
        yield "booleans", node.type_name == "boolean"
        yield "arrays", node.type_name == "int[]"
    elif type(node) is tree.Assignment:
        yield "parameter-writes", node.name.variable and node.name.variable.kind == PARAMETER
    elif type(node) is tree.If:
        yield "branches", True
        yield "else", node.otherwise
        yield "bare-bodies", _is_bare(node.then) or (node.otherwise and _is_bare(node.otherwise))
    elif isinstance(node, tree.Loop):
        yield "loops", True
        yield "nested-loops", node.search_ancestor("While", "For")
        yield "bare-bodies", _is_bare(node.body)
    elif type(node) is tree.Binary and node.operator in OPERATORS:
        yield OPERATORS[node.operator], True
    elif type(node) is tree.Unary:
        yield "not", node.operator == "!"
    elif type(node) is tree.Call:
        yield "calls", True
        yield "arguments", node.arguments
        yield "several-arguments", len(node.arguments) > 1
    elif type(node) is tree.This:
        yield "this", True


def _is_bare(body: tree.Statement) -> bool:
    return type(body) is not tree.Block or not body.braced


def _of_values(function: Lowered, k: int) -> _Findings:
    """The features that only liveness shows."""
    code, lines = function.code, names_by_line(function)
    own = {variable.name for variable in function.method.variables if variable.kind == LOCAL}
    writes = Counter(instr.dest for instr in code if instr.dest in own)
    yield "unused-variables", own - writes.keys()
    yield "reassignment", any(count > 1 for count in writes.values())

    most_at_once = max(len(names & own) for names in lines.ins)
    yield "spills", most_at_once > k
    yield "several-slots", most_at_once > k + 1

    may_spill = _most_intervals([names & own for names in lines.ins]) > k
    for instr, after in zip(code, lines.outs, strict=False):
        yield "copies", instr.is_copy
        yield "int-in-float", type(instr) is Assign and instr.widens
        yield "dead-definitions", instr.dest in own and instr.dest not in after
        if instr.calls and may_spill:
            yield "spills-with-calls", True
            yield "spills-across-calls", (after & own) - {instr.dest}


def _most_intervals(live_sets: list[frozenset[str]]) -> int:
    """The registers that linear scan needs. With as many, Kempe's heuristic never spills either."""
    first: dict[str, int] = {}
    last: dict[str, int] = {}
    for line, names in enumerate(live_sets):
        for name in names:
            first.setdefault(name, line)
            last[name] = line
    changes = Counter(first.values())
    changes.subtract(line + 1 for line in last.values())
    return max(accumulate(changes[line] for line in sorted(changes)), default=0)
