"""Grades an allocator on random programs, and shrinks each kind of failure to a small program.

It saves that program, and prints it with the command's output and the diagnosis.

example:
  friendtj fuzz --command 'java -cp assn Main' --count 100 -o failures
"""

from argparse import ArgumentParser, Namespace
from contextlib import closing

from grammar.diagnostics import FriendTJError, plural
from rewriter.cli import arguments as shared
from rewriter.cli import console, programs, subject, verdicts
from rewriter.fuzzing import fuzzing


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
    fuzzer = fuzzing.Fuzzer(subject.command_from(arguments), rules)
    with closing(fuzzer.trials(dict(programs.programs_from(arguments)))) as trials:
        failures = list(filter(None, console.with_progress(trials, arguments.count)))
    tally = f"{plural(arguments.count, 'program')}: {len(failures) or 'none'} failed"
    console.say(tally + "; shrinking one of each kind" * bool(failures))
    for failure in fuzzer.distinct(failures):
        try:
            path = fuzzing.save(failure, arguments.folder)
        except FriendTJError as error:
            console.show_errors([error])
            path = "not saved"
        console.line_writer()(fuzzing.describe(failure, path) + "\n")
    return int(bool(failures))
