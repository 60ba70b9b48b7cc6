"""Writes a value as Java: the text of its node, with each part that differs replaced."""

import math

from grammar import arithmetic, tree
from grammar.symbols import Constant
from grammar.types import CHAR, FLOAT, LONG, STRING, Type
from rewriter.flow.values import Const, Op, Value, Var

_LOOSE = (tree.Binary, tree.Conditional, tree.Assignment, tree.InstanceOf)  # need brackets
_ESCAPES = {'"': '\\"', "\\": "\\\\", "\n": "\\n", "\r": "\\r", "\t": "\\t"}


def literal(value: Constant | None, kind: Type) -> str:
    """A constant expression of this type and value, which can stand anywhere."""
    if value is None:
        return "null"
    if kind is STRING:
        return '"' + "".join(map(_escaped, str(value))) + '"'
    text = arithmetic.text(value, kind)
    if kind is CHAR:
        return "'\\''" if text == "'" else f"'{_escaped(text)}'"
    suffix = "L" if kind is LONG else "f" if kind is FLOAT else ""
    if type(value) is float and not math.isfinite(value):
        numerator = "0.0" if math.isnan(value) else "1.0" if value > 0 else "-1.0"
        return f"({numerator}{suffix} / 0)"
    return f"({text}{suffix})" if text.startswith("-") else text + suffix


def _escaped(unit: str) -> str:
    return _ESCAPES.get(unit) or (unit if " " <= unit <= "~" else f"\\u{ord(unit):04x}")


class Spelling:
    """This one writes variables by their names. The printer's writes their places."""

    def variable(self, read: Var) -> str:
        return read.name

    def this(self, value: Op) -> str:
        return "this"

    def type_name(self, kind: Type | None) -> str:
        return str(kind)

    def text(self, value: Value) -> str:
        """On one line, without comments."""
        before, inner, after = self.wrapping(value)
        if inner is None or inner.node is None:
            return before + after
        replacements = dict(self.replacements(inner))
        pieces: list[str] = []
        stack: list[tree.Node | tree.Leaf] = [_with_brackets(inner.node)]
        while stack:
            node = stack.pop()
            if isinstance(node, tree.Node) and node not in replacements:
                stack += reversed(node.children)
                continue
            first = node.get_first_leaf()
            pieces += (" " if first.prefix else "", replacements.get(node, first.value))
        return before + "".join(pieces[1:]) + after

    def wrapping(self, value: Value) -> tuple[str, Value | None, str]:
        """The part of `value` that the source writes, if any, and the text on either side of it."""
        node = value.node
        if type(node) is tree.ArrayLiteral and not node.type_name and type(value) is Op:
            return f"new {self.type_name(value.type)} ", value, ""
        if node:
            return "", value, ""
        if type(value) is not Op or not value.operands:
            return self._leaf(value), None, ""
        *left, last = value.operands
        before, inner, after = self.wrapping(last)
        if type(last) is Op and (last.node is None or type(_with_brackets(last.node)) in _LOOSE):
            before, after = f"({before}", f"{after})"
        lead = f"{self.text(left[0])} {value.operator}" if left else f"({value.type})"
        return f"{lead} {before}", inner, after

    def replacements(self, value: Value) -> list[tuple[tree.Node | tree.Leaf, str]]:
        """The nodes below a value's own whose text may not be the source's, each with its text."""
        found: list[tuple[tree.Node | tree.Leaf, str]] = []
        parts = [value]
        for part in parts:
            node = part.node
            if type(part) is Var and type(node) is tree.Name:
                found.append((node, self.variable(part)))
            elif type(part) is Op and part.operator == "write back" and node:
                found.append((node, " = ".join(map(self.text, part.operands))))
            elif type(part) is Op and (part.operator != "this" or type(node) is tree.This):
                parts += part.operands
            elif isinstance(node, tree.Leaf):
                if (text := self._leaf(part)) != node.value:
                    found.append((node, text))
            elif node:
                found.append((_with_brackets(node), self._leaf(part)))
        return found

    def _leaf(self, value: Value) -> str:
        if type(value) is Var:
            return self.variable(value)
        return value.text if type(value) is Const else self.this(value)


def _with_brackets(node: tree.Expression) -> tree.Expression:
    while type(node.parent) is tree.Parenthesised:
        node = node.parent
    return node
