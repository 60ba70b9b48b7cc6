"""Writes an assignment that is ready to mark: assignment.toml, cases and expected files.

Each small case adds one feature, and any right implementation of the algorithm gets full marks.
Choose a seed and keep it secret: with it, anyone can make the hidden cases.

example:
  friendtj assignment a5 --allocator linear-scan --seed 271828
  friendtj assignment a5 --check
"""

from argparse import ArgumentParser, Namespace

from grammar.diagnostics import plural, printable
from rewriter.cli import arguments as shared
from rewriter.cli import console, subject
from rewriter.generating.features import DEFAULT_FEATURES, check_features
from rewriter.marking import settings
from rewriter.marking.assignment import Assignment, load
from rewriter.marking.drafting import draft, write_draft
from validator.memory import MEMORIES

_DEFAULTS = settings.Settings()


@subject.converter
def _features(text: str) -> tuple[str, ...]:
    return check_features(name.strip() for name in text.split(","))


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("folder", metavar="DIR", help="the assignment's folder")
    help = "the algorithm that you set (default: %(default)s)"
    add("--allocator", choices=settings.ALLOCATORS, default=_DEFAULTS.allocator, help=help)
    shared.add_package(parser)
    add("--seed", type=int, default=0, metavar="S", help="decides the cases (default: 0)")
    for name, help in (("build", "builds a submission"), ("command", "runs it on one source")):
        check = subject.converter(settings.CHECKS[name])
        help += " (default: %(default)s)"
        add(f"--{name}", type=check, default=getattr(_DEFAULTS, name), metavar="CMD", help=help)
    help = "slots, the default: each extra slot costs marks; counts: the counts must match"
    add("--rule", choices=settings.RULES, default=_DEFAULTS.rule, help=help)
    help = "the Memory class to judge on (default: shared, the course's)"
    add("--memory", choices=MEMORIES, default=_DEFAULTS.memory, help=help)
    help = "test only these (default: all but the traps)"
    add("--features", type=_features, default=DEFAULT_FEATURES, metavar="A,B", help=help)
    help = f"also test these: {', '.join(settings.TRAPS)}"
    add("--traps", type=_features, default=(), metavar="A,B", help=help)
    add(
        "--check", action="store_true", help="write nothing; vet the assignment, and list its cases"
    )


def main(arguments: Namespace) -> int:
    if arguments.check:
        assignment = load(arguments.folder)
        console.show(_table(assignment))
    else:
        given = ("allocator", "package", "build", "command", "rule", "memory")
        chosen = _DEFAULTS._replace(**{name: getattr(arguments, name) for name in given})
        features = arguments.features + arguments.traps
        if "spills-across-calls" in features and arguments.memory != "frames":
            reason = "the course's Memory class loses its slots at each call"
            raise console.UsageError(f"spills-across-calls needs --memory frames, since {reason}")
        write_draft(arguments.folder, draft(chosen, arguments.seed, features))
        assignment = load(arguments.folder)
    hidden = sum(case.is_hidden for case in assignment.cases)
    cases = f"{plural(len(assignment.cases), 'case')}, {hidden} of them hidden"
    console.say(f"{assignment.path}: {cases}, for {assignment.max_score:g} marks")
    if hidden and not arguments.check and not arguments.seed:
        console.say("note: without a secret --seed, a student can make the same hidden cases")
    return 0


def _table(assignment: Assignment) -> str:
    names = [printable(case.name) for case in assignment.cases]
    width = max(map(len, names))
    lines = [f"{'case':{width}}  marks  slots  hidden  tests (and also uses)"]
    for name, case in zip(names, assignment.cases, strict=True):
        others = ", ".join(feature for feature in case.features[1:] if feature != case.topic)
        numbers = f"{case.weight:5g}  {case.expected.slots:5}"
        line = f"{name:{width}}  {numbers}  {'yes' if case.is_hidden else '':6}  {case.topic}"
        lines.append(f"{line} ({others})" if others else line)
    return "\n".join(lines)
