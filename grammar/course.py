"""Whether a program fits the course's own, narrower grammars.

A course marks with its own parser, so this one reads the text as that does, and not as Java.
"""

import re
from collections.abc import Callable

from grammar import tree
from grammar.course_tokens import (
    ALLOCA,
    END,
    FLOAT,
    HEADER,
    IMPORT,
    INT,
    NAME,
    RESERVED,
    RESERVED_IN_TARGETS,
    is_letter_or_digit,
    kinds_and_texts,
    offset_of,
)
from grammar.diagnostics import Diagnostic, shorten
from grammar.header import find_header
from grammar.library import GUARD
from grammar.limits import deep_recursion
from grammar.queries import MARK
from grammar.tokens import COMMENT

_OPERATORS = ("||", "&&", "<=", "!=", "+", "-", "*", "/")
_LITERALS = (INT, FLOAT, "true", "false")
_PRIMITIVES = ("int", "boolean", "float")
_REGISTER_READS = [["(", "(", primitive, ")", NAME, ")"] for primitive in _PRIMITIVES]
_ATOM = "`NAME`, `((type) NAME)` or `((type) load(N))`"
_COMMENTS = "its comments are `//` and `/** */`"
_WIDENING = "assign the int, and follow that with `r1 = ((Integer) r1).floatValue();`"
_SPELLINGS = {
    IMPORT: f"write {IMPORT} with exactly this spacing, after the header",
    ALLOCA: f"{ALLOCA}, without spaces, follows the declarations",
    HEADER: "it starts with the header `/*k*/`, without spaces",
}


def in_course_scope(source: tree.Program) -> bool:
    """Whether the course's grammars take this source and can express its target."""
    if _has_fields(source):
        return False
    text = source.source.text
    # The header is left out: `-k` may stand in for it, and a target writes its own.
    if header := find_header(source):
        text = text[: header.start] + text[header.end :]
    # Java ends a comment at `/**/` and the course does not, so they read different programs.
    if "/**/" in text and "/**/" in re.findall(COMMENT, text):
        return False
    parser = _Parser("/*0*/" + text, is_target=False)
    return parser.parses() and not parser.leaves_scope and _has_a_target(parser)


def _has_fields(source: tree.Program) -> bool:
    """The quickest sign that a program is outside the scope, and most of those have it."""
    return any(node.declarations for node in source.classes)


def _has_a_target(source: "_Parser") -> bool:
    """A name that hides one of the target's own must be qualified, which the grammar cannot."""
    return not (
        RESERVED_IN_TARGETS & (source.classes | source.methods | source.parameters)
        or "alloca" in source.methods
        or GUARD.name in source.parameters
        or source.types - source.classes
        or ({"Integer", "Number"} <= source.classes and "float" in source.kinds)
    )


def source_misfit(source: tree.Program) -> Diagnostic | None:
    """The first place at which the course's source grammar stops."""
    return _misfit(source, is_target=False)


def target_misfit(target: tree.Program) -> Diagnostic | None:
    """The first place at which the course's target grammar stops."""
    return _misfit(target, is_target=True)


def scope_misfit(source: tree.Program, target: tree.Program) -> Diagnostic | None:
    """The `target_misfit`, if the source is in course scope. A target that fits spares asking."""
    misfit = None if _has_fields(source) else target_misfit(target)
    return misfit if misfit and in_course_scope(source) else None


def _misfit(program: tree.Program, is_target: bool) -> Diagnostic | None:
    text = program.source.text
    if program.get_first_leaf().prefix.startswith("\ufeff"):
        offset, reason = 0, "it refuses a byte order mark, as javac does; save the file without one"
    else:
        parser = _Parser(text, is_target)
        if parser.parses():
            return None
        offset, reason = offset_of(text, parser.at), parser.reason()
    return program.source.diagnostic(offset, f"the course's grammar rejects this: {reason}")


class _Refused(Exception):
    pass


