"""A trial as a student would write it. What follows an object in braces is done to it first."""

import json
import math

from grammar import arithmetic
from grammar.symbols import Constant, Variable
from grammar.types import CHAR, FLOAT, LONG, STRING, Type
from validator.witness.trials import Cells, Known, New, Same, Step, Trial, Value

_LONGEST = 200


def trial_text(trial: Trial) -> str:
    def value_text(value: Value) -> str:
        if type(value) is Known:
            return literal(*value)
        if type(value) is New:
            made = f"new {value.constructor.owner}({listed(value.arguments)})"
            steps = "; ".join([step_text(step) for step in trial.taken(value.steps)])
            return f"{made} {{{steps}}}" if steps else made
        if type(value) is Cells:
            return f"{{{listed(value.values)}}}"
        return value.name if type(value) is Same else "null"

    def listed(values: list[Value]) -> str:
        return ", ".join([value_text(value) for value in values])

    def step_text(step: Step) -> str:
        member = step.member
        name = f"{member.owner}.{member.name}" if member.is_static else member.name
        given = listed(step.values)
        return f"{name} = {given}" if isinstance(member, Variable) else f"{name}({given})"

    method, roots = trial.method, dict(trial.roots)
    receiver = roots.pop("this", None)
    text = f"`{'new ' * method.is_constructor}{method.written_name}({listed([*roots.values()])})`"
    if type(receiver) is New and (receiver.arguments or trial.taken(receiver.steps)):
        text += f" on `{value_text(receiver)}`"
    if statics := trial.taken(trial.statics):
        text += f" after `{'; '.join([step_text(step) for step in statics])}`"
    return text


def literal(value: Constant, of: Type) -> str:
    text = arithmetic.text(value, of)
    if of is STRING:
        return json.dumps(text if len(text) <= _LONGEST else text[:_LONGEST] + "...")
    if of is CHAR:
        return f"'{text}'" if " " <= text <= "~" and text not in "'\\" else f"(char) {value}"
    if of is LONG:
        return text + "L"
    return text + "f" if of is FLOAT and math.isfinite(float(value)) else text
