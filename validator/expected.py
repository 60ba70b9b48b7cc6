"""Compares an output with an expected file, up to layout, comments and renaming."""

from collections.abc import Container, Iterator
from itertools import count

from grammar import tree
from grammar.diagnostics import Diagnostic, FriendTJError, plural
from grammar.layout import lay_out
from grammar.library import LOAD, STORE
from grammar.symbols import LOCAL, Variable
from validator.memory import slots_of
from validator.proof import kinds
from validator.proof.program import read_target
from validator.results import PROVED, Result

_Changes = Iterator[tuple[tree.Leaf, list[str]]]  # a leaf, and the tokens that take its place


def read_expected(text: str, file: str) -> tree.Program:
    try:
        return read_target(text, file)
    except FriendTJError as error:
        first = error.diagnostics[0]
        message = f"the expected file is bad: {first.message}"
        raise FriendTJError(first._replace(message=message, kind=kinds.BAD_EXPECTED)) from None


def compare_with_expected(
    result: Result, target: tree.Program, text: str, file: str, exact: bool
) -> Result:
    try:
        expected = read_expected(text, file)
    except FriendTJError as error:
        return result.noting(*error.diagnostics)
    slots, allowed = slots_of(target), slots_of(expected)
    result = result._replace(references={"expected": allowed})
    wanted, found = standard_form(expected), standard_form(target)
    if wanted == found:
        return result
    if slots > allowed:
        message = f"this needs {plural(slots, 'slot')}, but {file} needs only {allowed}"
        kind = kinds.MORE_SLOTS
    elif exact or result.verdict != PROVED:
        message = f"this is not the allocation in {file}"
        kind = kinds.NOT_AS_EXPECTED
    else:
        return result
    from difflib import unified_diff

    diff = "\n".join(unified_diff(wanted, found, file, target.source.name, lineterm=""))
    reason = Diagnostic(target.source.name, 1, 1, message, kind=kind)
    return result.noting(reason)._replace(diff=diff)


def standard_form(target: tree.Program) -> list[str]:
    """Its lines, with each method's registers and slots numbered in the order of their use.

    A register that is never used is left out: the course's own expected files vary in that.
    """
    new_texts = {leaf: text for method in target.methods for leaf, text in _renaming(method)}
    leaves = (
        leaf
        for node in target.classes
        for leaf in tree.walk(node)
        if isinstance(leaf, tree.Leaf) and type(leaf.parent) is not tree.Query
    )
    return lay_out(word for leaf in leaves for word in new_texts.get(leaf, [leaf.value]))


def _renaming(method: tree.Method) -> _Changes:
    registers: dict[Variable, int] = {}
    slots: dict[str, int] = {}
    for node in tree.walk(method.body):
        if type(node) is tree.Name and (variable := _register(node)):
            yield node, [f"r{registers.setdefault(variable, len(registers) + 1)}"]
        elif type(node) is tree.Call and node.method in (LOAD, STORE):
            slot = node.arguments[0]
            assert type(slot) is tree.Literal
            yield slot, [str(slots.setdefault(slot.value, len(slots)))]
    yield from _declarations(method, registers)


def _register(node: tree.Name) -> Variable | None:
    """The register that this name reads or writes."""
    parent = node.parent
    if type(parent) is tree.Declarator and node is parent.name:
        return parent.variable if parent.value else None
    variable: Variable | None = getattr(node, "variable", None)
    return variable if variable and variable.kind == LOCAL else None


def _declarations(method: tree.Method, used: Container[Variable]) -> _Changes:
    """Declarations without values are written again: one for each register that is used."""
    numbers = count(1)
    for node in tree.statements_in([method.body]):
        if type(node) is tree.Declaration and not tree.expressions_of(node):
            first, *rest = (leaf for leaf in tree.walk(node) if isinstance(leaf, tree.Leaf))
            kept = (item.variable for item in node.declarators if item.variable in used)
            yield first, [word for v in kept for word in (str(v.type), f"r{next(numbers)}", ";")]
            yield from ((leaf, []) for leaf in rest)
