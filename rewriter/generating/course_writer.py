"""Writes one random method in the course's grammar, where every operand is a variable."""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from rewriter.generating.variables import Style, Variables

_MOST_STEPS = 3_000  # past this, a method makes only the calls that it must
_DEEPEST_RECURSION = 3
_DEEPEST_NESTING = 3


class Callee(NamedTuple):
    """`classes` have the method, the first as its own. A recursive one takes its depth first."""

    name: str
    classes: tuple[str, ...]
    parameters: dict[str, str]
    is_recursive: bool
    steps: int = 0  # that a call takes at most


def signature(random: Random, name: str, classes: tuple[str, ...]) -> Callee:
    is_recursive = random.random() < 0.25
    parameters = {"depth": "int"} if is_recursive else {}
    parameters |= dict.fromkeys(("p", "q", "n")[: random.randint(1, 3)], "int")
    if random.random() < 0.2:
        parameters["flag"] = "boolean"
    return Callee(name, classes, parameters, is_recursive)


class CourseWriter:
    """`own` is the method to write, or None for `main`."""

    def __init__(
        self, random: Random, style: Style, own: Callee | None, callees: Sequence[Callee]
    ) -> None:
        self.random = random
        self.style = style
        self.own = own
        self.callees = callees
        self.names = Variables(random, own.parameters if own else {}, style.k)
        self.pressure = style.values_at_once(random)
        self.lines: list[str] = []
        self.nesting = 0
        self.rounds = _DEEPEST_RECURSION + 1 if own and own.is_recursive else 1
        self.steps = 0
        self.may_call = True

    def method(self, size: int, must_call: Sequence[Callee]) -> list[str]:
        own, names = self.own, self.names
        duties: list[Callee] = list(must_call)
        if own and own.is_recursive:
            names.locked.append("depth")
            duties.append(own)
        for done, callee in enumerate(duties, 1):
            self.statements(size * done // (len(duties) + 1) - self.size)
            if callee is own:
                self.recursion(callee)
            elif own:
                self.call(callee)
            else:
                self.show(self.call(callee))
        if own and self.style.pressure:
            self.under_pressure(size - self.size)
        else:
            self.statements(size - self.size)
        result = self.variable("int") if own else None
        self.settle([name for name in names.unread if name != result], [result] if result else [])
        heading = "static void main(String[] args)"
        if own:
            self.emit(f"return {result};")
            heading = f"int {own.name}({', '.join(f'{t} {n}' for n, t in own.parameters.items())})"
        declarations = [
            f"    {type_name} {name};"
            for name, type_name in names.types.items()
            if name not in names.parameters
        ]
        return [f"  public {heading} {{", *declarations, *self.lines, "  }"]

    @property
    def size(self) -> int:
        return len(self.lines) + len(self.names.types)

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def emit(self, line: str) -> None:
        self.lines.append("  " * (self.nesting + 2) + line)
        self.steps += self.rounds

    def assign(self, name: str, value: str) -> str:
        self.emit(f"{name} = {value};")
        self.names.written(name)
        return name

    def show(self, name: str) -> None:
        self.emit(f"System.out.println({self.names.read(name)});")

    # Operands.

    def variable(self, type_name: str) -> str:
        """Reads a variable, by preference one that waits to be read; makes one if there is none."""
        names = self.names
        choices = names.of_type(type_name)
        waiting = [name for name in choices if name in names.unread]
        if choices:
            return names.read(
                self.random.choice(waiting if waiting and self.chance(0.5) else choices)
            )
        value = self.comparison() if type_name == "boolean" else str(self.random.randint(1, 99))
        if type_name == "float":
            value = self.variable("int")
        return names.read(self.assign(names.fresh(type_name), value))

    def constant(self, value: int) -> str:
        return self.names.read(self.assign(self.names.fresh("int"), str(value)))

    def operands(self) -> tuple[str, str]:
        left = self.variable("int")
        if self.chance(0.1) or (right := self.variable("int")) == left:
            right = self.constant(self.random.randint(1, 99))
        return left, right

    def arithmetic(self) -> str:
        if self.chance(0.1):
            return f"{self.variable('int')} / {self.constant(self.random.randint(2, 9))}"
        return f" {self.random.choice('++--*')} ".join(self.operands())

    def comparison(self) -> str:
        return f" {self.random.choice(('<=', '<=', '!='))} ".join(self.operands())

    def condition(self) -> str:
        names = self.names
        older = names.of_type("boolean")
        name = self.assign(names.fresh("boolean"), self.comparison())
        if older and self.chance(0.5):
            other = names.read(self.random.choice(older))
            self.assign(name, f"{name} {self.random.choice(('&&', '||'))} {other}")
        elif self.chance(0.1):
            self.assign(name, f"!{name}")
        return names.read(name)

    def destination(self, type_name: str = "int") -> str:
        """An old variable or a new one. Choose it after the operands, whose reads free them."""
        names = self.names
        old = [name for name in names.writable(type_name) if name not in names.unread]
        return self.random.choice(old) if old and self.chance(0.4) else names.fresh(type_name)

    def settle(self, leaving: list[str], staying: list[str]) -> None:
        """Retires variables. Those that wait to be read go into one that stays, or are printed."""
        names = self.names
        for name in leaving:
            if name in names.unread and not (self.style.dead_code and self.chance(0.2)):
                sums = [n for n in names.writable("int") if n in staying and n != name]
                if sums and names.types[name] == "int" and self.chance(0.85):
                    total = self.random.choice(sums)
                    self.assign(total, f"{total} {self.random.choice('+-')} {name}")
                else:
                    self.show(name)
            names.retire(name)

    # Statements.

    def statements(self, size: int) -> None:
        end, names = self.size + size, self.names
        while self.size < end:
            kinds = self.kinds(end - self.size)
            self.random.choices(list(kinds), list(kinds.values()))[0]()
            free = names.free
            leaving = self.random.sample(free, max(len(free) - self.pressure, 0))
            self.settle(leaving, [name for name in names.ready if name not in leaving])

    def under_pressure(self, size: int) -> None:
        """Statements that start with all the values asked for, and leave each to be read."""
        names = self.names
        while len(names.free) < self.pressure:
            value = self.arithmetic()
            self.assign(names.fresh("int"), value)
        self.statements(size - 2 * self.pressure)
        for name in names.free:
            if names.types[name] in (
                "int",
                "boolean",
                "float",
            ):  # an object would print its address
                names.written(name)

    def kinds(self, room: int) -> dict[Callable[[], object], float]:
        """The statements that may stand here, each with its weight."""
        nests = self.nesting < _DEEPEST_NESTING
        return {
            self.computation: 10,
            self.copy: 2,
            lambda: self.show(self.variable("int")): 1,
            self.float_computation: 0.3,
            self.dead_assignment: 1.5 * self.style.dead_code,
            lambda: self.branch(min(room, 18)): 3 * (nests and room > 5),
            lambda: self.loop(min(room, 24)): 3 * (nests and room > 8),
            lambda: self.call(self.random.choice(self.affordable())): bool(self.affordable()),
        }

    def computation(self) -> None:
        value = self.arithmetic()
        self.assign(self.destination(), value)

    def copy(self) -> None:
        origin = self.variable("int")
        dest = self.destination()
        self.assign(self.names.fresh("int") if dest == origin else dest, origin)

    def float_computation(self) -> None:
        value = f"{self.variable('float')} / {self.constant(self.random.randint(2, 9))}"
        self.assign(self.destination("float"), value)

    def dead_assignment(self) -> None:
        value = self.arithmetic()
        self.names.retire(self.assign(self.names.fresh("int"), value))

    def body(self, write: Callable[[], object]) -> None:
        self.nesting += 1
        write()
        self.nesting -= 1

    def branch(self, room: int) -> None:
        size = self.random.randint(1, room // 2)
        otherwise = (lambda: self.statements(size)) if self.chance(0.6) else None
        self.choose(self.condition(), lambda: self.statements(size), otherwise)

    def choose(
        self, condition: str, then: Callable[[], object], otherwise: Callable[[], object] | None
    ) -> None:
        names = self.names
        self.emit(f"if ({condition}) {{")
        before, start = (names.ready.copy(), names.unread.copy()), len(self.lines)
        ends = []
        for write in (then, otherwise):
            names.ready, names.unread = before[0].copy(), before[1].copy()
            if write:
                self.body(write)
            ends.append((self.lines[start:], names.ready, names.unread))
            del self.lines[start:]
        both = [name for name in ends[0][1] if name in ends[1][1]]
        unread: list[str] = []
        for index, (lines, names.ready, names.unread) in enumerate(ends):
            if lines:
                self.lines += ["  " * (self.nesting + 2) + "} else {"] * index + lines
                self.body(lambda: self.settle([n for n in names.ready if n not in both], both))
            unread += [name for name in names.unread if name in both and name not in unread]
        names.ready, names.unread = both, unread
        self.emit("}")

    def loop(self, room: int) -> None:
        names = self.names
        counter = names.declare("int", "i")
        rounds = self.random.randint(2, 4)
        could_call = self.may_call
        self.may_call = bool(self.affordable()) and self.chance(0.4) and names.save(counter)
        if self.may_call:
            self.before_call()
        names.locked.append(counter)
        self.repeat(counter, rounds, self.random.randint(1, room - 8))
        names.locked.remove(counter)
        self.may_call = could_call

    def repeat(self, counter: str, rounds: int, size: int) -> None:
        names = self.names
        self.assign(counter, str(rounds))
        more = names.declare("boolean", "more")
        self.emit(f"{more} = true;")
        self.emit(f"while ({more}) {{")
        at_head = names.ready.copy()

        def write() -> None:
            self.statements(size)
            self.settle([name for name in names.ready if name not in at_head], at_head)
            one = self.constant(1)
            self.emit(f"{counter} = {counter} - {one};")
            self.emit(f"{more} = {one} <= {names.read(counter)};")

        self.rounds *= rounds
        self.body(write)
        self.rounds //= rounds
        names.ready = [name for name in names.ready if name in at_head]
        self.emit("}")

    # Calls.

    def affordable(self) -> list[Callee]:
        spare = _MOST_STEPS - self.steps if self.may_call else 0
        return [callee for callee in self.callees if callee.steps * self.rounds * 4 < spare]

    def before_call(self, arguments: Sequence[str] = ()) -> None:
        """Retires all that may not outlive a call, but for the call's own operands."""
        names = self.names
        for name in names.unread.copy():
            if names.types[name] == "int" and self.chance(0.7):
                names.save(name)
        staying = list(filter(names.outlives_calls, names.ready))
        leaving = [name for name in names.ready if name not in (*staying, *arguments)]
        self.settle(leaving, [name for name in staying if name not in arguments])

    def receiver(self, callee: Callee) -> str:
        names, base = self.names, callee.classes[0]
        if known := names.of_type(base):
            return self.random.choice(known)
        name = self.assign(names.fresh(base), f"new {self.random.choice(callee.classes)}()")
        if self.own and self.chance(0.2):
            names.save(name)
        return names.read(name)

    def call(self, callee: Callee, depth: str | None = None) -> str:
        names = self.names
        if callee.is_recursive and depth is None:
            depth = self.constant(self.random.randint(1, _DEEPEST_RECURSION))
        arguments = [depth] if depth else []
        for type_name in list(callee.parameters.values())[len(arguments) :]:
            argument = self.variable(type_name)
            if argument in arguments and type_name == "int":
                argument = self.constant(self.random.randint(1, 99))
            arguments.append(argument)
        receiver = self.receiver(callee)
        self.before_call([*arguments, receiver])
        self.settle([name for name in names.ready if not names.outlives_calls(name)], [])
        self.steps += callee.steps * self.rounds
        value = f"{receiver}.{callee.name}({', '.join(arguments)})"
        return self.assign(self.destination(), value)

    def recursion(self, own: Callee) -> None:
        names = self.names
        deeper = self.assign(names.fresh("boolean"), f"{self.constant(1)} <= depth")

        def recurse() -> None:
            less = self.assign(names.fresh("int"), f"depth - {self.constant(1)}")
            self.call(own, names.read(less))

        self.before_call([deeper])
        self.choose(names.read(deeper), recurse, None)
