"""A whole program: `main`, and families of classes with fields, constructors and methods.

Each method calls the one written before it, and `main` the last of each family, so all of them run.
"""

from collections import Counter
from random import Random

from rewriter.generating.full import bodies, expressions, simple
from rewriter.generating.full.method import Field, Members, Method, Routine
from rewriter.generating.full.printing import ID_FIELD
from rewriter.generating.full.statements import statements
from rewriter.generating.full.syntax import PRIMITIVES, Code, binary
from rewriter.generating.variables import Style

_METHOD_LINES = 40  # with its share of the classes and of `main`
_FAMILY_SIZE = 4
_MOST_STEPS_TO_REPEAT = 500
_ACCESS: tuple[tuple[str, ...], ...] = ((), ("public",), ("public",), ("protected",))
# Among the names are those that a target uses for its own ends.
_CLASSES = (
    *(("Shape", "Square"), ("Account", "Savings"), ("Animal", "Dog"), ("Counter", "Timer")),
    *(("Object", "Thing"), ("Memory", "Cache")),
)
_VERBS = ("mix", "fold", "scan", "grow", "check", "apply", "measure", "load", "store", "alloca")
_FIELDS = ("total", "size", "name", "level", "weight", "state", "count", "limit", "r1", "r2")


def write_program(
    random: Random, style: Style, name: str, size: int, methods: int | None
) -> list[str]:
    return _Program(random, style, name).lines(size, methods)


