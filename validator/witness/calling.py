"""Carries out a trial on a source or on its target. A trial names the source's members."""

from typing import Any, NamedTuple

from grammar import tree
from grammar.symbols import MethodSymbol, Variable
from grammar.types import STRING, VOID, ArrayType, ClassType, Type
from validator.execution.machine import Machine, Run
from validator.execution.runtime import NULL
from validator.proof.form import partner
from validator.witness.trials import Cells, Known, New, Same, Step, Trial, Value

RESULT = "(result)"


class Outcome(NamedTuple):
    run: Run
    roots: dict[str, tuple[Any, Type]]  # what the caller can reach afterwards, by name


def carry_out(trial: Trial, machine: Machine, max_steps: int) -> Outcome:
    caller = _Caller(trial, machine)
    return Outcome(machine.run(caller.call, max_steps), caller.roots)


def counterpart(method: MethodSymbol, program: tree.Program) -> MethodSymbol:
    """The source's method or constructor, in either program."""
    if method.node:
        return partner(method.node, program).symbol
    return program.symbols[method.owner.name].constructors[0]


class _Caller:
    def __init__(self, trial: Trial, machine: Machine) -> None:
        self.trial = trial
        self.program, self.code, self.heap = machine.program, machine.code, machine.heap
        self.roots: dict[str, tuple[Any, Type]] = {}
        self.objects: dict[str, object] = {}

    def call(self) -> None:
        trial, method = self.trial, counterpart(self.trial.method, self.program)
        self._take(trial.statics, None)
        values = [self._made(value, name) for name, value in trial.roots.items()]
        if method.is_constructor:
            self.roots[RESULT] = self._construct(method, values), method.owner
        else:
            result = self.code.function(method)(*values)
            if method.result is not VOID:
                self.roots[RESULT] = result, method.result
        types = [method.owner] * ("this" in trial.roots) + [*method.parameters]
        self.roots |= zip(trial.roots, zip(values, types, strict=True), strict=True)
        # A right target may leave a class unused that its source uses, so all are set up.
        for _, of in sorted(self.program.symbols.items()):
            self.code.initialise(of)
        for name, of in sorted(self.program.symbols.items()):
            for field in of.fields.values():
                if field.is_static:
                    value = self.code.state[self.code.names.of_field(field)]
                    self.roots[f"{name}.{field.name}"] = value, field.type

    def _class(self, of: ClassType | None) -> ClassType:
        assert of
        return self.program.symbols[of.name] if of.node else of

    def _type(self, of: Type) -> Type:
        if type(of) is ArrayType:
            return self._type(of.element).array
        return self._class(of) if type(of) is ClassType else of

    def _made(self, value: Value, name: str = "") -> object:
        if type(value) is Known:
            return self.heap.literal(str(value.value)) if value.type is STRING else value.value
        if type(value) is New:
            arguments = [self._made(argument) for argument in value.arguments]
            made = self.objects[name] = self._construct(
                counterpart(value.constructor, self.program), arguments
            )
            self._take(value.steps, made)
            return made
        if type(value) is Cells:
            cells = [self._made(cell) for cell in value.values]
            made = self.objects[name] = self.heap.array_of(
                self._type(value.type.element).array, cells
            )
            return made
        return self.objects[value.name] if type(value) is Same else NULL

    def _construct(self, constructor: MethodSymbol, arguments: list[object]) -> object:
        self.code.initialise(constructor.owner)
        made = self.heap.new_object(self.code.class_of(constructor.owner))
        if constructor in self.code.plan.constructors:
            self.code.function(constructor)(made, *arguments)
        return made

    def _take(self, steps: list[Step], owner: object) -> None:
        code = self.code
        for step in self.trial.taken(steps):
            member, values = step.member, [self._made(value) for value in step.values]
            if isinstance(member, Variable):
                of = self._class(member.owner)
                name = code.names.of_field(of.fields[member.name])
                if member.is_static:
                    code.initialise(of)
                    code.state[name] = values[0]
                else:
                    setattr(owner, name, values[0])
            elif member.is_static:
                code.function(counterpart(member, self.program))(*values)
            else:
                getattr(owner, code.names.of_method(counterpart(member, self.program)))(*values)
