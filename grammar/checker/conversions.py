"""Checks that a value fits the place that it flows into."""

from grammar import tree
from grammar.checker import decimals
from grammar.checker.names import Names
from grammar.checker.operators import fits_char
from grammar.diagnostics import shorten
from grammar.refusing import constructs
from grammar.tree import Expression
from grammar.types import (
    CHAR,
    DOUBLE,
    FLOAT,
    NUMERIC,
    OBJECT,
    UNKNOWN,
    ArrayType,
    Primitive,
    Type,
    converts,
    is_subtype,
)


class Conversions(Names):
    def expect(self, node: Expression, wanted: Type, role: str) -> None:
        """Checks `node` where a `wanted` is needed."""
        if type(node) is tree.ArrayLiteral and node.type_name is None:
            self.elements(node, wanted)
        elif self.type_of(node) is not wanted:
            self.flow(node, wanted, role)

    def elements(self, node: tree.ArrayLiteral, array: Type) -> Type:
        if type(array) is not ArrayType and array is not UNKNOWN:
            array = self.report(node, f"`{{ }}` makes an array, but `{array}` is needed here")
        wanted = array.element if type(array) is ArrayType else UNKNOWN
        for element in node.elements:
            self.expect(element, wanted, "an element")
        node.static_type, node.constant = array, None
        return array

    def flow(self, node: Expression, wanted: Type, role: str, narrows: bool = True) -> None:
        """For a `node` that has its type. An assignment `narrows` 65 to a char; a call does not."""
        found = node.static_type
        if is_subtype(found, wanted) or (narrows and wanted is CHAR and fits_char(node)):
            return
        if converts(found, wanted):
            self.boxes(node, found, wanted)
        elif found is DOUBLE and wanted is FLOAT and (bare := decimals.bare_decimals(node)):
            decimals.read_as_float(node, bare)
            if self.is_target:
                first = min(bare, key=lambda literal: literal.start)
                text = first.value
                self.report(first, f"to javac `{text}` is a double, not a float; write `{text}f`")
        else:
            self._mismatch(node, wanted, role)

    def boxes(self, node: Expression, a: Type, b: Type) -> None:
        """Refuses, in a source, a conversion between a primitive and a reference."""
        if not self.is_target and UNKNOWN not in (a, b):
            primitives = [side for side in (a, b) if type(side) is Primitive]
            if len(primitives) == 1:
                self.refuse(node, constructs.boxing(primitives[0]))

    def _mismatch(self, node: Expression, wanted: Type, role: str) -> None:
        found = node.static_type
        message = f"{role} must be `{wanted}`, but this is `{found}`"
        if found is OBJECT and self.is_target:
            message += f"; cast it: `(({wanted}) {shorten(tree.text_of(node))})`"
        elif found in NUMERIC and wanted in NUMERIC:
            message += f"; if losing part of it is fine, cast it with `({wanted})`"
        self.report(node, message)
