"""What a name means at one place in a class: a local, a field, a class or nothing."""

from abc import ABC, abstractmethod

from grammar import library, tree
from grammar.checker.assignment import Assignments
from grammar.checker.declarations import Declarations
from grammar.diagnostics import shorten
from grammar.refusing import constructs
from grammar.symbols import Variable, find_field
from grammar.tree import Expression
from grammar.types import OBJECT, UNKNOWN, ArrayType, ClassType, Type

_LONGEST_CLASS_NAME = 4  # java.lang.System.out


class Names(ABC):
    """`no_this` says why there is no `this` here, if there is none."""

    def __init__(
        self, declarations: Declarations, owner: ClassType, assignments: Assignments
    ) -> None:
        self.declarations = declarations
        self.report = declarations.errors.report
        self.refuse = declarations.errors.refuse
        self.is_target = declarations.program.is_target
        self.owner = owner
        self.assignments = assignments
        self.scope: dict[str, Variable] = {}
        self.no_this: str | None = None
        self.initialising: Variable | None = None  # the field whose initialiser this is

    @abstractmethod
    def type_of(self, node: Expression) -> Type: ...

    @abstractmethod
    def fold_field(self, field: Variable) -> None:
        """Works out the `constant` of a field, which may be declared further down."""

    def _visible_field(self, site: ClassType, name: str) -> Variable | None:
        field = find_field(site, name)
        if field and "private" in field.modifiers and not field.owner is site is self.owner:
            return None
        if field in self.declarations.unfolded:
            self.declarations.unfolded.remove(field)
            self.fold_field(field)
        return field

    def _missing_field(self, site: Type, node: tree.Name) -> Type | None:
        if type(site) is ClassType and (field := find_field(site, node.value)):
            return self.report(node, f"`{node.value}` is private to `{field.owner}`")
        return None

    def outer_variable(self, node: tree.Name, is_read: bool = True) -> Variable | None:
        """The meaning of a name that is neither a local nor a parameter."""
        name = node.value
        field = self._visible_field(self.owner, name)
        if field is None and self.is_target:
            field = library.MEMORY.fields.get(name)
        if field is None:
            self._undeclared(node)
        elif self.no_this and not field.is_static:
            self.report(node, f"{self.no_this}, so it cannot use the field `{name}`")
        elif is_read and self._is_ahead(field):
            self.report(node, f"an initialiser can read only the fields above it, not `{name}`")
        return field

    def _is_ahead(self, field: Variable) -> bool:
        current, declarators = self.initialising, self.declarations.declarators
        if current is None or (field.owner, field.is_static) != (self.owner, current.is_static):
            return False
        return declarators[field].start >= declarators[current].start

    def _undeclared(self, node: tree.Name) -> None:
        name = node.value
        if name in self.declarations.classes:
            self.report(node, f"`{name}` is a class, not a variable; write `new {name}()`")
        elif not self._missing_field(self.owner, node):
            fields = (name for owner in self.owner.lineage() for name in owner.fields)
            hint = self.declarations.errors.suggestion(name, [*self.scope, *fields])
            self.report(node, f"`{shorten(name)}` is not declared here{hint}")

    def this_type(self, node: tree.This) -> Type:
        if self.no_this:
            return self.report(node, f"{self.no_this}, so it has no `{node.value}`; use `new`")
        if node.value == "this":
            return self.owner
        if not isinstance(node.parent, tree.Call | tree.FieldAccess):
            return self.report(node, "`super` needs a member, as in `super.m()`")
        if node.parent.qualifier is not node:
            return self.report(node, "`super` is not a value; pass `this`")
        return self.owner.parent or OBJECT

    def site_of(self, node: tree.Call | tree.FieldAccess, qualifier: Expression) -> Type:
        """The type in which to look a member up. Takes the `receiver` away if it is a class."""
        site = self._class_in(qualifier, node)
        node.receiver = None if site else qualifier
        return site or self.type_of(qualifier)

    def _class_in(self, qualifier: Expression, use: tree.Call | tree.FieldAccess) -> Type | None:
        root, rest = qualifier, ""
        while type(root) is tree.FieldAccess and rest.count(".") < _LONGEST_CLASS_NAME - 1:
            rest = f".{root.name.value}{rest}"
            root = root.qualifier
        if type(root) is not tree.Name:
            return self._null_memory(qualifier) if self.is_target else None
        if root.value in self.scope or self._visible_field(self.owner, root.value):
            return None
        name, class_named = root.value + rest, self.declarations.class_named
        if name.endswith("System.out") and class_named(name[:-4]) is library.SYSTEM:
            return library.OUT
        if self.is_target and name == str(library.FRAME):
            return library.FRAME
        found = class_named(name)
        if found is None and not rest and name[0].isupper() and name not in library.MEMORY.fields:
            hint = self.declarations.errors.suggestion(name, self.declarations.classes)
            used = constructs.not_in_library(shorten(f"{name}.{use.name.value}"))
            return self.refuse(
                root, f"`{shorten(name)}` is not declared here{hint or f', and {used}'}"
            )
        return found

    def _null_memory(self, qualifier: Expression) -> Type | None:
        """A target names its slots by `((a5.Memory) null)` where a variable hides `a5`."""
        cast = tree.unparenthesised(qualifier)
        if type(cast) is tree.Cast and type(cast.operand) is tree.Literal:
            is_memory = self.declarations.class_named(cast.type_name) is library.MEMORY
            return library.MEMORY if is_memory and cast.operand.value == "null" else None
        return None

    def field_of(self, node: tree.FieldAccess) -> Variable | None:
        name = node.name.value
        site = self.site_of(node, node.qualifier)
        if name == "length" and type(site) is ArrayType:
            return library.LENGTH
        field = self._visible_field(site, name) if type(site) is ClassType else None
        if field and not (node.receiver or field.is_static):
            self.report(node.name, f"`{name}` is not static, so it needs an object")
        elif field is None and site is not UNKNOWN and not self._missing_field(site, node.name):
            if type(site) is ClassType and not (site.node or node.receiver):
                self.refuse(node.name, constructs.not_in_library(f"{site}.{name}"))
            else:
                self.report(node.name, f"`{site}` has no field `{name}`{self.cast_hint(site)}")
        return field

    def cast_hint(self, *found: Type) -> str:
        return "; a register or a `load` needs a cast" if self.is_target and OBJECT in found else ""
