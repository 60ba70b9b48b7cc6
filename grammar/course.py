"""Whether a checked program fits the course's own, narrower grammars."""

import re
from collections.abc import Iterator

from grammar import tree
from grammar.diagnostics import Diagnostic
from grammar.header import find_header
from grammar.queries import MARK
from grammar.symbols import MEMORY_METHODS, PRIMITIVES
from grammar.tokens import COMMENT
from grammar.tree import Expression, Statement

_OPERATORS = ("||", "&&", "<=", "!=", "+", "-", "*", "/")
# `alloca` parses as a name, but a method of that name leaves no way to write `alloca(n);`.
_RESERVED = ("Object", "load", "store")

Misfits = Iterator[tuple[int, str]]  # each an offset, and what the grammar wants there


def in_course_scope(source: tree.Program) -> bool:
    """Whether the course's grammars take this source and can express its target."""
    for node in source.classes:
        if node.name.value in _RESERVED or (node.extends and node.extends.value in _RESERVED):
            return False
    for method in source.methods:
        types = {method.type_name, *(variable.type for variable in method.variables)}
        types -= {"void", "String[]"}
        if (
            method.name.value in MEMORY_METHODS
            or any(parameter.name.value in _RESERVED for parameter in method.parameters)
            or not all(name in PRIMITIVES or name in source.symbols for name in types)
        ):
            return False
    return next(_Grammar(source).misfits(), None) is None


def target_misfit(target: tree.Program) -> Diagnostic | None:
    """The first place at which the course's target grammar, less arrays and fields, stops."""
    for offset, wanted in _Grammar(target).misfits():
        return target.source.diagnostic(offset, f"the course's grammar rejects this: {wanted}")
    return None


class _Grammar:
    def __init__(self, program: tree.Program) -> None:
        self.program = program
        self.is_target = program.is_target
        self.text = program.source.text

    def misfits(self) -> Misfits:
        for line in self.program.imports:
            if self.text[line.start : line.end] != f"import static {line.package}.Memory.*;":
                yield line.start, f"write exactly `import static {line.package}.Memory.*;`"
        for number, node in enumerate(self.program.classes):
            shape = [method.is_main for method in node.methods]
            if node.children[0].value == "public" or node.declarations:
                yield node.start, "a class has no modifier and no fields"
            if any(shape) if number else (shape != [True] or node.extends):
                yield node.start, "the first class holds `main` and nothing else"
            for method in node.methods:
                yield from self._method(method)
        yield from self._comments()

    def _comments(self) -> Misfits:
        header = find_header(self.program)
        if header and self.is_target and header.end - header.start != len(header.digits) + 4:
            yield header.start, "the header is `/*k*/`, without spaces"
        for comment in re.finditer(COMMENT, self.text):
            plain = comment[0].startswith("/*") and not comment[0].startswith("/**")
            if plain and not (header and comment.start() == header.start):
                inside = self.program.start < comment.start() < self.program.end
                if not (inside and comment[0] == f"/* {MARK} */"):
                    yield comment.start(), "comments are `//` and `/** */`"

    def _method(self, method: tree.Method) -> Misfits:
        statements = method.body.statements
        count = 0
        for node in statements:
            if type(node) is not tree.Declaration:
                break
            count += 1
            if node.value or (self.is_target and node.type_name != "Object"):
                yield node.start, "a declaration is `Object NAME;`"
        if self.is_target:
            first = statements[count] if count < len(statements) else method.body.children[-1]
            if not re.fullmatch(r"alloca\([0-9]+\);", self.text[first.start : first.end]):
                yield first.start, "`alloca(N);`, without spaces, follows the declarations"
            count += 1
        for node in tree.statements_in(statements[count:]):
            if misfit := self._statement(node):
                yield misfit

    def _statement(self, node: Statement) -> tuple[int, str] | None:
        if type(node) is tree.Assignment:
            return self._expression(node.value)
        if type(node) in (tree.If, tree.While, tree.Print, tree.Return):
            return self._atom(tree.expressions_of(node)[0])
        if type(node) is tree.Query or (type(node) is tree.Block and node.braced):
            return None
        if type(node) is tree.CallStatement and _is_bare_call(node.value, "store"):
            return self._expression(node.value.arguments[1])
        if type(node) is tree.Declaration:
            return node.start, "declarations come first in a method"
        return node.start, "it has no such statement"

    def _expression(self, node: Expression) -> tuple[int, str] | None:
        if type(node) is tree.Binary:
            if node.operator not in _OPERATORS:
                return node.children[1].start, f"it has no `{node.operator}`"
            return self._operand(node.left) or self._operand(node.right)
        if type(node) is tree.Literal:
            fits = node.static_type in ("int", "boolean")
            return None if fits else (node.start, f"it has no `{node.value}`")
        if type(node) is tree.This or type(node) is tree.NewObject:
            return None
        if type(node) is tree.Unary and node.operator == "!":
            return self._atom(node.operand)
        if type(node) is tree.Call and node.receiver:
            return next(filter(None, map(self._atom, tree.operands(node))), None)
        return self._atom(node)

    def _operand(self, node: Expression) -> tuple[int, str] | None:
        if self.is_target and type(node) is tree.Literal:
            return self._expression(node)
        return self._atom(node)

    def _atom(self, node: Expression) -> tuple[int, str] | None:
        if type(node) is tree.Name:
            return None
        if type(node) is tree.Parenthesised and type(cast := node.operand) is tree.Cast:
            inner = cast.operand
            readable = type(inner) is tree.Name or _is_bare_call(inner, "load")
            if readable and "." not in cast.type_name:
                return None
        return node.start, "here it takes only `NAME`, `((type) NAME)` or `((type) load(N))`"


def _is_bare_call(node: Expression, name: str) -> bool:
    return type(node) is tree.Call and node.receiver is None and node.name.value == name
