"""The ways to make a program smaller. Each lists edits, of which any number may be made at once.

An edit need not leave a valid program: the shrinker checks that before it tries one.
"""

from collections.abc import Callable, Iterator
from typing import assert_never

from grammar import tree
from grammar.symbols import LOCAL, MethodSymbol, Variable
from grammar.types import NULL, STRING, VOID, Primitive
from rewriter.fuzzing.edits import (
    Edit,
    Parts,
    deleted,
    header_part,
    removed,
    simplest_value,
    token_before,
    undeclared,
    variable_uses,
    without,
)

_Caller = tree.Call | tree.NewObject | tree.ConstructorCall


def _statements(program: tree.Program) -> Iterator[tree.Statement]:
    for method in program.methods:
        yield from tree.statements_in(method.body.statements)


def _expressions(program: tree.Program) -> Iterator[tree.Expression]:
    fields = [node for owner in program.classes for node in owner.declarations]
    for statement in (*fields, *_statements(program)):
        for root in tree.expressions_of(statement):
            yield from tree.subexpressions(root)


def _callers(program: tree.Program) -> list[_Caller]:
    return [node for node in tree.walk(program) if isinstance(node, _Caller)]


def _is_result(node: tree.Statement) -> bool:
    """Whether it is the `return` that a method with a result ends in."""
    is_last = type(node.parent and node.parent.parent) is tree.Method
    return type(node) is tree.Return and node.value is not None and is_last


def _printed(value: tree.Expression) -> Parts:
    is_printable = type(value.static_type) is Primitive or value.static_type is STRING
    return ["System . out . println (", value, ") ;"] if is_printable else []


# Members.


def empty_methods(program: tree.Program) -> Iterator[Edit]:
    for method in program.methods:
        first = method.constructor_call
        edit = removed(node for node in method.body.statements if node is not first)
        if len(edit) < 2:
            continue
        if (result := method.symbol.result) is not VOID:
            # In the course's grammar only a variable is returned, so that is tried first.
            kept = (tree.Declaration, tree.Return)
            yield {node: parts for node, parts in edit.items() if not isinstance(node, kept)}
            edit[method.body.statements[-1]] = [f"return {simplest_value(result)} ;"]
        yield edit


def move_into_main(program: tree.Program) -> Iterator[Edit]:
    """The body of one method as that of `main`: with no other classes, or else with them."""
    main = program.main
    assert main
    for method in program.methods:
        if method is main:
            continue
        parts: Parts = [f"{p.type_name} {p.name.value} ;" for p in method.parameters]
        parts += [node for node in method.body.statements if node is not method.constructor_call]
        edit: Edit = {main.body: ["{", *parts, "}"], method: []}
        for node in tree.statements_in(method.body.statements):
            if type(node) is tree.Return and node.value:
                shown = _printed(node.value)
                edit[node] = shown if _is_result(node) else ["{", *shown, "return ; }"]
        yield edit | removed(node for node in program.classes if node is not main.parent)
        yield edit


def drop_classes(program: tree.Program) -> Iterator[Edit]:
    for node in program.classes:
        if program.main not in node.methods:
            yield {node: []}
        if parent := node.extends:
            names = (n for n in tree.walk(program) if type(n) is tree.Name and n is not node.name)
            yield {node: []} | {n: [parent.value] for n in names if n.value == node.name.value}
            yield removed([token_before(parent), parent])


def drop_members(program: tree.Program) -> Iterator[Edit]:
    """Methods that no call names, overrides among them; constructors; and unused fields."""
    callers = _callers(program)
    called = {node.method for node in callers}
    for method in program.methods:
        if not method.is_main and method.symbol not in called:
            yield {method: []}
        elif method.is_constructor:
            calls = [node for node in callers if node.method is method.symbol]
            yield {method: []} | {part: [] for call in calls for part in _argument_list(call)}
    used = {node.variable for node in variable_uses(program)}
    for owner in program.classes:
        for declaration in owner.declarations:
            yield from (undeclared(d) for d in declaration.declarators if d.variable not in used)


def _argument_list(call: _Caller) -> list[tree.Node | tree.Leaf]:
    commas = map(token_before, call.arguments[1:])
    return [*call.arguments, *commas]


def drop_parameters(program: tree.Program) -> Iterator[Edit]:
    callers = _callers(program)
    for method in program.methods:
        family: list[MethodSymbol] = [method.symbol]
        for symbol in family:
            family += symbol.overrides
        for position in range(0 if method.is_main else len(method.parameters)):
            edit: Edit = {}
            for symbol in family:
                assert symbol.node
                edit |= without(symbol.node.parameters, position)
            for call in callers:
                if call.method in family:
                    edit |= without(call.arguments, position)
            yield edit


def drop_modifiers(program: tree.Program) -> Iterator[Edit]:
    for leaf in tree.walk(program):
        if isinstance(leaf, tree.Leaf) and leaf.value in ("private", "protected", "final", "@"):
            yield removed([leaf, leaf.get_next_leaf()] if leaf.value == "@" else [leaf])


# Statements.


def drop_statements(program: tree.Program) -> Iterator[Edit]:
    used = {node.variable for node in variable_uses(program)}
    for node in _statements(program):
        if type(node) is tree.Declaration:
            yield from (undeclared(d) for d in node.declarators if d.variable not in used)
        elif not _is_result(node) and not header_part(node):
            yield deleted(node)


