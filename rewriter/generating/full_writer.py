"""Writes one random method in all of friendTJ: nested expressions, `for`, fields and arrays."""

from collections.abc import Callable, Sequence
from random import Random

from rewriter.generating.course_writer import Callee, CourseWriter

FIELDS = ("  int total;", "  int[] table;")
_CELLS = 4


class FullWriter(CourseWriter):
    @classmethod
    def signature(
        cls, random: Random, name: str, classes: tuple[str, ...], siblings: Sequence[Callee]
    ) -> Callee:
        callee = super().signature(random, name, classes, siblings)
        counts = {len(sibling.parameters) for sibling in siblings}
        if siblings and len(callee.parameters) not in counts and random.random() < 0.5:
            return callee._replace(name=siblings[-1].name)  # an overload
        return callee

    def constant(self, value: int) -> str:
        return super().constant(value) if self.chance(0.3) else str(value)

    def arithmetic(self) -> str:
        inner = super().arithmetic()
        if self.chance(0.5):
            return inner
        form = self.random.choice(("({}) * {}", "{} - {}", "({}) % 7 + {}", "-({}) & {}"))
        return form.format(inner, self.variable("int"))

    def comparison(self) -> str:
        return f" {self.random.choice(('<', '<=', '>', '>=', '==', '!='))} ".join(self.operands())

    def condition(self) -> str:
        if self.chance(0.3):
            return super().condition()
        form = self.random.choice(("{}", "{}", "{} && {}", "!({}) || {}"))
        return form.format(*(self.comparison() for _ in range(form.count("{}"))))

    def kinds(self, room: int) -> dict[Callable[[], object], float]:
        return super().kinds(room) | {
            self.field: 1,
            self.array: 1.5,
            self.declaration: 1,
            self.bare_branch: 1,
            self.float_literal: 0.5,
        }

    def field(self) -> None:
        name = self.random.choice(("total", "this.total"))
        self.emit(f"{name} = {name} + {self.variable('int')};")
        self.assign(self.destination(), name)

    def array(self) -> None:
        names = self.names
        if not names.of_type("int[]"):
            cells = self.assign(names.fresh("int[]"), f"new int[{self.constant(_CELLS)}]")
            self.emit(f"table = {names.read(cells)};")
        cells = self.variable("int[]")
        index = f"{self.variable('int')} & {_CELLS - 1}"
        self.emit(f"{cells}[{index}] = {self.arithmetic()};")
        value = f"{cells}[{self.random.randrange(_CELLS)}] + {cells}.length"
        self.assign(self.destination(), value)

    def declaration(self) -> None:
        value = self.arithmetic()
        self.emit("{")
        name = self.names.declare("int", "part")
        self.names.inline.add(name)

        def use() -> None:
            self.emit(f"int {name} = {value};")
            self.emit(f"System.out.println({name} * {name});")

        self.body(use)
        self.emit("}")

    def bare_branch(self) -> None:
        names = self.names
        condition, origin = self.comparison(), self.variable("int")
        if choices := [name for name in names.writable("int") if name != origin]:
            dest = self.random.choice(choices)
            self.emit(f"if ({condition}) {dest} = {origin};")
            names.written(dest)
        else:
            self.emit(f"if ({condition}) System.out.println({origin});")

    def float_literal(self) -> None:
        value = (
            f"{self.variable('float')} * {self.random.randint(0, 9)}.{self.random.randint(1, 9)}f"
        )
        self.assign(self.destination("float"), value)

    def repeat(self, counter: str, rounds: int, size: int) -> None:
        if self.chance(0.3):
            super().repeat(counter, rounds, size)
            return
        self.names.inline.add(counter)
        self.emit(f"for (int {counter} = 0; {counter} < {rounds}; {counter} = {counter} + 1) {{")
        self.names.ready.append(counter)
        self.loop_body(rounds, size, lambda: None)
        self.names.retire(counter)

    def receiver(self, callee: Callee) -> str:
        if self.own and self.chance(0.5):
            return "this"
        return f"new {callee.classes[-1]}()" if self.chance(0.3) else super().receiver(callee)

    def with_result(self, call: str) -> str:
        after = self.names.of_type("int")
        if after and self.chance(0.5):
            return f"{call} + {self.names.read(self.random.choice(after))}"
        return call
