"""The rest of Java: what each construct is called, and how friendTJ says it."""


def _missing(construct: str, advice: str = "") -> str:
    return f"friendTJ has no {construct}" + (f"; {advice}" if advice else "")


_INTERFACES = _missing("interfaces", "use a class and `extends`")

# By the token that shows them. `case`, `catch` and `finally` are only parts of these.
TOKENS = {
    "switch": _missing("`switch`", "write `if` and `else if`"),
    "interface": _INTERFACES,
    "implements": _INTERFACES,
    "enum": _missing("`enum`", "use `static final int` constants"),
    "abstract": _missing("`abstract`", "remove it, and give each method a body"),
    "assert": _missing("`assert`", "test with `if`, and print"),
    "package": _missing("`package` line", "remove it"),
    "try": _missing("exception handling (`try`)", "test with `if` first"),
    "throw": _missing("exception handling (`throw`)", "print a message, and return"),
    "throws": _missing("exception handling (`throws`)", "remove the clause"),
    "->": _missing("lambdas", "write a class with a method"),
    "::": _missing("method references", "write a class with a method"),
    "...": _missing("`...` parameters", "take an array, as in `String[] args`"),
    '"""': _missing("text blocks", "join strings with `+`"),
    "\\": _missing("Unicode escapes outside a literal", "write the character itself"),
    "_": "`_` is a keyword in Java; choose another name",
    **{word: f"`{word}` is reserved in Java; choose another name" for word in ("const", "goto")},
    **{word: _missing(f"`{word}`", "use `int`") for word in ("byte", "short")},
    **{
        word: _missing(f"`{word}`", "remove it")
        for word in ("native", "strictfp", "synchronized", "transient", "volatile")
    },
}

IMPORT = _missing("imports but a target's `import static a5.Memory.*;`", "remove it")
ANNOTATION = _missing("annotations but `@Override`", "remove it")
FOR_EACH = _missing("for-each loop", "write `for (int i = 0; i < a.length; i++)`")
LABEL = _missing("labels", "keep a boolean that the outer loop tests, or `return`")
GENERICS = _missing("generics", "use an array, or a class of your own")
NESTED_CLASS = _missing("nested classes", "move this one to the top level of the file")
ANONYMOUS_CLASS = _missing("anonymous classes", "write a class that `extends` this one")
RECORD = _missing("records", "write a class with fields and a constructor")
INITIALISER_BLOCK = _missing("initialiser blocks", "assign in a constructor, or in `main`")
PATTERN = _missing("`instanceof` patterns", "cast after the test")
CLASS_LITERAL = _missing("class literals", "use `instanceof`")
QUALIFIED_SELF = _missing("class name before `this` or `super`", "remove the name")
QUALIFIED_NEW = _missing("dotted names after `new`", "write the class's own name")
VAR = _missing("`var`", "write the type")
STATIC_CALL = _missing(
    "static initialiser that calls or constructs the program's own classes",
    "assign this field at the start of `main`",
)

_INSTEAD = {
    "printf": "join the parts with `+` in `print`",
    "format": "join the parts with `+`",
    "pow": "multiply in a loop",
    "floor": "for a number that is not negative, cast with `(int)`",
    "round": "for a number that is not negative, write `(int) (x + 0.5)`",
    "err": "print to `System.out`",
    "exit": "return from `main`",
    "isEmpty": "test `length() == 0`",
    "substring": "build it with `charAt` in a loop",
    "toCharArray": "use `charAt`",
    "String.valueOf": 'write `"" + x`',
    "toString": 'write `"" + x`',
    "equals": "compare with `==`, or give the class its own",
    "clone": "copy in a loop",
    "arraycopy": "copy in a loop",
    "StringBuilder": "join strings with `+`",
    "ArrayList": "use an array",
    "Scanner": "a program has no input",
}


def boxing(primitive: object) -> str:
    return _missing("boxing", f"keep this value in a variable of type `{primitive}`")


def not_in_library(name: str) -> str:
    advice = _INSTEAD.get(name) or _INSTEAD.get(name.rpartition(".")[2])
    return f"friendTJ's library has no `{name}`" + (f"; {advice}" if advice else "")


def no_class(name: str) -> str:
    if name in _INSTEAD:
        return not_in_library(name)
    return f"there is no class `{name}`, in this file or in friendTJ's library"
