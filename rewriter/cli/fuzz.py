"""Grades an allocator on random programs, and shrinks each kind of failure to a small program.

It saves that program, and prints it with the command's output and the diagnosis.

example:
  friendtj fuzz --command 'java -cp assn Main' --count 100 -o failures
"""

from argparse import ArgumentParser, Namespace
from functools import partial

from grammar.diagnostics import FriendTJError, plural
from rewriter.batch.failures import attempt
from rewriter.cli import arguments as shared
from rewriter.cli import console, programs, subject, verdicts
from rewriter.fuzzing import reporting
from rewriter.fuzzing.fuzzing import Fuzzer, Trial
from rewriter.fuzzing.resident import resident_for


def configure(parser: ArgumentParser) -> None:
    subject.add_arguments(parser)
    help = "save the failing programs here (default: fuzz-failures)"
    parser.add_argument("-o", dest="folder", default="fuzz-failures", metavar="DIR", help=help)
    programs.add_arguments(parser, count=50, size=80, dead_code=True)
    verdicts.add_rules(parser)
    shared.add_jobs(parser)


def main(arguments: Namespace) -> int:
    # Here -k goes into each header, and shrinking may lower it.
    rules = verdicts.rules_from(arguments)._replace(k=None)
    command, count = subject.command_from(arguments), arguments.count
    with resident_for(command) as resident:
        fuzzer = Fuzzer(command, rules, resident)
        watch = partial(console.with_progress, total=count)
        findings = fuzzer.search(dict(programs.programs_from(arguments)), watch)
        console.show_errors(findings.errors)
        tally = f"{plural(count, 'program')}: {findings.failed or 'none'} failed"
        if fuzzer.never_answers(findings, count):
            console.say(f"{tally}\n{reporting.describe_breakdown(findings.failures[0])}")
            return 1
        console.say(tally + ("; shrinking one of each kind" if findings.failures else ""))
        for failure in findings.failures:
            _report(fuzzer, failure, arguments.folder)
    return int(bool(findings.failures or findings.errors))


def _report(fuzzer: Fuzzer, failure: Trial, folder: str) -> None:
    small = attempt(f"{failure.name}.java", lambda: fuzzer.explained(fuzzer.shrunk(failure)))
    if isinstance(small, FriendTJError):
        console.show_errors([small])
        small = failure
    try:
        path = reporting.save(small, folder)
    except FriendTJError as error:
        console.show_errors([error])
        path = "not saved"
    console.line_writer()(reporting.describe(small, path) + "\n")