class _Program:
    def __init__(self, random: Random, style: Style, name: str) -> None:
        self.random = random
        self.style = style
        self.main = name
        self.members = Members()
        self.members.write(name, f"{random.choice(('', 'public '))}class {name} {{")
        self.field_steps: Counter[str] = Counter()  # that each class's initialisers take

    def lines(self, size: int, methods: int | None) -> list[str]:
        count = methods or max(1, round(size / _METHOD_LINES + self.random.uniform(-0.5, 0.5)))
        self._add_fields(self.main, self.random.sample(_FIELDS, 2), ("static",))
        if self.random.random() < 0.25:
            self._add_overloads()
        heads, main_size = [], min(size // 6, _METHOD_LINES)
        for number, done in enumerate(range(0, count, _FAMILY_SIZE)):
            left = count - done
            share = (size - main_size - self._size) * min(left, _FAMILY_SIZE) // left
            heads.append(self._add_family(number, min(left, _FAMILY_SIZE), share))
        bodies.write_main(self._writer(self.main), heads, main_size)
        lines = []
        for body in self.members.text.values():
            lines += [*body, "};" if self._chance(0.05) else "}"]
        return lines

    @property
    def _size(self) -> int:
        return self.members.size + len(self.members.text)

    def _chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def _writer(self, owner: str, has_this: bool = False) -> Method:
        method = Method(self.random, self.style, self.members, owner)
        method.has_this = has_this
        return method

    def _add_family(self, number: int, count: int, size: int) -> Routine:
        """`count` methods, mostly in a new class and its subclass. Gives the last."""
        end = self._size + size
        verbs = self.random.sample(_VERBS, count)
        owner, derived, previous = self.main, None, None
        if number or self._chance(0.8):
            owner, derived = (f"{name}{number or ''}" for name in self.random.choice(_CLASSES))
            self._open_class(owner)
            if count > 2:  # a helper, which fields and constructors can call
                previous = self._add_method(owner, verbs.pop(), ("static",), 6, None)
            fields = self.random.sample(_FIELDS, 5)
            self._complete_class(owner, fields[:3])
            if size > 50 and self._chance(0.7):
                self._open_class(derived, owner)
                self._complete_class(derived, fields[3:])
        overridden = self.random.choice(verbs) if derived in self.members.text else None
        while verbs:
            verb = verbs.pop()
            lines = (end - self._size) // (len(verbs) + 1) - 4
            modifiers = self.random.choice(_ACCESS)
            if verb != overridden:
                modifiers = ("private",) if verbs and self._chance(0.3) else modifiers
                if owner == self.main or self._chance(0.2):
                    modifiers += ("static",)
                modifiers += ("final",) * self._chance(0.1)
            overrider = derived if verb == overridden else None
            previous = self._add_method(owner, verb, modifiers, lines, previous, overrider)
        assert previous
        return previous

    def _open_class(self, name: str, parent: str | None = None) -> None:
        heading = f"class {name}"
        if parent:
            heading = f"{'final ' * self._chance(0.2)}{heading} extends {parent}"
            self.members.parents[name], self.members.children[parent] = parent, name
        self.members.write(name, f"{heading} {{")

    def _complete_class(self, name: str, fields: list[str]) -> None:
        is_base = name not in self.members.parents
        if is_base or self._chance(0.4):  # in a subclass it hides the other
            self.members.write(name, f"  int {ID_FIELD} = {self.random.randint(1, 99)};")
            self.members.fields.append(Field(ID_FIELD, "int", name, ()))
        given, *others = fields
        self._add_fields(name, others, ())
        if is_base and self._chance(0.2):
            steps = self.field_steps[name]
            self.members.constructors[name] = [Routine(name, name, (), (), name, steps=steps)]
        else:
            self._add_constructors(name, given)
        if is_base and self._chance(0.4):
            self._add_to_string(name)

    def _add_fields(self, owner: str, names: list[str], modifiers: tuple[str, ...]) -> None:
        for name in names:
            own = self.random.choice((*_ACCESS, ("private",)))
            own += modifiers or ("static",) * self._chance(0.15)
            own += ("final",) * self._chance(0.2)
            method = self._writer(owner, has_this="static" not in own)
            method.may_write = False
            method.is_calling = method.has_this and self._chance(0.5)
            type_name = method.any_type()
            text = " ".join([*own, type_name, name])
            if "final" in own or type_name not in PRIMITIVES or self._chance(0.8):
                method.declare(type_name, name)  # its initialiser may not name it
                text += f" = {simple.initial_value(method, type_name, 1)}"
            self.members.write(owner, f"  {text};")
            self.members.fields.append(Field(name, type_name, owner, own))
            self.field_steps[owner] += method.steps

    def _add_constructors(self, owner: str, field: str) -> None:
        """One that sets a field, and perhaps one with no parameters that goes through it."""
        method = self._writer(owner)
        method.steps = self.field_steps[owner]
        type_name = method.some_type()
        modifiers = self.random.choice(((), ("private",), ("final",), ("private", "final")))
        self.members.write(owner, f"  {' '.join([*modifiers, type_name, field])};")
        method.add_parameter(type_name, field)
        if parent := self.members.parents.get(owner):
            self._chain(method, "super", self.random.choice(self.members.constructors[parent]))
        method.emit(f"this.{field} = {field};")
        self.members.fields.append(Field(field, type_name, owner, modifiers))
        method.has_this, method.result = True, "void"
        with method.setting(may_call=self._chance(0.5)):
            statements(method, self.random.randint(0, 4))
        steps = bodies.finish(method, [*self.random.choice(_ACCESS), owner])
        constructors = [Routine(owner, owner, (), (type_name,), owner, steps=steps)]
        if self._chance(0.4):
            method = self._writer(owner)
            self._chain(method, "this", constructors[0])
            method.has_this = True
            statements(method, self.random.randint(0, 2))
            constructors.append(
                Routine(owner, owner, (), (), owner, steps=bodies.finish(method, [owner]))
            )
        self.members.constructors[owner] = constructors

    def _chain(self, method: Method, keyword: str, constructor: Routine) -> None:
        with method.setting(is_calling=True):
            arguments = expressions.arguments(method, constructor, 1)
        if constructor.parameters or self._chance(0.5):
            method.emit(f"{keyword}{arguments};")

    def _add_to_string(self, owner: str) -> None:
        method = self._writer(owner, has_this=True)
        method.may_call = False
        statements(method, self.random.randint(0, 3))
        simple.settle(method, method.names.unread.copy())
        with method.setting(may_write=False):
            text = expressions.piece_of_text(method, 1)
        label = Code(f'"{owner} "')
        method.emit(f"return {binary(label, '+', text)};")
        self.members.text_steps[owner] = bodies.finish(method, ["@Override public String toString"])

    def _add_overloads(self) -> None:
        for type_name in (*self.random.sample(("char", "int", "long", "float"), 2), "double"):
            line = f'  static String describe({type_name} x) {{ return "{type_name}"; }}'
            self.members.write(self.main, line)
        self.members.describer = self.main

    def _add_method(
        self,
        owner: str,
        name: str,
        modifiers: tuple[str, ...],
        size: int,
        must_call: Routine | None,
        overrider: str | None = None,
    ) -> Routine:
        method = self._writer(owner)
        may_recurse = not overrider and not (must_call and must_call.steps > _MOST_STEPS_TO_REPEAT)
        routine = bodies.signature(method, name, modifiers, may_recurse)
        steps = bodies.write_method(
            method, routine, size * 2 // 3 if overrider else size, must_call
        )
        if overrider:
            inherited = routine._replace(steps=steps)
            steps += bodies.write_override(self._writer(overrider), inherited, size // 3)
        self.members.methods.append(routine := routine._replace(steps=steps))
        return routine
