"""The reductions of whole classes, methods and fields."""

from collections.abc import Iterator

from grammar import tree
from grammar.symbols import MethodSymbol
from grammar.types import VOID
from rewriter.fuzzing.edits import (
    Caller,
    Edit,
    Parts,
    is_result,
    printed,
    removed,
    simplest_value,
    token_before,
    undeclared,
    variable_uses,
    without,
)


def _callers(program: tree.Program) -> list[Caller]:
    return [node for node in tree.walk(program) if isinstance(node, Caller)]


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
                shown = printed(node.value)
                edit[node] = shown if is_result(node) else ["{", *shown, "return ; }"]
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


def _argument_list(call: Caller) -> list[tree.Node | tree.Leaf]:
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
