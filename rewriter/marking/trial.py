"""Builds a scratch copy of one submission, and runs it on each case, one after another.

The copy has its folder to itself, so that an allocator may keep working files there.
"""

import os
import shutil
import threading
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir
from typing import NamedTuple

from grammar.diagnostics import file_error, printable
from rewriter.grading.building import build
from rewriter.grading.command import CROWDING, Command, Reply
from rewriter.grading.process import Place, run
from rewriter.grading.words import split_words
from rewriter.marking.archives import BadArchiveError, Entry
from rewriter.marking.assignment import Assignment
from rewriter.marking.layout import lay_out, remove_stale_classes
from rewriter.marking.settings import Settings

NO_CODE, BAD_ARCHIVE, BUILD_FAILED = "no-code", "bad-archive", "build-failed"


class Setback(NamedTuple):
    """Why no case could be run. Its `status` goes on the mark sheet."""

    status: str
    problem: str
    log: str = ""


class Trial(NamedTuple):
    """A reply for each case, or else a setback. A `doubt` is something for a person to look at."""

    replies: list[Reply]
    setback: Setback | None = None
    doubt: str = ""


class CrowdedError(Exception):
    """Something went wrong that the other submissions running may have caused."""


def commands_of(settings: Settings) -> list[list[str]]:
    return [split_words(text) for text in (settings.build, settings.command) if text]


def check_programs(assignment: Assignment, user: str | None) -> None:
    """Refuses to go on if this machine lacks one, since no student is to blame for that."""
    for program, *_ in commands_of(assignment.settings):
        if os.path.dirname(program) and not os.path.isabs(program):
            continue  # it is part of each submission
        if not shutil.which(program):
            message = f"there is no program `{program}` to run; install it, or write `./{program}`"
            raise file_error(assignment.path, f"{message} if it is part of a submission")
        if user and not _may_run(user, program, assignment.settings.build_timeout):
            message = f"the user {user} may not run `{program}`, or may not enter {gettempdir()}"
            raise file_error(assignment.path, message)


def _may_run(user: str, program: str, timeout: float) -> bool:
    words = ["/bin/sh", "-c", 'cd "$1" && command -v "$2"', "sh", gettempdir(), program]
    return run(words, Place(user=user), b"", timeout, None).status == 0


def try_out(
    assignment: Assignment,
    entries: list[Entry],
    user: str | None = None,
    crowd: threading.Event | None = None,
) -> Trial:
    """With a `crowd`, others run too, and this may raise CrowdedError. Setting it cancels all."""
    with TemporaryDirectory(prefix="friendtj-", ignore_cleanup_errors=True) as temporary:
        scratch = Path(temporary).resolve()
        try:
            folders = lay_out(entries, scratch, commands_of(assignment.settings))
        except BadArchiveError as error:
            return Trial([], Setback(BAD_ARCHIVE, printable(str(error))))
        if not folders:
            return Trial([], Setback(NO_CODE, "there is no code in the submission"))
        if assignment.settings.build:
            remove_stale_classes(folders[0])
        if user:
            _hand_over(scratch, user)
        trial = _run(assignment, Place(str(folders[0]), user), crowd)
        if len(folders) > 1:
            names = [
                str(folder.relative_to(scratch)).replace(".unpacked", "") for folder in folders
            ]
            doubt = f"several folders hold code ({', '.join(names[:5])}), and the first was marked"
            trial = trial._replace(doubt=printable(doubt))
        return trial


def _hand_over(scratch: Path, user: str) -> None:
    import pwd

    account = pwd.getpwnam(user)
    for path in [*scratch.rglob("*"), scratch]:
        os.chown(path, account.pw_uid, account.pw_gid)


def _run(assignment: Assignment, place: Place, crowd: threading.Event | None) -> Trial:
    settings = assignment.settings

    def steady(text: str) -> str:
        """The scratch folder has another name on each run."""
        return text.replace(f"{place.folder}{os.sep}", "")

    def steady_reply(reply: Reply) -> Reply:
        return reply._replace(
            problem=reply.problem and steady(reply.problem), log=steady(reply.log)
        )

    if settings.build:
        failed = build(split_words(settings.build), place, settings.build_timeout, crowd)
        if failed and crowd and failed.kind in CROWDING:
            raise CrowdedError
        if failed:
            return Trial([], Setback(BUILD_FAILED, failed.problem, steady(failed.log)))

    command = Command(split_words(settings.command), settings.timeout, place=place)
    sources = [case.text for case in assignment.cases]
    replies = [_in_crowd(command, s, crowd) for s in sources] if crowd else command.replies(sources)
    return Trial([steady_reply(reply) for reply in replies])


def _in_crowd(command: Command, source: str, crowd: threading.Event) -> Reply:
    reply = command.reply(source, crowd)
    if reply.kind in CROWDING or crowd.is_set():
        raise CrowdedError
    return reply
