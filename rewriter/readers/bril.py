"""Reads Bril, as JSON."""

import json
from functools import cached_property
from typing import Any, TypeVar

from grammar.diagnostics import FriendTJError, Source, file_error, plural, shorten
from rewriter.flow.blocks import Block, Function
from rewriter.flow.instructions import (
    Assign,
    Const,
    Effect,
    Goto,
    IfGoto,
    Instruction,
    Label,
    Nop,
    Op,
    Return,
    Value,
    Var,
)
from rewriter.readers.speculation import Guard, is_operation, with_rollbacks
from rewriter.readers.wide import apply_wide, wide_text

_T = TypeVar("_T")
_SYMBOLS = {"add": "+", "sub": "-", "mul": "*", "div": "/", "and": "&&", "or": "||", "not": "!"}
_SYMBOLS |= {"eq": "==", "lt": "<", "gt": ">", "le": "<=", "ge": ">="}
_KINDS: dict[type, str] = {dict: "an object", list: "a list", str: "a string"}
_TYPES = {"int": int, "bool": bool, "float": float, "char": str}
_EXIT = "\0"  # a label that no program has


class _Malformed(Exception):
    pass


class BrilFunction(Function):
    @cached_property
    def data_blocks(self) -> list[Block]:
        has_guard = any(isinstance(instr, Guard) for instr in self.code)
        return with_rollbacks(self) if has_guard else self.blocks

    def constant_text(self, constant: Const) -> str:
        assert constant.value is not None
        return wide_text(constant.value)


def read_bril(text: str, name: str) -> list[Function]:
    source = Source(text.removeprefix("\ufeff"), name)
    try:
        program = json.loads(source.text)
    except json.JSONDecodeError as error:
        message = f"this is not JSON ({error.msg}); `bril2json` converts Bril's text form"
        raise source.error(error.pos, message) from None
    except (RecursionError, ValueError):
        raise file_error(name, "this JSON has nesting or a number past the limit") from None
    try:
        functions = _field(_as(program, dict, "a Bril program"), "functions", list)
        return [_function(_as(function, dict, "a function"), name) for function in functions]
    except _Malformed as error:
        raise file_error(name, str(error)) from None


def _as(value: object, kind: type[_T], role: str) -> _T:
    if not isinstance(value, kind):
        raise _Malformed(f"{role} must be {_KINDS[kind]}")
    if isinstance(value, str) and not value.isprintable():
        raise _Malformed(f"{role} holds a character that cannot be printed")
    return value


def _field(owner: dict[str, Any], key: str, kind: type[_T], default: _T | None = None) -> _T:
    if key not in owner and default is None:
        raise _Malformed(f'"{key}" is missing')
    return _as(owner.get(key, default), kind, f'"{key}"')


def _names(item: dict[str, Any], key: str, count: int | None = None) -> list[str]:
    names = [_as(name, str, f'each of "{key}"') for name in _field(item, key, list, [])]
    if count is not None and len(names) != count:
        raise _Malformed(f"`{item['op']}` takes {plural(count, key[:-1])}, not {len(names)}")
    return names


def _function(function: dict[str, Any], file: str) -> Function:
    name = _field(function, "name", str)
    arguments = (_as(item, dict, "an argument") for item in _field(function, "args", list, []))
    parameters = [_field(argument, "name", str) for argument in arguments]

    def error(number: int, message: str) -> FriendTJError:
        return file_error(file, f"function `{shorten(name)}`, instruction {number}: {message}")

    code: list[Instruction] = []
    labels: set[str] = set()
    for number, item in enumerate(_field(function, "instrs", list)):
        try:
            instr = _instruction(_as(item, dict, "it"))
        except _Malformed as malformed:
            raise error(number, str(malformed)) from None
        instr.number = number
        if type(instr) is Label:
            if instr.name in labels:
                raise error(number, f"the label `{shorten(instr.name)}` is defined twice")
            labels.add(instr.name)
            if code and type(code[-1]) is Label:  # each label has a block, if only an empty one
                code.append(Goto(instr.name))
        elif code and is_operation(code[-1], "speculate"):  # it ends its block
            code.append(Label(f"{_EXIT}{number}"))
        code.append(instr)
    for instr in code:
        for label in instr.destinations():
            if label not in labels:
                raise error(
                    instr.number, f"it jumps to `{shorten(label)}`, but there is no such label"
                )
    if code and type(code[-1]) is Label:
        code += (Goto(_EXIT), Label(_EXIT))
    result = BrilFunction(name, parameters, code, apply_wide)
    fresh = (f"b{number}" for number in range(1, 2 * len(code) + 2) if f"b{number}" not in labels)
    for block in result.blocks[1:-1]:
        block.label = next(fresh) if block.label is None else block.label
    return result


def _instruction(item: dict[str, Any]) -> Instruction:
    if "label" in item:
        label = Label(_field(item, "label", str))
        return label.replace(text=f".{label.name}:")
    op, uses = _field(item, "op", str), _names(item, "args")
    operands = tuple(map(Var, uses))
    words = [op, *("@" + name for name in _names(item, "funcs")), *uses]
    words += ["." + name for name in _names(item, "labels")]
    value: Value = Op(_SYMBOLS.get(op, op), operands)
    instr: Instruction
    if op == "jmp":
        instr = Goto(*_names(item, "labels", 1))
    elif op == "br":
        instr = IfGoto(Var(_names(item, "args", 1)[0]), *_names(item, "labels", 2))
    elif op == "guard":
        instr = Guard(Var(_names(item, "args", 1)[0]), *_names(item, "labels", 1))
    elif op == "ret":
        instr = Return(operands[0] if operands else None)
    elif "dest" in item or op == "const":
        if op == "const":
            value = _constant(item)
            words.append(json.dumps(item["value"]))
        elif op == "id":
            value = Var(_names(item, "args", 1)[0])
        instr = Assign(_field(item, "dest", str), value)
        words.insert(0, f"{instr.dest} =")
    else:
        instr = Nop() if op == "nop" else Effect(value)
    return instr.replace(uses=tuple(uses), text=" ".join(words))


def _constant(item: dict[str, Any]) -> Value:
    """JSON does not tell 3 from 3.0, so the instruction's type does."""
    value, kind = item.get("value"), item.get("type")
    if not isinstance(value, int | float | str):
        raise _Malformed('`const` needs a "value"')
    if kind == "float" and type(value) is int:
        value = float(str(value))  # by way of its digits, a huge one is infinite
    elif kind == "int" and type(value) is float and value.is_integer():
        value = int(value)
    if isinstance(kind, str) and _TYPES.get(kind, type(value)) is not type(value):
        raise _Malformed(f"{shorten(json.dumps(value))} is no constant of type `{kind}`")
    if isinstance(value, str) and len(value) != 1:
        raise _Malformed("a `char` constant must be one character")
    if isinstance(value, int) and value.bit_length() > 64:
        raise _Malformed("the constant does not fit 64 bits")
    return Const(value)
