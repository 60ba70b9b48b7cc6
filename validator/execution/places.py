"""Compiles the reads and writes of variables, fields and cells."""

from collections.abc import Callable
from typing import NamedTuple

from grammar import library, tree
from grammar.symbols import Variable
from grammar.types import (
    INT,
    NUMBER,
    OBJECT,
    ArrayType,
    ClassType,
    Type,
)
from validator.execution.values import ValueCompiler


class _Place(NamedTuple):
    """What is assigned to, after the `parts` of it have been put into temporaries."""

    parts: list[tuple[str, str]]
    read: str
    write: Callable[[str], str]  # as a statement
    keep: Callable[[str], str]  # as an expression


class PlaceCompiler(ValueCompiler):
    def initialise(self, variable: Variable, value: tree.Expression) -> str:
        return self._variable(variable, None).write(self.value_as(value, variable.type))

    def _once_initialised(self, of: ClassType, value: str) -> str:
        start = self.plan.start_of(of, self.owner)
        return f"({start} and {value})" if start else value

    def _read(self, variable: Variable | None, receiver: tree.Expression | None) -> str:
        """Of a field."""
        assert variable
        owner = self.value(receiver) if receiver else "this"
        if variable is library.LENGTH:
            return f"len({owner}.cells)"
        name = self.names.of_field(variable)
        before = owner if variable.is_static else f"{owner}.{name}"
        if variable.constant is not None:  # javac puts in the value, after a check for null
            value = self._constant(variable.constant, variable.type)
        elif variable.is_static:
            assert variable.owner
            value = self._once_initialised(variable.owner, name)
        else:
            return before
        return f"({before},{value})[1]" if receiver else value

    def _temporary(self) -> str:
        self.temporaries += 1
        return f"t{self.temporaries}"

    def _place(self, node: tree.Place) -> _Place:
        if type(node) is tree.ArrayAccess:
            return self._cell(node)
        assert node.variable
        return self._variable(
            node.variable, node.receiver if type(node) is tree.FieldAccess else None
        )

    def _variable(self, variable: Variable, receiver: tree.Expression | None) -> _Place:
        if variable.number >= 0:
            name = f"v{variable.number}"
            self.function.assigned.add(name)
            return _Place([], name, f"{name}={{}}".format, f"({name}:={{}})".format)
        name = self.names.of_field(variable)
        owner = self._temporary() if receiver else "this"
        parts = [(owner, self.value(receiver))] if receiver else []
        if not variable.is_static:
            read = f"{owner}.{name}"
            keep = f"set_field({owner},'{name}',{{}})"
            return _Place(parts, read, f"{read}={{}}".format, keep.format)
        assert variable.owner
        self.function.globals.add(name)
        start = self.plan.start_of(variable.owner, self.owner)
        value = f"({{}},{start})[0]" if start else "{}"  # the value comes before the class's start
        read = self._once_initialised(variable.owner, name)
        return _Place(parts, read, f"{name}={value}".format, f"({name}:={value})".format)

    def _cell(self, node: tree.ArrayAccess) -> _Place:
        array, index = self._temporary(), self._temporary()
        parts = [(array, self.value(node.array))]
        parts.append((index, self.forms.index(self.value_as(node.index, INT))))
        read = f"{array}.cells[{index}]"
        value = f"storable({array},{index},{{}})" if _has_subtypes(node.static_type) else "{}"
        keep = f"set_cell({array}.cells,{index},{value})"
        return _Place(parts, read, f"{read}={value}".format, keep.format)


def _has_subtypes(of: Type) -> bool:
    while type(of) is ArrayType:
        of = of.element
    return of in (OBJECT, NUMBER) or (type(of) is ClassType and bool(of.children))
