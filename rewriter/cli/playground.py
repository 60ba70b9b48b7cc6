"""Writes a static site in which one edits a program and watches it being allocated.

Put the folder on any web host. It needs no server code, and programs never leave the browser.

example:
  friendtj playground -o site --examples testcase
"""

from argparse import ArgumentParser, Namespace

from grammar.diagnostics import plural
from rewriter.cli import console
from rewriter.playground import site


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("-o", dest="folder", required=True, metavar="DIR", help="write the site here")
    help = "copy Python for the browser from this folder of npm's pyodide package"
    add("--pyodide", metavar="DIR", help=help + " (default: the site loads it from Pyodide's CDN)")
    add("--examples", metavar="FOLDER", help="offer these programs in place of ours")


def main(arguments: Namespace) -> int:
    examples, errors = site.read_examples(arguments.examples)
    console.show_errors(errors)
    if not examples:
        console.say("friendtj: error: there is no example for the site to open on")
        return 1
    folder = arguments.folder
    site.write_site(folder, site.site_files(examples, arguments.pyodide))
    console.say(f"wrote {folder}, with {plural(len(examples), 'example')}")
    console.say(f"to try it: python3 -m http.server --bind 127.0.0.1 --directory {folder}")
    return int(bool(errors))
