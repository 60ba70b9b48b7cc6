"""Seeded damage to programs."""

import re

from grammar import tree
from validator.proof.form import registers_of
from validator.proof.program import read_target

TOKEN = re.compile(r"/\*.*?\*/|//[^\n]*|[0-9.]+f|\w+|[<>=!]=|&&|\|\||\S", re.DOTALL)
_KINDS = [
    ["int", "boolean", "float"],
    ["+", "-", "*", "/", "%", "&"],
    ["<", "<=", ">", ">=", "==", "!=", "&&", "||"],
    ["true", "false", "null", "this", "0", "1", "2.5f", "2147483648"],
    ["if", "while"],
]


def _replace(random, text, pattern, new):
    found = list(re.finditer(pattern, text))
    if not found:
        return text
    match = random.choice(found)
    return text[: match.start()] + new(match[0]) + text[match.end() :]


def _move_lines(random, text, swap):
    lines = text.split("\n")
    simple = [
        n for n, line in enumerate(lines) if re.match(r"\s*(?!Object|alloca|import).*;$", line)
    ]
    at = random.choice(simple)
    lines[at : at + 2] = lines[at : at + 2][::-1] if swap else lines[at + 1 : at + 2]
    return "\n".join(lines)


_REGISTER = r"(?<!Object )\br_*[0-9]+\b"
_EXCHANGES = [
    ["+", "-", "*", "/", "%"],
    ["&", "|", "^", "<<", ">>", ">>>"],
    ["<", "<=", ">", ">=", "==", "!="],
    ["&&", "||", "&"],
    ["++", "--"],
    ["+=", "-=", "=", "*="],
    ["break", "continue"],
    ["true", "false"],
    ["this", "super"],
    ["min", "max"],
    ["print", "println"],
    ["int", "long", "char", "float", "double", "boolean", "String", "Object"],
    ["floatValue", "intValue", "doubleValue"],
]


def _exchange(random, text):
    words = random.choice(_EXCHANGES)
    pattern = "|".join(rf"(?<![-+*&|<>=!\w]){re.escape(word)}(?![-+*&|<>=\w])" for word in words)
    return _replace(random, text, pattern, lambda old: random.choice(words))


def mutate_target(random, text):
    """Changes a register, slot, cast, operator, jump or constant; or drops or moves statements."""
    changes = [
        (_REGISTER, lambda old: old.rstrip("0123456789") + str(random.randint(1, 3))),
        (r"(?<=load\()[0-9]+|(?<=store\()[0-9]+", lambda old: str(random.randrange(3))),
        (r"(?<=[ ,])[0-9]+\b", lambda old: str(abs(int(old) - 1))),
        (r"(?<=alloca\()[1-9][0-9]*", lambda old: str(int(old) - 1)),
        (r"\((?:int|long|char|float|double)\) (?!r_*[0-9]|load)|(?<=[0-9])[Lf]\b", lambda old: ""),
        (r"\(\(\w+\) ?r_*[0-9]+\)", lambda old: old[1:-1].split(")")[1]),  # it loses its cast
        (r"!(?!=)|-(?=\()|CALL_FRAME.leave", lambda old: ""),
        (r"[\w.]+ [-+*&<] [\w.]+(?=[;)])", lambda old: " ".join(old.split()[::-1])),
    ]
    kind = random.randrange(len(changes) + 7)
    if kind < len(changes):
        return _replace(random, text, *changes[kind])
    if kind < len(changes) + 3:
        return _exchange(random, text)
    return _move_lines(random, text, swap=kind % 2)


def register_changes(random, text, count):
    """Copies of a target with one register changed to another, each with the line of the change."""
    uses = [
        (node, method)
        for method in read_target(text, "").methods
        if len(registers_of(method)) > 1
        for node in tree.walk(method.body)
        if type(node) is tree.Name and type(node.parent) is not tree.Declarator
        if getattr(node, "variable", None) in registers_of(method)
    ]
    for name, method in random.sample(uses, min(count, len(uses))):
        other = random.choice([r.name for r in registers_of(method) if r is not name.variable])
        yield text[: name.start] + other + text[name.end :], name.line


def mutate_source(random, text):
    """A change that mostly keeps the syntax, and may break names, types or assignment."""
    kind = random.randrange(6)
    if kind < 2:
        return _move_lines(random, text, swap=kind)
    tokens = [match for match in TOKEN.finditer(text) if match[0][:2] not in ("//", "/*")]
    names = [m[0] for m in tokens if m[0].isidentifier() and not any(m[0] in k for k in _KINDS)]
    match = random.choice([m for m in tokens if m[0] not in "(){};.,=[]"])
    choices = next((words for words in _KINDS if match[0] in words), names)
    new = random.choice(_KINDS[3] if kind == 2 else choices)
    return text[: match.start()] + new + text[match.end() :]


def garble(random, text, others):
    """Any damage at all: pieces are cut, doubled, borrowed from `others`, or replaced by junk."""
    junk = ["\0", "\udce9", "\ufeff", "é", "\\u000a", "/*", '"', "9" * 30, "1e99", "[]", "{}", "\r"]
    junk += ["null", "-1", "true", "()", "/* PRINTLIVEVARIABLES */", "goto 0", "٣", "\u2028"]
    for _ in range(random.choice((1, 1, 1, 2, 4))):
        tokens = list(TOKEN.finditer(text)) or list(re.finditer("", text))
        first = random.randrange(len(tokens))
        last = min(first + random.choice((0, 0, 0, 1, 3, 12)), len(tokens) - 1)
        start, end = tokens[first].start(), tokens[last].end()
        other = random.choice(others)
        at = random.randrange(len(other) + 1)
        pieces = ["", text[start:end] * 2, random.choice(tokens)[0], random.choice(tokens)[0]]
        pieces += [random.choice(junk), other[at : at + random.randrange(60)]]
        text = text[:start] + random.choice(pieces) + text[end:]
    return text
