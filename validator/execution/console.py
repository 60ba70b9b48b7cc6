"""`System.out`, as Java 17 has it on a UTF-8 terminal."""

from collections.abc import Callable

from validator.execution.limits import MAX_LINES, MAX_OUTPUT
from validator.execution.runtime import LimitReached

Echo = Callable[[str], object] | None

_BUFFER_BYTES = 128


class Console:
    def __init__(self) -> None:
        self.start(None)

    def start(self, echo: Echo) -> None:
        self.echo = echo
        self.shown = bytearray()
        self.waiting = bytearray()  # what `write` has not flushed is lost when the program ends
        self.half_pair = ""  # a high surrogate, which waits for the next character
        self.lines = 0

    @property
    def output(self) -> str:
        return _decoded(self.shown)

    def print(self, text: str) -> None:
        if self.half_pair or not text.isascii():
            text = self._characters(self.half_pair + text)
        if text:
            self.waiting += text.encode(errors="replace")
            self.flush()

    def _characters(self, units: str) -> str:
        waits = "\ud800" <= units[-1] <= "\udbff"
        units, self.half_pair = (units[:-1], units[-1]) if waits else (units, "")
        return units.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "surrogatepass")

    def write(self, value: int) -> None:
        if len(self.waiting) == _BUFFER_BYTES:
            self.flush()
        self.waiting.append(value & 0xFF)
        if value == ord("\n"):
            self.flush()

    def flush(self) -> None:
        waiting = self.waiting
        self.lines += waiting.count(10)
        if self.lines > MAX_LINES:
            raise LimitReached(f"the output is past the limit of {MAX_LINES:,} lines")
        if len(self.shown) + len(waiting) > MAX_OUTPUT:
            raise LimitReached(f"the output is past the limit of {MAX_OUTPUT // 2**20} MB")
        self.shown += waiting
        if self.echo:
            self.echo(_decoded(waiting))
        waiting.clear()


def _decoded(data: bytearray) -> str:
    """`write` can give bytes that are no text. They come out again as they went in."""
    return data.decode(errors="surrogateescape")
