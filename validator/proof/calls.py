"""Lowers the uses of members: fields, calls, the library, and the calls that Java hides."""

from abc import abstractmethod

from grammar import library, tree
from grammar.symbols import MethodSymbol, Variable
from grammar.types import CHAR, STRING, VOID, ClassType, Type, unboxed
from validator.memory import number_in
from validator.proof.code import HEAP, Alloca, Constant, Effect, Mark, Op, Pure, Syntax, Unset
from validator.proof.conditions import ConditionLowering
from validator.proof.throwing import NOT_NULL


class CallLowering(ConditionLowering):
    @abstractmethod
    def value(self, node: tree.Expression) -> Op: ...

    def arguments(self, method: MethodSymbol, nodes: list[tree.Expression]) -> list[Op]:
        return [self.value_as(*pair) for pair in zip(method.parameters, nodes, strict=True)]

    def owner_of(self, node: tree.Name | tree.FieldAccess) -> list[Op]:
        """The object whose field this is. A static field has none."""
        assert node.variable
        written = node.receiver if type(node) is tree.FieldAccess else None
        owner = self.value(written) if written else self.this
        return [] if node.variable.is_static else [owner]

    def named_constant(self, variable: Variable, node: Syntax) -> Op:
        if variable is library.GUARD:  # it is there for javac's sake, and stands for no value
            return Unset((), (), VOID, node)
        return Constant(variable.constant, variable.type, node)

    def get_field(self, field: Variable, owner: list[Op], node: Syntax) -> Op:
        is_plain = not owner or owner[0] is self.this
        if not is_plain:
            self.check(NOT_NULL, owner, node)
        if field.constant is not None:
            return self.named_constant(field, node)
        if field is library.LENGTH:
            return self.computed(Pure(("length",), owner, field.type, node))
        if not owner:
            self._initialise(field.owner, node)
        label = ("field", str(field.owner), field.name)
        op = Pure(label, (*owner, self.read(HEAP, node)), field.type, node)
        return op if is_plain else self.computed(op)

    def _initialise(self, owner: ClassType | None, node: Syntax) -> None:
        """The first use of a class runs its static initialisers."""
        if self.code.hidden.acts(owner, static=True) and owner not in self.code.owner.ancestors:
            self.change(("initialise", str(owner)), (), node)

    def construct(self, node: tree.NewObject) -> Op:
        assert node.method
        owner = node.method.owner
        self._initialise(owner, node)
        new = self.new(("new", owner.name), owner, (), node)
        if self.code.hidden.acts(owner, static=False):
            new.room = 0  # it does not wait for the arguments in any place of the program's
            arguments = self.arguments(node.method, node.arguments)
            new.room = self.call(node.method, False, [new, *arguments], node).room
        return new

    def as_text(self, value: Op, found: Type, node: Syntax) -> Op:
        """Printing an object, or joining it to a string, may run a method of the program."""
        if type(found) is not ClassType or not (methods := self.code.hidden.text_methods(found)):
            return value
        call = self.call(library.TO_STRING, False, [value], node)
        call.hidden_callees = methods
        return call

    def invoke(self, node: tree.Call) -> Op:
        method = node.method
        assert method
        if method is library.LOAD:
            return self.read(self.slot(number_in(node)), node)
        if method is library.STORE:
            return self.write(self.slot(number_in(node)), self.value(node.arguments[1]), node)
        if method is library.ALLOCA:
            self.code.allocas.append(self.listed(Alloca((), (), VOID, node)))
            return self.this
        receiver = self.value(node.receiver) if node.receiver else self.this
        operands = self.arguments(method, node.arguments)
        if not method.is_static:
            operands.insert(0, receiver)
        if method.is_library:
            return self._library(method, operands, node)
        return self.call(method, node.is_virtual, operands, node)

    def _library(self, method: MethodSymbol, operands: list[Op], node: tree.Call) -> Op:
        if method.owner is library.OUT:
            texts = [
                self.as_text(value, node.arguments[0].static_type, node.arguments[0])
                for value in operands
            ]
            label = (method.name, len(texts), CHAR.array in method.parameters)
            return self.listed(Effect(label, texts, VOID, node))
        if method.owner is library.FRAME:
            self.code.marks.append(self.listed(Mark((method.name,), (), VOID, node)))
            return operands[0] if operands else Unset((), (), VOID, node)
        if method.owner is STRING:
            if method.name == "charAt":
                self.check(("character",), operands, node)
            else:
                self.check(NOT_NULL, operands[:1], node)
        elif method.owner is not library.MATH:  # floatValue() and its like
            checked = self.cast(operands[0], unboxed(node.site), node)
            return self.convert(checked, method.result, node)
        return self.computed(Pure((method.name, method.result.name), operands, method.result, node))
