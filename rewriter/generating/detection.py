"""Works out which of the named features a program uses, from its tree and its live variables."""

from collections import Counter
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from itertools import accumulate
from typing import assert_never

from grammar import tree
from grammar.course import in_course_scope
from grammar.dispatch import implementations
from grammar.limits import deep_recursion
from grammar.symbols import FIELD, LOCAL, PARAMETER, MethodSymbol, Variable
from grammar.types import BOOLEAN, FLOAT, INT, ClassType, Primitive, Type
from rewriter.flow.liveness import names_by_line
from rewriter.flow.lowering import Lowered
from rewriter.generating.features import check_features

_OPERATORS = {
    "+": "addition",
    "-": "subtraction",
    "*": "multiplication",
    "/": "division",
    "<=": "less-or-equal",
    "!=": "not-equal",
    "&&": "and",
    "||": "or",
}
# These add no feature of their own.
_PLAIN_STATEMENTS = (
    tree.ExpressionStatement,
    tree.Block,
    tree.Return,
    tree.Break,
    tree.Continue,
    tree.Empty,
    tree.Query,
)
_PLAIN_EXPRESSIONS = (
    tree.Name,
    tree.Literal,
    tree.Conditional,
    tree.Parenthesised,
    tree.Cast,
    tree.InstanceOf,
    tree.FieldAccess,
)

_Findings = Iterator[tuple[str, object]]  # each a feature, and whether it was found


def features_of(program: tree.Program, k: int) -> tuple[str, ...]:
    """Every feature that a checked source uses with k registers, in teaching order."""
    findings = [("straight-line", True), *_of_program(program)]
    with deep_recursion():
        for method in program.methods:
            findings += _of_method(method)
            findings += _of_values(Lowered(method), k)
    return check_features({name for name, is_found in findings if is_found})


def _of_program(program: tree.Program) -> _Findings:
    yield "wider-java", not in_course_scope(program)
    for node in program.classes:
        yield "inheritance", node.extends
        yield "fields", node.declarations
    callees: dict[MethodSymbol, list[MethodSymbol]] = {}
    for method in program.methods:
        calls = [node for node in tree.walk(method) if type(node) is tree.Call and _is_own(node)]
        callees[method.symbol] = [callee for call in calls for callee in implementations(call)]
        yield "nested-calls", calls and not method.is_main
    yield "recursion", _has_cycle(callees)


def _has_cycle(callees: dict[MethodSymbol, list[MethodSymbol]]) -> bool:
    try:
        TopologicalSorter(callees).prepare()
    except CycleError:
        return True
    return False


def _is_own(call: tree.Call) -> bool:
    return call.method is not None and not call.method.is_library


def _is_object(found: Type) -> bool:
    return type(found) is ClassType and found.node is not None


def _of_method(method: tree.Method) -> _Findings:
    yield "overriding", method.symbol.overrides
    yield "object-parameters", any(map(_is_object, method.symbol.parameters))
    yield "object-results", _is_object(method.symbol.result)
    yield "booleans", any(variable.type is BOOLEAN for variable in method.variables)
    for statement in tree.statements_in(method.body.statements):
        yield from _of_statement(statement)
        for root in tree.expressions_of(statement):
            for node in tree.subexpressions(root):
                yield from _of_expression(node)


def _of_statement(node: tree.Statement) -> _Findings:
    if type(node) is tree.If:
        yield "branches", True
        yield "else", node.otherwise
        yield "bare-bodies", any(map(_is_bare, tree.substatements(node)))
    elif isinstance(node, (tree.While, tree.Do, tree.For)):
        yield "loops", True
        yield "nested-loops", node.search_ancestor("While", "Do", "For")
        yield "bare-bodies", _is_bare(node.body)
    elif type(node) is tree.Declaration:
        for declarator in node.declarators:
            if declarator.value:
                yield from _of_write(declarator.variable, declarator.value)
    elif type(node) is tree.ConstructorCall:
        yield from _of_call(node.arguments)
    elif not isinstance(node, _PLAIN_STATEMENTS):
        assert_never(node)


def _is_bare(body: tree.Statement) -> bool:
    return type(body) is not tree.Block or not body.braced


def _of_expression(node: tree.Expression) -> _Findings:
    if isinstance(node, (tree.Binary, tree.Assignment, tree.Increment)):
        if node.operator in _OPERATORS:
            yield _OPERATORS[node.operator], True
        if not isinstance(node, tree.Binary) and type(node.target) is tree.Name:
            value = node.value if type(node) is tree.Assignment and not node.operator else node
            yield from _of_write(node.target.variable, value)
    elif type(node) is tree.Unary:
        yield "not", node.operator == "!"
    elif type(node) is tree.Call:
        yield from _of_call(node.arguments) if _is_own(node) else ()
    elif type(node) is tree.NewObject:
        yield from _of_call(node.arguments) if node.method and node.method.node else ()
    elif type(node) is tree.This:
        yield "this", True
    elif isinstance(node, (tree.ArrayAccess, tree.NewArray, tree.ArrayLiteral)):
        yield "arrays", True
    elif not isinstance(node, _PLAIN_EXPRESSIONS):
        assert_never(node)


def _of_write(variable: Variable | None, value: tree.Expression) -> _Findings:
    if variable and variable.kind != FIELD:
        origin = value.variable if type(value) is tree.Name else None
        yield "parameter-writes", variable.kind == PARAMETER
        yield "int-in-float", variable.type is FLOAT and value.static_type is INT
        is_converted = type(variable.type) is Primitive and value.static_type is not variable.type
        yield "copies", origin and origin.kind != FIELD and not is_converted


def _of_call(arguments: list[tree.Expression]) -> _Findings:
    yield "calls", True
    yield "arguments", arguments
    yield "several-arguments", len(arguments) > 1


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
