"""The generator's account of one method's variables."""

from collections import Counter
from itertools import islice
from random import Random
from typing import NamedTuple

_STEMS = {"boolean": "ok", "float": "f"}
_LETTERS = "abcdeghmstuwxyz"
_RECENT = 20


class Style(NamedTuple):
    k: int
    dead_code: bool
    pressure: int | None

    def values_at_once(self, random: Random) -> int:
        return self.pressure or min(self.k, 12) + random.randint(1, 3)


class Variables:
    """No set is iterated, so that a seed gives one program under any hash seed.

    `ready` may be read here. `unread` must still be read, or their assignments are dead.
    Only `saved` locals outlive calls. There are at most k, so each can have its own register.
    `locked` must keep their values, as a loop's counter must.
    """

    def __init__(self, random: Random, parameters: dict[str, str], k: int) -> None:
        self.random = random
        self.parameters = parameters
        self.types = dict(parameters)
        self.k = k
        self.ready = list(parameters)
        self.unread: list[str] = []
        self.saved: list[str] = []
        self.locked: list[str] = []
        self.reusable: set[str] = set()
        self._counts: Counter[str] = Counter()

    @property
    def free(self) -> list[str]:
        """The locals that hold a value, and may give it up."""
        return [n for n in self.ready if n not in self.parameters and n not in self.locked]

    def of_type(self, type_name: str) -> list[str]:
        return [name for name in self.ready if self.types[name] == type_name]

    def writable(self, type_name: str) -> list[str]:
        return [name for name in self.of_type(type_name) if name not in self.locked]

    def outlives_calls(self, name: str) -> bool:
        return name in self.saved or name in self.parameters

    def fresh(self, type_name: str) -> str:
        """A local that holds nothing needed: a new one, or a recent one for a second live range."""
        idle = [
            name
            for name in islice(reversed(self.types), _RECENT)
            if self.types[name] == type_name and name in self.reusable and name not in self.ready
        ]
        if idle and self.random.random() < 0.6:
            return self.random.choice(idle)
        self.reusable.add(name := self.declare(type_name))
        return name

    def declare(self, type_name: str, stem: str | None = None) -> str:
        stem = stem or _STEMS.get(type_name, "" if type_name == "int" else "o")
        count = self._counts[stem]
        self._counts[stem] += 1
        if not stem:
            count, letter = divmod(count, len(_LETTERS))
            stem = _LETTERS[letter]
        name = f"{stem}{count + 1 if count else ''}"
        self.types[name] = type_name
        return name

    def read(self, name: str) -> str:
        if name in self.unread:
            self.unread.remove(name)
        return name

    def written(self, name: str) -> None:
        self.ready += [name] * (name not in self.ready)
        self.unread += [name] * (name not in self.unread)

    def retire(self, name: str) -> None:
        self.ready.remove(self.read(name))

    def save(self, name: str) -> bool:
        """Lets a local outlive calls, if a register is left for it."""
        if not self.outlives_calls(name) and len(self.saved) < self.k:
            self.saved.append(name)
        return self.outlives_calls(name)
