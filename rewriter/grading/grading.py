"""Judges what someone's allocator prints, and sets its slots beside a reference."""

import os
from collections.abc import Generator
from contextlib import closing
from functools import cache

from grammar.diagnostics import Diagnostic, FriendTJError, plural
from grammar.header import find_header
from grammar.limits import MAX_TARGET_BYTES
from grammar.parser import parse
from rewriter.allocation.allocators import DEFAULT
from rewriter.allocation.memory_rules import Plan
from rewriter.batch.files import read_text, shown_name
from rewriter.batch.finding import Found, partner_path
from rewriter.grading.command import Command, Reply
from rewriter.options import Options
from rewriter.pipeline import Rewriter
from validator.expected import read_expected
from validator.judge import Judge, Rules
from validator.memory import slots_of
from validator.results import INVALID, WRONG, Result, failure

_STRAY_LINE = (
    "all of standard output is taken as the target; print debug lines to standard error instead"
)
_NOT_PORTABLE = (
    "more values outlive a call in this source than there are registers, so it does not suit the "
    "course's shared Memory; grade it with --memory frames"
)


def judge_reply(judge: Judge, name: str, reply: Reply) -> Result:
    if reply.problem:
        return failure(name, WRONG, Diagnostic(judge.source.source.name, 1, 1, reply.problem))
    result = judge.judge(name, reply.output, f"<output for {name}>")
    if result.slots is None:
        first = result.diagnostics[0]
        line = first.excerpt.partition("\n")[0].strip()
        if line.strip("}") and ";" not in line and not line.endswith("{"):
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
            texts[item] = _as_given(item.path, rules.k)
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


def _as_given(path: str, k: int | None) -> str:
    """The source for the command: with no byte order mark, which Java refuses, and with k."""
    text = read_text(path).removeprefix("\ufeff")
    if k is None:
        return text
    header = find_header(parse(text, shown_name(path)))
    start, end = (header.start, header.end) if header else (0, 0)
    return f"{text[:start]}/*{k}*/{text[end:]}"


def _with_references(
    result: Result, judge: Judge, expected_file: str | None, max_extra_slots: int | None
) -> Result:
    if result.slots is None:
        return result

    def remark(message: str, severity: str = "note") -> Result:
        return result.noting(Diagnostic(judge.source.source.name, 1, 1, message, severity))

    found, rewriter = result.slots, Rewriter(judge.source)

    @cache
    def plan(allocator: str) -> Plan:
        return rewriter.plan(Options(judge.k, judge.rules.memory, allocator=allocator))

    if result.verdict == WRONG and plan(DEFAULT).obstacle:
        result = remark(_NOT_PORTABLE)
    if expected_file and os.path.lexists(expected_file):
        try:
            text = read_text(expected_file, MAX_TARGET_BYTES)
            references = {"expected": slots_of(read_expected(text, expected_file))}
        except FriendTJError as error:
            return result.noting(*error.diagnostics)
    else:
        references = {"textbook": sum(plan("textbook").sizes), "best": sum(plan(DEFAULT).sizes)}
        if expected_file:
            result = remark(f"there is no {expected_file}, so our allocators stand in for it")
    result = result._replace(references=references)
    yardstick, slots = max(references.items(), key=lambda reference: reference[1])
    if found <= slots or result.verdict == WRONG:
        return result
    extra = plural(found - slots, "slot")
    message = f"right, but poor: it needs {extra} more than the {yardstick} {slots}"
    if max_extra_slots is not None and found - slots > max_extra_slots:
        return remark(f"{message}, and --max-extra-slots allows {max_extra_slots}", "error")
    return remark(message)
