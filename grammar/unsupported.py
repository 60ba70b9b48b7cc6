"""The rest of Java: what each construct is called, and how friendTJ says it."""


def _missing(construct: str, advice: str = "") -> str:
    return f"friendTJ has no {construct}" + (f"; {advice}" if advice else "")


_LOOP_FLAG = "keep a boolean that the loop's condition or an `if` tests"

JAVA_KEYWORDS = {
    "break": _missing("`break`", _LOOP_FLAG),
    "continue": _missing("`continue`", "put the rest of the loop's body under an `if`"),
    "do": _missing("`do` loop", "write a `while` loop"),
    "double": _missing("`double`", "use `float`"),
    "package": _missing("`package` line", "remove it"),
    "super": _missing("`super`", "give the inherited method a name of its own"),
    "instanceof": _missing("`instanceof`", "override a method instead"),
    "_": "`_` is a keyword in Java; choose another name",
    **{w: _missing(f"`{w}`", "use `int`") for w in ("byte", "char", "long", "short")},
    **{w: _missing("`switch`", "write `if` and `else if`") for w in ("switch", "case", "default")},
    **{w: _missing("interfaces", "use a class and `extends`") for w in ("interface", "implements")},
    **{
        w: _missing(f"`{w}`", "methods are `public`, and fields have no modifier")
        for w in ("private", "protected")
    },
    **{
        w: _missing(f"`{w}`", "remove it")
        for w in ("abstract", "final", "native", "strictfp", "synchronized", "transient")
    },
    **{
        w: _missing(f"exception handling (`{w}`)")
        for w in ("try", "catch", "finally", "throw", "throws")
    },
    **{w: _missing(f"`{w}`") for w in ("assert", "const", "enum", "goto", "volatile")},
}

JAVA_OPERATORS = {
    "++": _missing("`++`", "write `x = x + 1`"),
    "--": _missing("`--`", "write `x = x - 1`"),
    **{f"{op}=": _missing(f"`{op}=`", f"write `x = x {op} y`") for op in "+-*/%&"},
    **{op: _missing(f"`{op}`", "for booleans, use `||`") for op in ("|", "|=")},
    **{op: _missing(f"`{op}`", "for booleans, use `!=`") for op in ("^", "^=")},
    "<<": _missing("shifts", "multiply by a power of 2"),
    ">>": _missing("shifts", "divide by a power of 2"),
    "~": _missing("`~`", "write `-x - 1`"),
    "?": _missing("conditional operator `? :`", "write `if` and `else`"),
    ":": _missing("labels or for-each loops", "write `for (int i = 0; i < n; i = i + 1)`"),
    "->": _missing("lambdas"),
    "@": _missing("annotations", "remove it"),
    "'": _missing("character literals", "use an `int`"),
    '"': _missing("strings", "it computes and prints numbers and booleans"),
    "\\": _missing("Unicode escapes", "write the character itself"),
}

NUMBER = "friendTJ's numbers are plain decimals such as `10` and `1.5`, with no leading 0"
ARRAYS = "friendTJ's only array type is `int[]`"
CONSTRUCTOR = _missing("constructors", "write `new A()` and set the fields in a method")
EARLY_RETURN = _missing("early `return`", "assign the result to a variable and return it last")
OBJECT_METHOD = "Java would call its own `Object.{}` here, which friendTJ lacks; use another name"
IMPORT = "the only import is a target's `import static a5.Memory.*;`"
MAIN = "the only static or void method is `public static void main(String[] args)`"
VOID = _missing("`void` methods other than `main`", "return an `int`")
