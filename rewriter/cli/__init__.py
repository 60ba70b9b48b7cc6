"""The `friendtj` command. Each subcommand is a module here, imported only when it is used.

A module's docstring is its help; `configure` adds its arguments; `main` returns the exit status.
"""

import argparse
import gc
import os
import signal
import sys
from contextlib import suppress
from importlib import import_module
from typing import NoReturn

from grammar.diagnostics import FriendTJError
from grammar.startup import defer_parso
from rewriter import __version__
from rewriter.batch.failures import internal_error
from rewriter.batch.garbage import collect_rarely
from rewriter.cli import console

_GROUPS = {
    "to allocate and check": {
        "rewrite": "allocate registers: turn sources into targets",
        "check": "prove and run outputs against their sources",
        "run": "run a source or a target, with no Java",
        "runtime": "write the Memory class that targets import",
    },
    "for a student, to test an allocator": {
        "grade": "run someone's allocator on test cases, and check its outputs",
        "fuzz": "find and shrink programs on which an allocator fails",
        "explain": "write a page that explains an allocation",
    },
    "for a student, to compare analyses with ours": {
        "liveness": "show the variables that are live at each statement",
        "cfg": "show the basic blocks and the control-flow graph",
        "dataflow": "solve a dataflow analysis, block by block",
        "interference": "show the interference graph",
        "ast": "show the syntax tree",
    },
    "for a course's staff": {
        "assignment": "write an assignment: its settings, cases and expected files",
        "mark": "mark a class: a mark sheet, feedback for each student, and a summary",
        "autograder": "pack an assignment for Gradescope or GitHub",
        "generate": "write random test programs",
        "compare": "compare the allocators over a range of k",
        "playground": "write a web site in which one edits a program and sees it allocated",
    },
}
COMMANDS = [name for group in _GROUPS.values() for name in group]
_HELP = """usage: friendtj COMMAND ...    or: friendtj COMMAND --help    or: friendtj --version

A register allocator for the friendTJ teaching dialect, and its validator.

{commands}
example:
  friendtj rewrite testcase -o testcase-output
  friendtj check testcase testcase-output

The exit status is 0 when all is well, 1 when a file is refused or fails, and 2 for wrong usage.
"""


class _Parser(argparse.ArgumentParser):
    def __init__(self, prog: str, text: str) -> None:
        description, _, example = text.partition("\nexample:")
        super().__init__(
            prog=prog,
            description=description,
            epilog="example:" + example,
            formatter_class=_Formatter,
            allow_abbrev=False,
        )


class _Formatter(argparse.RawDescriptionHelpFormatter):
    def __init__(self, prog: str) -> None:
        super().__init__(prog, width=100)  # asking the terminal would cost every run an import


def main(argv: list[str]) -> int:
    if not argv or argv[0] not in COMMANDS:
        return _without_command(argv[0] if argv else None)
    module = import_module(f"{__name__}.{argv[0]}")
    parser = _Parser(f"friendtj {argv[0]}", module.__doc__ or "")
    module.configure(parser)
    arguments, left_over = parser.parse_known_args(argv[1:])
    if left_over:  # perhaps paths on both sides of an option, which take longer to sort out
        arguments = parser.parse_intermixed_args(argv[1:])
    try:
        status: int = module.main(arguments)
        return status
    except console.UsageError as error:
        parser.error(str(error))
    except FriendTJError as error:
        console.show_diagnostics(error.diagnostics)
        return 1
    except OSError:
        raise
    except MemoryError:
        message = "there is not enough memory"
    except Exception as error:
        message = internal_error(error)
    console.say(f"friendtj: error: {message}")
    return 1


def _without_command(word: str | None) -> int:
    listing = "".join(
        f"{heading}:\n" + "".join(f"  {name:14}{summary}\n" for name, summary in group.items())
        for heading, group in _GROUPS.items()
    )
    if word in ("-h", "--help"):
        console.write(_HELP.format(commands=listing))
        return 0
    if word == "--version":
        console.show(f"friendtj {__version__}")
        return 0
    problem = "name a command" if word is None else f"there is no command {word!r}"
    console.say(f"{listing}\nfriendtj: error: {problem}")
    return 2


def entry() -> NoReturn:
    """The whole process."""
    collect_rarely()
    defer_parso()
    _end_on_signals()
    try:
        status = main(sys.argv[1:])
        sys.stdout.flush()
    except KeyboardInterrupt:
        with suppress(OSError):  # the terminal may be gone
            console.say("friendtj: interrupted")
        status = 130
    except OSError as error:
        if not isinstance(error, BrokenPipeError):
            console.say(f"friendtj: error: {error.strerror or error}")
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or exit would flush again
        status = 1
    gc.freeze()  # or Python would spend up to a quarter of the run on freeing the trees
    sys.exit(status)


def _end_on_signals() -> None:
    """`kill` and a closed terminal act as Ctrl-C does, so that they too clean up."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # nohup
        signal.signal(signal.SIGHUP, signal.default_int_handler)
