"""Judges what someone's allocator prints, and sets its slots beside a reference."""

import os
import re
from collections.abc import Generator
from contextlib import closing
from functools import cache
from typing import NamedTuple

from grammar.diagnostics import Diagnostic, FriendTJError, Source, plural
from grammar.header import find_header
from grammar.limits import MAX_TARGET_BYTES
from grammar.parser import parse
from rewriter.allocation.allocators import DEFAULT
from rewriter.allocation.memory_rules import Plan
from rewriter.batch.failures import attempt
from rewriter.batch.files import read_text, shown_name, write_file
from rewriter.batch.finding import Found, partner_path
from rewriter.grading.command import Command, Reply
from rewriter.grading.keeping import output_name, placed
from rewriter.options import Options
from rewriter.pipeline import Rewriter
from validator.expected import read_expected
from validator.judge import Judge, Rules
from validator.memory import slots_of
from validator.results import INVALID, WRONG, Result, failure

_STRAY_LINE = (
    "all of standard output is taken as the target; print debug lines to standard error instead"
)
_JAVA_LINE = re.compile(r";|\{\s*$|^[\s}]*$|^[\s}]*(?:/?\*|//|(?:if|else|while|class|public)\b)")
_STATEMENT = re.compile(r"\s*(?:\w+\s*=|(?:store|alloca|return|System|Object|import)\b)")
_NOT_PORTABLE = (
    "more values outlive a call in this source than there are registers, so it does not suit the "
    "course's shared Memory; grade it with --memory frames"
)


class Grading(NamedTuple):
    """`sources` is where the cases were found, and `keep` a folder for the outputs."""

    sources: str
    rules: Rules
    expected: str | None = None
    max_extra_slots: int | None = None
    keep: str | None = None


def judge_reply(judge: Judge, name: str, reply: Reply) -> Result:
    if reply.problem:
        problem = Diagnostic(judge.source.source.name, 1, 1, reply.problem, kind=reply.kind)
        return failure(name, WRONG, problem)
    result = judge.judge(name, reply.output, output_name(name))
    first = result.diagnostics[0] if result.slots is None else None
    if first and _is_debug_line(judge, reply.output, first.line):
        return result.noting(first._replace(message=_STRAY_LINE, severity="note", excerpt=""))
    return result


def _is_debug_line(judge: Judge, output: str, number: int) -> bool:
    """Whether that line is no Java, and the output does better without the lines like it."""
    lines = Source(output, "").lines
    if number > len(lines) or _JAVA_LINE.search(lines[number - 1]):
        return False
    without = judge.judge("", "\n".join(filter(_JAVA_LINE.search, lines)), "")
    may_lack_semicolon = _STATEMENT.match(lines[number - 1])
    return without.passed if may_lack_semicolon else without.slots is not None


def grade_all(
    command: Command, found: list[Found], grading: Grading
) -> Generator[Result, None, None]:
    texts: dict[Found, str] = {}
    for item in found:
        text = attempt(item.path, _as_given, item.path, grading.rules.k)
        if isinstance(text, FriendTJError):
            yield failure(item.name, INVALID, *text.diagnostics)
        else:
            texts[item] = text
    with closing(command.replies(texts.values())) as replies:
        for (item, text), reply in zip(texts.items(), replies, strict=True):
            result = attempt(item.path, _grade, item, text, reply, grading)
            if isinstance(result, FriendTJError):
                result = failure(item.name, INVALID, *result.diagnostics)
            yield result


def _grade(item: Found, text: str, reply: Reply, grading: Grading) -> Result:
    source_file = shown_name(item.path)
    judge = Judge(text, source_file, grading.rules)
    expected_file = grading.expected and partner_path(grading.sources, item, grading.expected)
    result = judge_reply(judge, item.name, reply)
    result = _with_references(result, judge, expected_file, grading.max_extra_slots)
    kept_file = grading.keep and os.path.join(grading.keep, item.name)
    try:
        if kept_file:
            write_file(kept_file, reply.output)
    except FriendTJError as error:
        result, kept_file = result.noting(*error.diagnostics), None
    return placed(result, source_file, kept_file)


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
