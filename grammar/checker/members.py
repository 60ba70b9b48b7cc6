"""Checks one class: the initialisers of its fields, its constructors and its methods."""

from grammar import tree
from grammar.checker.assignment import Assignments
from grammar.checker.declarations import Declarations
from grammar.checker.errors import Errors
from grammar.checker.statements import Statements
from grammar.symbols import MethodSymbol, Variable
from grammar.types import OBJECT, ClassType


class _Checker(Statements):
    def check_field(self, node: tree.Declarator) -> None:
        self.initialising = field = node.variable
        self.no_this = f"`{field.name}` is static" if field.is_static else None
        self.declarations.unfolded.discard(field)
        self.initialise(node)

    def fold_field(self, field: Variable) -> None:
        from copy import copy

        assert field.owner
        quiet = copy(self.declarations)  # the initialiser's errors are reported in its turn
        quiet.errors = Errors(quiet.program.source)
        checker = _Checker(quiet, field.owner, Assignments(quiet.errors))
        checker.check_field(quiet.declarators[field])


def check_class(declarations: Declarations, node: tree.Class) -> None:
    owner = node.symbol
    after_fields = Assignments(declarations.errors)
    if node.declarations:
        _check_fields(declarations, node, is_static=True).require_finals(node.name)
        after_fields = _check_fields(declarations, node, is_static=False).assignments
    for method in node.methods:
        if not method.is_constructor:
            _Checker(declarations, owner, Assignments(declarations.errors)).check_method(method)
    for constructor in owner.constructors:
        call = constructor.node.constructor_call if constructor.node else None
        # After `this(...)` the other constructor has given every `final` field its value.
        delegates = call is not None and call.keyword == "this"
        assignments = Assignments(declarations.errors) if delegates else after_fields.branch_off()
        _check_constructor(_Checker(declarations, owner, assignments), constructor, call)
    _refuse_cycles(declarations.errors, owner)


def _check_fields(declarations: Declarations, node: tree.Class, is_static: bool) -> _Checker:
    checker = _Checker(declarations, node.symbol, Assignments(declarations.errors))
    fields = [
        declarator
        for declaration in node.declarations
        for declarator in declaration.declarators
        if declarator.variable.is_static == is_static
    ]
    for field in fields:
        if field.variable.is_final and not field.value:
            checker.assignments.declare(field.variable, is_blank=True)
    for field in fields:
        if field.value:
            checker.check_field(field)
    return checker


def _check_constructor(
    checker: _Checker, symbol: MethodSymbol, call: tree.ConstructorCall | None
) -> None:
    assert symbol.owner.node
    node = symbol.node
    at = (node or symbol.owner.node).name
    if node:
        checker.check_method(node)
    else:
        checker.require_finals(at)
    symbol.chained = (
        call.method if call else checker.construct(at, symbol.owner.parent or OBJECT, [])
    )


def _refuse_cycles(errors: Errors, owner: ClassType) -> None:
    ending: set[MethodSymbol] = set()
    for first in owner.constructors:
        chain: set[MethodSymbol] = set()
        link: MethodSymbol | None = first
        while link and link.node and link.owner is owner and link not in ending:
            if link in chain:
                errors.report(
                    link.node.name, f"`{link.signature}` calls itself through `this(...)`"
                )
                break
            chain.add(link)
            link = link.chained
        ending |= chain
