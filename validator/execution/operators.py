"""Java's operators, conversions and library as Python's text, by type.

Each form is a name, a call or in brackets, so any can stand inside any other. `t` is a temporary
that is used at once.
"""

from grammar import library
from grammar.arithmetic import BITS, COMPARISONS
from grammar.symbols import MethodSymbol
from grammar.types import BOOLEAN, CHAR, DOUBLE, FLOAT, INT, LONG, OBJECT, STRING, Primitive, Type
from validator.execution.runtime import BARE

_LOGICAL = {"&&": "({} and {})", "||": "({} or {})"}
_IDENTITY = {"==": "({} is {})", "!=": "({} is not {})"}
_REAL = {"/": "real_divide({},{})", "%": "real_remainder({},{})"}
_SMALL = 0x3FFFFFFF  # the ints that Python compares fastest

# For each type, the forms that convert other primitives to it. The rest need none.
_CONVERSIONS: dict[Type, dict[Type, str]] = {
    BOOLEAN: {},
    DOUBLE: dict.fromkeys((CHAR, INT, LONG), "float({})"),
    FLOAT: dict.fromkeys((CHAR, INT, LONG, DOUBLE), "to_float({})"),
    LONG: dict.fromkeys((FLOAT, DOUBLE), "to_whole({},64)"),
    INT: dict.fromkeys((FLOAT, DOUBLE), "to_whole({})") | {LONG: "wrap({})"},
    CHAR: dict.fromkeys((FLOAT, DOUBLE), "(to_whole({})&65535)")
    | dict.fromkeys((INT, LONG), "({}&65535)"),
}
# The receiver comes first.
_LIBRARY = {
    (STRING, "length"): "len({}.text)",
    (STRING, "charAt"): "char_at({},{})",
    (STRING, "equals"): "equals({},{})",
    (library.MATH, "sqrt"): "square_root({})",
    (library.MATH, "abs"): "abs({})",
    (library.MATH, "min"): "min({},{})",
    (library.MATH, "max"): "max({},{})",
    (library.OUT, "write"): "write({})",
    (library.OUT, "flush"): "flush()",
    (library.FRAME, "begin"): "NULL",
    (library.FRAME, "leave"): "({})",
    (BOOLEAN.box, "booleanValue"): "as_boolean({})",
    (CHAR.box, "charValue"): "as_char({})",
}
_BARE_CLASSES = {primitive: python.__name__ for python, primitive in BARE.items()}


def box_class(primitive: Primitive) -> str:
    """The Python class of its boxes, unless they need an identity."""
    return _BARE_CLASSES.get(primitive) or str(primitive.box)


def converted(value: str, found: Type, wanted: Type) -> str:
    form = _CONVERSIONS[wanted].get(found)
    return form.format(value) if form else value


class ShortForms:
    """These call the runtime, and are quick to compile."""

    def binary(self, operator: str, of: Type, left: str, right: str) -> str:
        if of is OBJECT:
            return _IDENTITY[operator].format(left, right)
        if operator in _LOGICAL:
            return _LOGICAL[operator].format(left, right)
        if operator in COMPARISONS or operator in "&|^":
            return f"({left}{operator}{right})"
        if of not in BITS:
            form = _REAL.get(operator) or f"{{}}{operator}{{}}"
            return self.rounded(form.format(left, right), of)
        bits = BITS[of]
        if operator in "/%":
            return self.division(operator, bits, left, right)
        if operator in ("<<", ">>", ">>>"):
            left = f"({left}&{2**bits - 1})" if operator == ">>>" else left
            operator, right = operator[:2], f"({right}&{bits - 1})"
        return self.rounded(f"{left}{operator}{right}", of)

    def unary(self, operator: str, of: Type, operand: str) -> str:
        if operator == "-":
            return self.rounded(f"-{operand}", of)
        return f"({'not ' if operator == '!' else operator}{operand})"

    def library_call(self, method: MethodSymbol, operands: list[str]) -> str:
        form = _LIBRARY[method.owner, method.name]
        if method.name in ("min", "max") and method.result not in BITS:
            form = "real_" + form
        value = form.format(*operands or ["NULL"])
        return self.rounded(value, method.result) if method.name == "abs" else value

    def rounded(self, value: str, of: Type) -> str:
        """Python's ints have no end, and its floats are doubles."""
        if of in BITS:
            return self.wrapped(value, BITS[of])
        return f"to_float({value})" if of is FLOAT else f"({value})"

    def wrapped(self, value: str, bits: int) -> str:
        return f"wrap({value})" if bits == 32 else f"wrap({value},{bits})"

    def division(self, operator: str, bits: int, left: str, right: str) -> str:
        if operator == "%":
            return f"remainder({left},{right})"
        return f"divide({left},{right},{bits})"

    def index(self, value: str) -> str:
        """Python would count a negative index from the end."""
        return f"({value}&{2**32 - 1})"

    def unboxed(self, value: str, of: Primitive) -> str:
        return f"as_{of.name}({value})"

    def cast(self, value: str, wanted: str, likely: str) -> str:
        """`likely` is the Python class that the value most often has."""
        return f"cast({value},{wanted})"

    def load(self, slot: int) -> str:
        return f"load(memory,{slot})"


class FastForms(ShortForms):
    """These test for the common case, which saves a call. They take longer to compile."""

    def __init__(self) -> None:
        self.divisions = 0

    def wrapped(self, value: str, bits: int) -> str:
        half = 2 ** (bits - 1)
        most = _SMALL if bits == 32 else half - 1
        return f"(t if {-most}<=(t:={value})<={most} else (t+{half}&{2 * half - 1})-{half})"

    def division(self, operator: str, bits: int, left: str, right: str) -> str:
        # The left side waits while the right is computed, so it needs a name of its own.
        self.divisions += 1
        a = f"dividend{self.divisions}"
        quick = f"{a}{'%' if operator == '%' else '//'}t"
        slow = super().division(operator, bits, a, "t")
        return f"({quick} if ({a}:={left})|(t:={right})>=0 else {slow})"

    def index(self, value: str) -> str:
        return f"(t if (t:={value})>=0 else {2**31})"

    def unboxed(self, value: str, of: Primitive) -> str:
        taken = "t" if of in _BARE_CLASSES else "+t"
        return f"({taken} if type(t:={value}) is {box_class(of)} else as_{of}(t))"

    def cast(self, value: str, wanted: str, likely: str) -> str:
        return f"(t if type(t:={value}) is {likely} else cast(t,{wanted}))"

    def load(self, slot: int) -> str:
        return f"((loads:=loads+1) and memory[{slot}])"
