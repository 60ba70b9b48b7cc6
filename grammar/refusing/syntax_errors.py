"""Says in a student's words why the parser stopped."""

from collections import deque
from functools import cache
from itertools import takewhile
from typing import Any

from antlr4 import ATNDeserializer, Token

from grammar.diagnostics import Diagnostic, FriendTJError, Source, shorten
from grammar.driver import OpenRule, StuckError
from grammar.generated.FriendTJParser import FriendTJParser, serializedATN
from grammar.literals import missing_quote
from grammar.refusing.scan import foreign_constructs
from grammar.tokens import EOF, LITERAL_KINDS, illegal_character, tokenise
from grammar.tree import Leaf


def explain_stop(
    parser: FriendTJParser, source: Source, stop: StuckError | FriendTJError
) -> FriendTJError:
    """The error for a parser that is stuck, or whose builder has refused what it matched."""
    if "\0" in source.text:
        message = "this is not UTF-8 text (it holds NUL bytes); if it is UTF-16, save it as UTF-8"
        return source.error(0, message)
    slip = _bad_token(source, parser.kind, parser.leaf)
    if slip is None:
        slip = (
            stop.diagnostics[0]
            if isinstance(stop, FriendTJError)
            else _slip(parser, source, stop.open_rules())
        )
    foreign = foreign_constructs(source)
    # From the line of a foreign construct on, the parser is lost, and what it wanted is noise.
    is_own_fault = all(slip.line < construct.line for construct in foreign)
    return FriendTJError(*([slip] if is_own_fault else []), *foreign)


def _bad_token(source: Source, kind: int, leaf: Leaf) -> Diagnostic | None:
    if kind == FriendTJParser.OPEN_COMMENT:
        return source.diagnostic(leaf.start, "this comment is never closed; end it with `*/`")
    if kind != FriendTJParser.OTHER:
        return None
    at = illegal_character(leaf.value) or 0
    character = leaf.value[at]
    if "\udc80" <= character <= "\udcff":
        message = f"byte 0x{ord(character) - 0xDC00:02X} is not UTF-8 text; save the file as UTF-8"
    else:
        shown = f"`{character}`" if character.isprintable() else "an invisible character"
        message = (
            f"{shown} (U+{ord(character):04X}) cannot stand outside a comment; delete or retype it"
        )
    return source.diagnostic(leaf.start + at, message)


def _slip(parser: FriendTJParser, source: Source, rules: list[OpenRule]) -> Diagnostic:
    leaf = parser.leaf
    earlier = takewhile(lambda token: token[1].start < leaf.start, tokenise(source))
    last = next((leaf for _, leaf in deque(earlier, maxlen=1)), None)
    if last and (unclosed := missing_quote(last.value)):
        return source.diagnostic(last.start, unclosed)
    if last and parser.kind == EOF:
        return source.diagnostic(last.end, "the file ends too early" + _unclosed(rules, source))
    expected = _expected(rules)
    if message := _misplaced(leaf.value, expected):
        return source.diagnostic(leaf.start, message)
    wanted = _wanted(rules[-1].name, expected, leaf.value)
    if last and wanted in ("`;`", "`)`", "`]`"):
        return source.diagnostic(last.end, f"expected {wanted} after `{shorten(last.value)}`")
    return source.diagnostic(leaf.start, f"expected {wanted}, but found `{shorten(leaf.value)}`")


def _unclosed(rules: list[OpenRule], source: Source) -> str:
    braces = [
        node for rule in rules for node in rule.children if type(node) is Leaf and node.value == "{"
    ]
    return f": the `{{` on line {source.line(braces[-1].start)} is never closed" if braces else ""


@cache
def _automaton() -> Any:
    return ATNDeserializer().deserialize(serializedATN())  # type: ignore[no-untyped-call]


def _expected(rules: list[OpenRule]) -> set[str]:
    """The tokens that could stand here."""
    automaton = _automaton()
    kinds = following = set(automaton.nextTokens(automaton.states[rules[-1].state]))
    for rule in reversed(rules[:-1]):
        if Token.EPSILON not in following:
            break
        after_call = automaton.states[rule.state].transitions[0].followState
        following = set(automaton.nextTokens(after_call))
        kinds = kinds | following
    texts = LITERAL_KINDS | {"ID": FriendTJParser.ID}
    return {text for text, kind in texts.items() if kind in kinds}


def _misplaced(word: str, expected: set[str]) -> str | None:
    if "}" not in expected:
        return None
    if word == "else":
        return "this `else` has no `if`; put a branch of several statements in braces"
    if word == "class":
        return "a class cannot be inside another; is a `}` missing above?"
    if word in ("public", "protected", "private", "static", "void", "@"):
        return f"`{word}` cannot stand inside a method; is a `}}` missing above?"
    return None


def _wanted(rule: str, expected: set[str], found: str) -> str:
    if rule == "program":
        return "a class"
    if rule == "classDeclaration" and "}" in expected:
        return "a field or a method"
    if "if" in expected or ("}" in expected and rule != "arrayLiteral"):
        return "a statement"
    if "new" in expected and "." not in expected:
        return "an expression"
    if "boolean" in expected and "." not in expected:
        return "a type"
    if "ID" in expected and rule in ("member", "parameter", "declarator"):
        expected = {"ID"}
    for token in (";", ")", "]", "}", ":", "{", "("):
        if token in expected:
            return f"`{token}`"
    if "ID" in expected:
        return "a name" + (" that is not a keyword" if found.isalpha() else "")
    return " or ".join(f"`{token}`" for token in sorted(expected))
