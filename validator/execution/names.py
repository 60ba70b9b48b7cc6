"""The Python name of each thing in a program. None is made of the user's text."""

from grammar.library import HASH_CODE, TO_STRING
from grammar.symbols import MethodSymbol, Variable
from grammar.types import ClassType
from validator.execution.runtime import METHOD_PREFIX

INITIALISER_PREFIX = "initialise"
# `Instance` knows these two, since printing calls them unasked.
_KNOWN_METHODS: dict[object, str] = {
    (TO_STRING.name, ()): f"{METHOD_PREFIX}_to_string",
    (HASH_CODE.name, ()): f"{METHOD_PREFIX}_hash_code",
}


class Names:
    """`constants` and `classes` are what the code so far expects to find under their names."""

    def __init__(self) -> None:
        self.numbers: dict[object, int] = {}
        self.constants: dict[str, object] = {}
        self.classes: dict[str, ClassType] = {}

    def _numbered(self, prefix: str, key: object) -> str:
        return f"{prefix}{self.numbers.setdefault(key, len(self.numbers))}"

    def of_constant(self, value: object) -> str:
        name = self._numbered("constant", value)
        self.constants[name] = value
        return name

    def of_class(self, of: ClassType) -> str:
        name = self._numbered("Class", of)
        self.classes[name] = of
        return name

    def of_field(self, field: Variable) -> str:
        """An attribute; or a global, if the field is static."""
        return self._numbered("field", field)

    def of_function(self, method: MethodSymbol) -> str:
        return self._numbered("method", method)

    def of_method(self, method: MethodSymbol) -> str:
        """The attribute that a method shares with those that override it."""
        if "private" in method.modifiers:
            return self._numbered(METHOD_PREFIX, method)
        signature = (method.name, method.parameters)
        return _KNOWN_METHODS.get(signature) or self._numbered(METHOD_PREFIX, signature)

    def of_initialiser(self, of: ClassType) -> tuple[str, str]:
        """For setting up a class's static fields: the flag that it has begun, and the function."""
        return self._numbered("started", of), self._numbered(INITIALISER_PREFIX, of)