class _Parser:
    """Recursive descent, with a method for each rule. It notes the names that it passes."""

    def __init__(self, text: str, is_target: bool) -> None:
        self.kinds, self.texts = kinds_and_texts(text, is_target)
        self.kinds += [END] * 3  # for looking ahead
        self.is_target = is_target
        self.at = 0
        self.wanted = ""
        self.leaves_scope = FLOAT in self.kinds  # as do fields and arrays
        self.classes: set[str] = set()
        self.methods: set[str] = set()
        self.parameters: set[str] = set()
        self.types: set[str] = set()

    def parses(self) -> bool:
        try:
            with deep_recursion():
                self._program()
        except _Refused:
            return False
        return True

    def reason(self) -> str:
        """Why the parser stopped. A token that Java reads otherwise is the likelier cause."""
        kind, text = self.kinds[self.at], self.texts[self.at]
        if kind == "/*" and self.kinds[self.at + 1] == MARK:
            return "a liveness query is a statement, and cannot stand here"
        if kind == HEADER or (kind == "/*" and self.wanted != HEADER):
            return _COMMENTS
        if kind == "*/":
            return "`*/` is one token; put a space between `*` and the comment"
        if kind == "//":
            return "a `//` comment needs its line end, even on the last line"
        if kind.startswith("/**"):
            return "`/**` always opens a comment, so `/**/` runs on to the next `*/`"
        if self.wanted in _SPELLINGS:
            return _SPELLINGS[self.wanted]
        if self.is_target and (advice := self._conversion_advice()):
            return advice
        if "System" in self.texts[max(self.at - 3, 0) : self.at]:
            return "it prints with `System.out.println`, written without spaces"
        if kind == text and not text.isascii():
            foreign = next(c for c in text if not is_letter_or_digit(c))
            return f"it does not take `{foreign}` (U+{ord(foreign):04X}) for a letter"
        if self.wanted == NAME and kind in RESERVED | RESERVED_IN_TARGETS:
            return f"`{text}` is a reserved word; choose another name"
        wanted = self.wanted if " " in self.wanted else f"`{self.wanted}`"
        return f"here it takes {wanted}, not {f'`{shorten(text)}`' if text else END}"

    def _conversion_advice(self) -> str | None:
        """For the ways in which Java, and not the course, writes a float or a cast."""
        last, ahead = self.kinds[self.at - 1], self.kinds[self.at : self.at + 4]
        if last == INT and self.texts[self.at] in (".", "f", "F"):
            return f"its decimals have no `f` and do not end in 0; {_WIDENING}"
        if self.wanted != _ATOM or ahead[0] != "(" or ahead[2] != ")":
            return None
        if ahead[1] == "float" and ahead[3] == INT:
            return f"it cannot cast a literal; {_WIDENING}"
        if ahead[3] in (NAME, "load"):
            operand = "load(N)" if ahead[3] == "load" else self.texts[self.at + 3]
            return f"a cast has brackets round it: `(({self.texts[self.at + 1]}) {operand})`"
        return None

    def _refuse(self, wanted: str) -> _Refused:
        self.wanted = wanted
        return _Refused()

    def _take(self, *kinds: str) -> None:
        for kind in kinds:
            if self.kinds[self.at] != kind:
                raise self._refuse(kind)
            self.at += 1

    def _takes(self, kind: str) -> bool:
        found = self.kinds[self.at] == kind
        self.at += found
        return found

    def _name(self, names: set[str]) -> None:
        self._take(NAME)
        names.add(self.texts[self.at - 1])

    def _list(self, item: Callable[[], None]) -> None:
        self._take("(")
        if not self._takes(")"):
            item()
            while self._takes(","):
                item()
            self._take(")")

    def _program(self) -> None:
        self._take(HEADER, *[IMPORT] * self.is_target, "class")
        self._name(self.classes)
        self._take("{", "public", "static", "void", "main", "(", "String", "[", "]")
        self._name(self.parameters)
        self._take(")")
        self._body(until="}")
        self._take("}")
        while not self._takes(END):
            self._class()

    def _class(self) -> None:
        self._take("class")
        self._name(self.classes)
        if self._takes("extends"):
            self._name(self.types)
        self._take("{")
        start = self.at
        self._declarations()
        self.leaves_scope |= self.at > start
        while self._takes("public"):
            self._type()
            self._name(self.methods)
            self._list(self._parameter)
            self._body(until="return")
            self._atom()
            self._take(";", "}")
        if not self._takes("}"):
            raise self._refuse("a `public` method or `}`")

    def _parameter(self) -> None:
        self._type()
        self._name(self.parameters)

    def _type(self) -> None:
        kind = self.kinds[self.at]
        if kind == NAME:
            self._name(self.types)
        elif kind not in _PRIMITIVES:
            raise self._refuse("`int`, `int[]`, `boolean`, `float` or a class of the program")
        else:
            self.at += 1
            if kind == "int" and self._takes("["):
                self._take("]")
                self.leaves_scope = True

    def _declarations(self) -> None:
        kinds = self.kinds
        if self.is_target:
            while self._takes("Object"):
                self._take(NAME, ";")
        else:
            while kinds[self.at] in _PRIMITIVES or kinds[self.at] == kinds[self.at + 1] == NAME:
                self._type()
                self._take(NAME, ";")

    def _body(self, until: str) -> None:
        self._take("{")
        self._declarations()
        if self.is_target:
            self._take(ALLOCA)
        self._statements(until)

    def _statements(self, until: str) -> None:
        while self.kinds[self.at] != until:
            self._statement()
        self.at += 1

    def _statement(self) -> None:
        kind = self.kinds[self.at]
        self.at += 1
        if kind == NAME:
            self._assignment()
        elif kind == "store":
            self._take("(", INT, ",")
            self._expression()
            self._take(")", ";")
        elif kind == "{":
            self._statements(until="}")
        elif kind in ("if", "while", "System.out.println"):
            self._take("(")
            self._atom()
            self._take(")")
            if kind == "System.out.println":
                self._take(";")
            else:
                self._statement()
            if kind == "if" and self._takes("else"):
                self._statement()
        elif kind == "/*" and self._takes(MARK):
            self._take("*/")
        else:
            self.at -= 1
            raise self._refuse("an assignment, a block, `if`, `while` or `System.out.println`")

    def _assignment(self) -> None:
        if self._takes("="):
            self._expression()
            self._take(";")
            return
        self.leaves_scope = True
        if self._takes("["):
            self._take(NAME, "]", "=", NAME, ";")
        else:
            self._take("." if self.kinds[self.at] == "." else "=", NAME, "=", NAME, ";")

    def _expression(self) -> None:
        kinds = self.kinds
        first = kinds[self.at]
        if first == "new":
            self._creation()
        elif first in ("this", "!"):
            self.at += 1
            if first == "!":
                self._atom()
        elif first in _LITERALS and not self.is_target:
            self.at += 1
        elif first == NAME and (kinds[self.at + 1] == "[" or kinds[self.at + 2] == "length"):
            self._take(NAME, *(("[", NAME, "]") if kinds[self.at + 1] == "[" else (".", "length")))
            self.leaves_scope = True
        else:
            self._operand()
            if kinds[self.at] in _OPERATORS:
                self.at += 1
                self._operand()
            elif first not in _LITERALS and self._takes("."):
                self._take(NAME)
                self._list(self._atom)

    def _creation(self) -> None:
        self._take("new")
        if self._takes("int"):
            self._take("[", NAME, "]")
            self.leaves_scope = True
        else:
            self._name(self.types)
            self._take("(", ")")

    def _operand(self) -> None:
        if self.is_target and self.kinds[self.at] in _LITERALS:
            self.at += 1
        else:
            self._atom()

    def _atom(self) -> None:
        if self._takes(NAME):
            return
        if not self.is_target:
            raise self._refuse(NAME)
        ahead = self.kinds[self.at : self.at + 6]
        if ahead in _REGISTER_READS:  # most of a target's tokens are in these
            self.at += 6
            return
        if ahead[:2] != ["(", "("]:
            raise self._refuse(_ATOM)
        self.at += 2
        self._type()
        self._take(")")
        if self._takes("load"):
            self._take("(", INT, ")", ")")
        else:
            self._take(NAME, ")")
