"""The ways to make a program smaller. Each lists edits, of which any number may be made at once.

An edit need not leave a valid program: the shrinker checks that before it tries one.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import assert_never

from grammar import tree
from grammar.symbols import LOCAL, Variable
from grammar.types import NULL
from rewriter.fuzzing.edits import (
    Caller,
    Edit,
    deleted,
    header_part,
    is_result,
    printed,
    removed,
    simplest_value,
    token_before,
    undeclared,
    uninitialised,
    variable_uses,
    without,
)
from rewriter.fuzzing.member_reductions import (
    drop_classes,
    drop_members,
    drop_modifiers,
    drop_parameters,
    empty_methods,
    move_into_main,
)


def _statements(program: tree.Program) -> Iterator[tree.Statement]:
    for method in program.methods:
        yield from tree.statements_in(method.body.statements)


def _expressions(program: tree.Program) -> Iterator[tree.Expression]:
    fields = [node for owner in program.classes for node in owner.declarations]
    for statement in (*fields, *_statements(program)):
        for root in tree.expressions_of(statement):
            yield from tree.subexpressions(root)


# Statements.


def drop_statements(program: tree.Program) -> Iterator[Edit]:
    used = {node.variable for node in variable_uses(program)}
    for node in _statements(program):
        if type(node) is tree.Declaration:
            yield from (undeclared(d) for d in node.declarators if d.variable not in used)
        elif not is_result(node) and not header_part(node):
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
        yield from (uninitialised(d) for d in node.declarators if d.value)
    elif not isinstance(node, _INDIVISIBLE):
        assert_never(node)


_INDIVISIBLE = (
    tree.ExpressionStatement,
    tree.ConstructorCall,
    tree.Return,
    tree.Break,
    tree.Continue,
    tree.Empty,
    tree.Query,
)


def keep_one_part(program: tree.Program) -> Iterator[Edit]:
    """In place of a statement, only one of its calls or assignments; or one value, printed."""
    for node in _statements(program):
        if not header_part(node) and not is_result(node):
            for root in tree.expressions_of(node):
                for part in filter(_is_free, tree.subexpressions(root)):
                    if isinstance(part, Caller | tree.Assignment | tree.Increment):
                        yield {node: [part, ";"]}
                    elif shown := printed(part):
                        yield {node: shown}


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


def inline_variables(program: tree.Program) -> Iterator[Edit]:
    """A variable's first value in place of its only use."""
    uses = list(variable_uses(program))
    counts = Counter(use.variable for use in uses)
    only_uses = {use.variable: use for use in uses if counts[use.variable] == 1}
    for node in tree.walk(program):
        if type(node) is tree.Declarator and node.value and node.variable in only_uses:
            yield undeclared(node) | {only_uses[node.variable]: [node.value]}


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
    (keep_one_part, False),
    (simplify_expressions, False),
    (drop_parameters, False),
    (inline_variables, False),
    (merge_variables, False),
    (drop_modifiers, True),
]
