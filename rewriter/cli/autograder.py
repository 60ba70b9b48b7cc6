"""Packs an assignment, with friendtj itself, for Gradescope or for GitHub Actions.

For Gradescope, PATH is the zip to upload. For GitHub, it is the repository that students start
from, which gets a workflow and the visible cases.

example:
  friendtj assignment lab --seed 271828
  friendtj autograder lab/assignment.toml --for gradescope -o autograder.zip
  friendtj autograder lab/assignment.toml --for github -o starter
"""

from argparse import ArgumentParser, Namespace

from grammar.diagnostics import file_error, plural
from rewriter.cli import console
from rewriter.marking.assignment import load
from rewriter.marking.autograders import write_github, write_gradescope


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("assignment", metavar="FILE", help="from `friendtj assignment`")
    add("--for", dest="service", choices=("gradescope", "github"), required=True)
    add("-o", dest="path", required=True, metavar="PATH", help="a zip, or a repository's folder")


def main(arguments: Namespace) -> int:
    assignment = load(arguments.assignment)
    if arguments.service == "gradescope":
        write_gradescope(assignment, arguments.path)
        console.say(f"wrote {arguments.path}; its total is {assignment.max_score:g} points")
        return 0
    visible = assignment.without_hidden
    if not visible.max_score:
        raise file_error(assignment.path, "only visible cases go to GitHub, and none has any marks")
    workflow = write_github(assignment, arguments.path)
    console.say(
        f"wrote {workflow} and .github/friendtj, with {plural(len(visible.cases), 'visible case')}"
    )
    return 0
