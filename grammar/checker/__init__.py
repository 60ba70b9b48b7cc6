"""Names, types, access, reachability and definite assignment, as javac checks them.

It enters the classes and their members (declarations.py), and then walks each body once
(statements.py, expressions.py). What it learns, it writes on the tree.
"""

from grammar import tree
from grammar.checker.declarations import Declarations
from grammar.checker.members import check_class
from grammar.diagnostics import Diagnostic, FriendTJError, file_error
from grammar.limits import MAX_NESTING, deep_recursion


def resolve(program: tree.Program) -> list[Diagnostic]:
    """Annotates the tree as far as its errors allow, and returns them in source order."""
    declarations = Declarations(program)
    try:
        with deep_recursion():
            for node in program.classes:
                check_class(declarations, node)
    except RecursionError:
        message = f"long chains of operators take nesting past the limit of {MAX_NESTING}"
        raise file_error(program.source.name, message) from None
    return sorted(declarations.errors.found)


def check(program: tree.Program) -> tree.Program:
    """Annotates the tree, or raises `FriendTJError`."""
    if errors := resolve(program):
        raise FriendTJError(*errors)
    return program


def check_source(program: tree.Program) -> tree.Program:
    if program.is_target:
        message = "this imports `Memory`, so it is a target already; give the source instead"
        raise program.source.error(program.imports[0].start, message)
    return check(program)