def unwrap(program: tree.Program) -> Iterator[Edit]:
    for node in _statements(program):
        if siblings := header_part(node):
            yield without(siblings, siblings.index(node))
        else:
            yield from _plainer_statements(node)


def _plainer_statements(node: tree.Statement) -> Iterator[Edit]:
    def by(*parts: tree.Statement | str) -> Edit:
        inside = [
            inner
            for part in parts
            for inner in (part.statements if type(part) is tree.Block else [part])
        ]
        return {node: [*inside] if type(node.parent) is tree.Block else ["{", *inside, "}"]}

    if type(node) is tree.Block:
        yield by(node)
    elif type(node) is tree.If:
        yield by(node.then)
        if node.otherwise:
            yield by(node.otherwise)
            yield removed([token_before(node.otherwise), node.otherwise])
    elif isinstance(node, (tree.While, tree.Do, tree.For)):
        start = (
            [p for first in node.initial for p in (first, ";")] if type(node) is tree.For else []
        )
        edit = by(*start, node.body)
        for jump in tree.statements_in([node.body]):
            if isinstance(jump, tree.Break | tree.Continue) and jump.loop is node:
                edit |= deleted(jump)
        yield edit
    elif type(node) is tree.Declaration:
        yield from (removed(d.children[-2:]) for d in node.declarators if d.value)
    elif not isinstance(node, _INDIVISIBLE):
        assert_never(node)

    # Of the whole statement, only one call or assignment; or only one value, printed.
    for root in tree.expressions_of(node):
        for part in tree.subexpressions(root):
            if part is not root or type(node) is not tree.ExpressionStatement:
                is_action = isinstance(part, _Caller | tree.Assignment | tree.Increment)
                if not isinstance(part, tree.Leaf) and not _is_result(node):
                    yield {node: [part, ";"] if is_action else _printed(part) or [node]}


_INDIVISIBLE = (
    tree.ExpressionStatement,
    tree.ConstructorCall,
    tree.Return,
    tree.Break,
    tree.Continue,
    tree.Empty,
    tree.Query,
)


# Expressions.


def _is_free(node: tree.Expression) -> bool:
    """Whether any value could stand here: it is neither a statement nor assigned to."""
    parent = node.parent
    is_target = isinstance(parent, tree.Assignment | tree.Increment) and node is parent.target
    return not is_target and type(parent) is not tree.ExpressionStatement


def simplify_values(program: tree.Program) -> Iterator[Edit]:
    """Each assigned value as a constant. In course scope, nothing else can be one."""
    for node in _expressions(program):
        if isinstance(node.parent, tree.Assignment | tree.Declarator) and _is_free(node):
            yield from _as_constant(node)


def _as_constant(node: tree.Expression) -> Iterator[Edit]:
    simplest = simplest_value(node.static_type)
    if type(node) is tree.Literal:
        is_simple = node.static_type is NULL or len(node.value) <= len(simplest) + 1
    else:
        is_simple = tree.text_of(node).replace(" ", "") == simplest.replace(" ", "")
    if not is_simple:
        yield {node: [simplest]}


def simplify_expressions(program: tree.Program) -> Iterator[Edit]:
    for node in _expressions(program):
        if _is_free(node):
            yield from _as_constant(node)
            for operand in tree.operands(node):
                if type(operand.static_type) is type(node.static_type):
                    yield {node: [operand]}
        yield from _plainer_expressions(node)


def _plainer_expressions(node: tree.Expression) -> Iterator[Edit]:
    """What is left to try where neither a constant nor an operand will do."""
    if type(node) is tree.Assignment:
        if node.operator:
            yield {node.children[1]: ["="]}
    elif type(node) is tree.ArrayLiteral:
        yield from (without(node.elements, n) for n in range(len(node.elements)))
    elif isinstance(node, (tree.Call, tree.FieldAccess)):
        if node.qualifier and (not node.receiver or type(node.receiver) is tree.This):
            yield removed(node.children[:2])
    elif not isinstance(node, _WITH_OPERANDS_ONLY):
        assert_never(node)


_WITH_OPERANDS_ONLY = (
    tree.Name,
    tree.Literal,
    tree.This,
    tree.Binary,
    tree.Unary,
    tree.Increment,
    tree.Conditional,
    tree.Parenthesised,
    tree.Cast,
    tree.InstanceOf,
    tree.ArrayAccess,
    tree.NewObject,
    tree.NewArray,
)


def merge_variables(program: tree.Program) -> Iterator[Edit]:
    for method in program.methods:
        uses: dict[Variable, list[tree.Name]] = {}
        for name in variable_uses(method):
            if type(name) is tree.Name and name.variable:
                uses.setdefault(name.variable, []).append(name)
        for variable, names in uses.items():
            for other in method.variables[: max(variable.number, 0)]:
                if other.type is variable.type and (other in uses or other.kind != LOCAL):
                    yield {name: [other.name] for name in names}


# The boldest first. With each: whether to try several of its edits at once.
REDUCTIONS: list[tuple[Callable[[tree.Program], Iterator[Edit]], bool]] = [
    (empty_methods, False),
    (move_into_main, False),
    (drop_members, True),
    (drop_classes, False),
    (drop_statements, True),
    (simplify_values, True),
    (unwrap, False),
    (simplify_expressions, False),
    (drop_parameters, False),
    (merge_variables, False),
    (drop_modifiers, True),
]
