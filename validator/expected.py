"""Compares an output with an expected file, up to layout, comments and renaming."""

from collections import Counter
from collections.abc import Iterator

from grammar import tree
from grammar.diagnostics import Diagnostic, FriendTJError, plural
from grammar.layout import lay_out
from grammar.symbols import LOCAL
from validator.memory import is_memory_call, slots_of
from validator.proof import kinds
from validator.proof.program import read_target
from validator.results import PROVED, Result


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
    return lay_out(new_texts.get(leaf, leaf.value) for leaf in leaves)


def _renaming(method: tree.Method) -> Iterator[tuple[tree.Leaf, str]]:
    registers: dict[str, int] = {}
    slots: dict[str, int] = {}
    declared = 0
    uses = Counter(node.value for node in tree.walk(method.body) if type(node) is tree.Name)
    for node in tree.walk(method.body):
        if type(node) is tree.Name:
            variable = getattr(node, "variable", None)
            if type(node.parent) is tree.Declaration and node is node.parent.name:
                if uses[node.value] == 1 and node.parent.value is None:
                    yield from ((leaf, "") for leaf in node.parent.children)
                    continue
                declared += 1
                if node.parent.value is None:
                    yield node, f"r{declared}"
                    continue
            if variable and variable.kind == LOCAL:
                yield node, f"r{registers.setdefault(node.value, len(registers) + 1)}"
        elif type(node) is tree.Call and is_memory_call(node) and node.name.value != "alloca":
            slot = node.arguments[0]
            assert type(slot) is tree.Literal
            yield slot, str(slots.setdefault(slot.value, len(slots)))
