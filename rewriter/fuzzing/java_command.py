"""Takes a plain `java ... Main` command apart."""

import os
import re
from typing import NamedTuple

_CLASS_PATH = ("-cp", "-classpath", "--class-path")
# Those that mean the same whichever class is started, and by whichever loader.
_PLAIN_OPTION = re.compile(r"-D|-X|-[ed]s?a\b|-(en|dis)ableassertions|-server$|--enable-preview$")
_CLASS_NAME = re.compile(r"[\w$]+(\.[\w$]+)*")


class JavaCommand(NamedTuple):
    java: str
    options: list[str]
    class_path: str
    main: str
    arguments: list[str]


def java_command(words: list[str]) -> JavaCommand | None:
    """None for any other command: a script, `-jar`, a source file, a module or an agent."""
    if os.path.basename(words[0]) != "java":
        return None
    options, class_path, rest = [], os.environ.get("CLASSPATH", os.curdir), iter(words[1:])
    for word in rest:
        if word in _CLASS_PATH:
            class_path = next(rest, "")
        elif word.startswith("--class-path="):
            class_path = word.partition("=")[2]
        elif _PLAIN_OPTION.match(word):
            options.append(word)
        elif _CLASS_NAME.fullmatch(word) and not word.endswith(".java"):
            return JavaCommand(words[0], options, class_path, word, list(rest))
        else:
            break
    return None
