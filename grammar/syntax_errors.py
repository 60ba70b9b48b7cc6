"""Says in a student's words why the parser stopped."""

from grammar import unsupported
from grammar.diagnostics import FriendTJError, Source, shorten
from grammar.generated.FriendTJParser import FriendTJParser as Vocabulary
from grammar.tokens import EOF, illegal_character
from grammar.tree import Leaf

_TYPES = ("int", "boolean", "float")


def syntax_error(
    source: Source, kinds: list[int], leaves: list[Leaf], index: int, rule: str, expected: set[str]
) -> FriendTJError:
    """The error for token `index`, at which `rule` wanted one of `expected`."""
    leaf = leaves[index]
    if "\0" in source.text:
        return source.error(
            0, "this is not UTF-8 text (it holds NUL bytes); if it is UTF-16, save it as UTF-8"
        )
    if error := foreign_token(source, kinds[index], leaf):
        return error
    words = [leaf.value for leaf in leaves[max(index - 3, 0) : index + 4]]
    words = [""] * max(3 - index, 0) + words + [""] * 3
    if message := _foreign_form(rule, words, expected):
        return source.error(leaf.start, message)
    if kinds[index] == EOF:
        return _ends_early(source, leaves)
    wanted = _wanted(rule, expected, leaf.value)
    if wanted in ("`;`", "`)`", "`]`") and index:
        before = leaves[index - 1]
        return source.error(before.end, f"expected {wanted} after `{shorten(before.value)}`")
    return source.error(leaf.start, f"expected {wanted}, but found `{shorten(leaf.value)}`")


def _bad_character(character: str) -> str:
    if "\udc80" <= character <= "\udcff":
        return f"byte 0x{ord(character) - 0xDC00:02X} is not UTF-8 text; save the file as UTF-8"
    shown = f"`{character}`" if character.isprintable() else "an invisible character"
    return f"{shown} (U+{ord(character):04X}) cannot stand outside a comment; delete or retype it"


def foreign_token(source: Source, kind: int, leaf: Leaf) -> FriendTJError | None:
    """The error for a token that no rule takes; None for any other."""
    if kind == Vocabulary.OTHER and (at := illegal_character(leaf.value)) is not None:
        return source.error(leaf.start + at, _bad_character(leaf.value[at]))
    message = _foreign_construct(kind, leaf.value)
    return source.error(leaf.start, message) if message else None


def _foreign_construct(kind: int, text: str) -> str | None:
    if kind == Vocabulary.JAVA_KEYWORD:
        return unsupported.JAVA_KEYWORDS[text]
    if kind == Vocabulary.JAVA_STRING:
        return unsupported.JAVA_OPERATORS['"']
    if kind == Vocabulary.JAVA_NUMBER:
        return f"`{shorten(text)}`: {unsupported.NUMBER}"
    if kind == Vocabulary.OPEN_COMMENT:
        return "this comment is never closed; end it with `*/`"
    if kind in (Vocabulary.JAVA_OPERATOR, Vocabulary.OTHER):
        return unsupported.JAVA_OPERATORS.get(text) or _bad_character(text)
    return None


def _foreign_form(rule: str, words: list[str], expected: set[str]) -> str | None:
    """Knows Java that is made of our own tokens, by the three words on either side."""
    _, second_last, last, word, following, after_that = words[:6]
    if rule == "importStatic" or word == "import":
        return unsupported.IMPORT
    if word == "void":
        return unsupported.MAIN if following == "main" else unsupported.VOID
    if word == "static" or last == "static":
        return unsupported.MAIN
    if word == ";" and (last in (";", "{", "}") or (last == ")" and "if" in expected)):
        return "friendTJ has no empty statement; remove this `;` or write `{}`"
    if word == ";" and last == "return":
        return unsupported.EARLY_RETURN
    if word == "else" and "}" in expected:
        return "this `else` has no `if`; put a branch of several statements in braces"
    if word == "class" and rule != "program":
        return "a class cannot be inside another; is a `}` missing above?"
    if word == "public" and rule in ("method", "statement") and "}" in expected:
        return "a method cannot be inside another; is a `}` missing above?"
    if rule in ("field", "method") and word == "(":
        if "ID" in expected:
            return unsupported.CONSTRUCTOR
        return "a method must be declared `public`" if rule == "field" else None
    if rule == "field" and word == "=":
        return "a field cannot have an initial value; assign it in a method"
    if rule == "method" and word == ";" and "(" in expected:
        return "a field has no modifier; remove `public`"
    if rule == "creation":
        if word == "[" or word in _TYPES:
            return unsupported.ARRAYS
        if last == "(":
            return unsupported.CONSTRUCTOR
    if word == "{" and last in ("=", "]") and rule != "method":
        return "friendTJ has no array initialiser; write `new int[n]` and assign the elements"
    if word == "]" and last == "[":
        if second_last == "int":
            return "`new int[]` needs a size; friendTJ has no array initialiser"
        return unsupported.ARRAYS
    if word == "[" and following == "]":
        return unsupported.ARRAYS if last == "]" else "write the brackets after the type: `int[] a`"
    if word == "," and expected & {";", ")"} and rule in ("field", "statement"):
        return "declare or assign one variable at a time; friendTJ has no comma lists"
    if word == "=" and rule in ("statement", "operand", "arguments", "suffix"):
        return "an assignment cannot be part of an expression; to compare, write `==`"
    if word == "+" and (last == "(" or ("new" in expected and "if" not in expected)):
        return "friendTJ has no unary `+`; remove it"
    if word == "." and following == after_that == ".":
        return "friendTJ has no `...` parameters"
    return None


def _wanted(rule: str, expected: set[str], found: str) -> str:
    if rule == "program":
        return "a class"
    if rule == "classDeclaration" and "}" in expected:
        return "a field or a method"
    if expected & {"if", "}"}:
        return "a statement"
    if "new" in expected and "." not in expected:
        return "an expression"
    if "boolean" in expected:
        return "a type"
    for token in (";", ")", "]", "{", "("):
        if token in expected:
            return f"`{token}`"
    if "ID" in expected:
        return "a name" + (" that is not a keyword" if found.isalpha() else "")
    return " or ".join(f"`{token}`" for token in sorted(expected))


def _ends_early(source: Source, leaves: list[Leaf]) -> FriendTJError:
    if len(leaves) == 1:
        return source.error(0, "the file is empty: it has no class")
    unclosed: list[Leaf] = []
    for leaf in leaves:
        if leaf.value == "{":
            unclosed.append(leaf)
        elif leaf.value == "}":
            unclosed.pop()
    message = "the file ends too early"
    if unclosed:
        message += f": the `{{` on line {source.line(unclosed[-1].start)} is never closed"
    return source.error(leaves[-2].end, message)
