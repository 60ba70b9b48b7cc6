"""Java's types and operators as text, with no more brackets than precedence needs."""

from typing import NamedTuple

NUMBERS = ("char", "int", "long", "float", "double")  # each widens to those after it
PROMOTED = NUMBERS[1:]  # the types in which Java computes
WHOLE = ("int", "long")
PRIMITIVES = ("boolean", *NUMBERS)
SCALARS = (*PRIMITIVES, "String")
CELLS = 3  # in every array

ASSIGNMENT, CONDITIONAL, UNARY, PRIMARY = 0, 1, 12, 13
_LEVELS = {
    operator: level
    for level, operators in enumerate(
        ("||", "&&", "|", "^", "&", "== !=", "< <= > >= instanceof", "<< >> >>>", "+ -", "* / %"), 2
    )
    for operator in operators.split()
}


class Code(NamedTuple):
    """An expression, and how tightly its outermost operator binds."""

    text: str
    level: int = PRIMARY

    def __str__(self) -> str:
        return self.text

    def at(self, level: int) -> str:
        return self.text if self.level >= level else f"({self.text})"

    def then(self, suffix: str) -> "Code":
        """With `.name`, `[index]` or the like."""
        return Code(self.at(PRIMARY) + suffix)


def binary(left: Code, operator: str, right: Code | str) -> Code:
    level = _LEVELS[operator]
    after = right if isinstance(right, str) else right.at(level + 1)
    return Code(f"{left.at(level)} {operator} {after}", level)


def unary(operator: str, operand: Code) -> Code:
    is_signed = operand.text[0] in "+-"  # `- -a` must not become `--a`
    return Code(operator + operand.at(PRIMARY if is_signed else UNARY), UNARY)


def cast(type_name: str, operand: Code) -> Code:
    return Code(f"({type_name}) {operand.at(UNARY)}", UNARY)


def conditional(condition: Code, then: Code, otherwise: Code) -> Code:
    text = f"{condition.at(CONDITIONAL + 1)} ? {then.at(CONDITIONAL)} : {otherwise.at(CONDITIONAL)}"
    return Code(text, CONDITIONAL)


def listed(codes: list[Code]) -> str:
    return ", ".join(map(str, codes))


def is_array(type_name: str) -> bool:
    return type_name.endswith("[]")


def up_to(number: str) -> tuple[str, ...]:
    """The types that widen to this one, itself included."""
    return NUMBERS[: NUMBERS.index(number) + 1]
