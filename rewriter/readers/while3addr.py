"""Reads While3Addr: numbered lines of three-address code. `#` starts a comment."""

import re

from grammar.diagnostics import Source, shorten
from rewriter.flow.blocks import Function
from rewriter.flow.instructions import (
    Assign,
    Const,
    Goto,
    IfGoto,
    Instruction,
    Label,
    Nop,
    Op,
    Value,
    Var,
)
from rewriter.readers.wide import apply_wide

_NUMBER = r"[0-9]{1,19}"
_NAME = r"[^\W\d]\w*+"
_ATOM = rf"{_NAME}|-?{_NUMBER}"
_LINE = re.compile(rf"({_NUMBER})\s*:\s*(.*)")
_ASSIGN = re.compile(rf"({_NAME})\s*:=\s*({_ATOM})(?:\s*([-+*/%])\s*({_ATOM}))?")
_JUMP = re.compile(rf"(?:if\s+({_NAME})\s*([=<])\s*0\s+)?goto\s+({_NUMBER})")
_FORMS = (
    "`x := n`, `x := y`, `x := y op z`, `goto n`, `if x = 0 goto n`, `if x < 0 goto n` or `nop`"
)


def read_while3addr(text: str, name: str) -> Function:
    source = Source(text.removeprefix("\ufeff"), name)
    offsets: dict[Instruction, int] = {}
    following = None
    for line_number, line in enumerate(source.lines, 1):
        if not (line := line.partition("#")[0].strip()):
            continue
        offset = source.code_start(line_number)
        numbered = _LINE.fullmatch(line)
        if not numbered:
            raise source.error(offset, "a While3Addr line starts with its number, as in `0: nop`")
        number = int(numbered[1])
        if following not in (None, number):
            raise source.error(offset, f"lines are numbered in order, so this must be {following}")
        instr = _instruction(numbered[2])
        if instr is None:
            message = f"`{shorten(numbered[2])}` is none of {_FORMS}"
            raise source.error(offset + numbered.start(2), message)
        instr.number, instr.text = number, f"{number}: {' '.join(numbered[2].split())}"
        offsets[instr], following = offset, number + 1
    if following is None:
        raise source.error(0, "the file is empty: it has no instruction")

    first = following - len(offsets)
    targets = set()
    for instr, offset in offsets.items():
        for label in instr.destinations():
            if not first <= int(label) <= following:
                message = (
                    f"this jumps to {label}, but the lines run from {first} to {following - 1}"
                )
                raise source.error(offset, message)
            targets.add(int(label))
    code: list[Instruction] = []
    for instr in offsets:
        code += [Label(str(instr.number)), instr] if instr.number in targets else [instr]
    return Function("main", (), [*code, Label(str(following))], apply_wide)


def _atom(text: str) -> Value:
    return Const(int(text)) if re.fullmatch(f"-?{_NUMBER}", text) else Var(text)


def _instruction(text: str) -> Instruction | None:
    if match := _ASSIGN.fullmatch(text):
        dest, left, operator, right = match.groups()
        value = Op(operator, (_atom(left), _atom(right))) if operator else _atom(left)
        return Assign(dest, value)
    if match := _JUMP.fullmatch(text):
        variable, operator, label = match[1], match[2], str(int(match[3]))
        if not variable:
            return Goto(label)
        condition = Op("==" if operator == "=" else operator, (Var(variable), Const(0)))
        return IfGoto(condition, label)
    return Nop() if text == "nop" else None
