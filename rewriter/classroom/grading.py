"""Judges what someone's allocator prints, and sets its slots beside a reference."""

import os
from collections.abc import Generator
from contextlib import closing

from grammar.diagnostics import Diagnostic, FriendTJError, plural
from grammar.limits import MAX_TARGET_BYTES
from rewriter.batch.files import read_text, shown_name
from rewriter.batch.finding import Found, partner_path
from rewriter.classroom.command import Command, Reply
from rewriter.options import Options
from rewriter.pipeline import Rewriter
from validator.expected import read_expected
from validator.judge import Judge, Rules
from validator.memory import slots_of
from validator.results import INVALID, WRONG, Result, failure

_STRAY_LINE = (
    "all of standard output is taken as the target; print debug lines to standard error instead"
)


def judge_reply(judge: Judge, name: str, reply: Reply) -> Result:
    if reply.problem:
        return failure(name, WRONG, Diagnostic(judge.source.source.name, 1, 1, reply.problem))
    result = judge.judge(name, reply.output, f"<output for {name}>")
    if result.slots is None:
        first = result.diagnostics[0]
        if first.excerpt and not set(first.excerpt) & set(";{}"):
            return result.noting(first._replace(message=_STRAY_LINE, severity="note", excerpt=""))
    return result


def grade_all(
    command: Command,
    found: list[Found],
    sources: str,
    expected: str | None,
    rules: Rules,
    max_extra_slots: int | None,
) -> Generator[Result, None, None]:
    texts: dict[Found, str] = {}
    for item in found:
        try:
            texts[item] = read_text(item.path).removeprefix("\ufeff")  # no Java parser takes it
        except FriendTJError as error:
            yield failure(item.name, INVALID, *error.diagnostics)
    with closing(command.replies(texts.values())) as replies:
        for (item, text), reply in zip(texts.items(), replies, strict=True):
            try:
                judge = Judge(text, shown_name(item.path), rules)
            except FriendTJError as error:
                yield failure(item.name, INVALID, *error.diagnostics)
                continue
            result = judge_reply(judge, item.name, reply)
            expected_file = expected and partner_path(sources, item, expected)
            yield _with_references(result, judge, expected_file, max_extra_slots)


def _with_references(
    result: Result, judge: Judge, expected_file: str | None, max_extra_slots: int | None
) -> Result:
    if result.slots is None:
        return result
    try:
        references = _references(judge, expected_file)
    except FriendTJError as error:
        return result.noting(*error.diagnostics)
    yardstick, slots = max(references.items(), key=lambda reference: reference[1])
    extra = result.slots - slots
    result = result._replace(references=references)
    if extra <= 0 or result.verdict == WRONG:
        return result
    message = f"right, but poor: it needs {plural(extra, 'slot')} more than the {yardstick} {slots}"
    severity = "note"
    if max_extra_slots is not None and extra > max_extra_slots:
        message, severity = f"{message}, and --max-extra-slots allows {max_extra_slots}", "error"
    return result.noting(Diagnostic(judge.source.source.name, 1, 1, message, severity))


def _references(judge: Judge, expected_file: str | None) -> dict[str, int]:
    if expected_file and os.path.lexists(expected_file):
        text = read_text(expected_file, MAX_TARGET_BYTES)
        return {"expected": slots_of(read_expected(text, expected_file))}
    rewriter = Rewriter(judge.source)
    options = Options(judge.k, judge.rules.memory)
    return {
        "textbook": sum(rewriter.plan(options._replace(allocator="textbook")).sizes),
        "best": sum(rewriter.plan(options).sizes),
    }
