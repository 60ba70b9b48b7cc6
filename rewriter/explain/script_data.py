"""A walk as the page's script reads it, with a number for each range and each place."""

from collections.abc import Iterable, Sequence
from typing import TypeVar, assert_never

from rewriter.explain.model import Graph, Holding, Intervals, Place, Registers, Step, Walk

_T = TypeVar("_T")
_TINTS = 7  # as many as theme.css has


def tint(place: Place) -> str:
    """The CSS class that gives a place its colour."""
    return "slot" if place.is_slot else f"tint{place.number % _TINTS}"


def script_data(walk: Walk) -> dict[str, object]:
    ranges = _numbered(live_range for node in walk.nodes for live_range in node)
    puts = [*walk.start, *(holding for step in walk.steps for holding in step.puts)]
    places = _numbered(sorted({place for _, place in puts}))

    def holdings(pairs: Sequence[Holding]) -> list[tuple[int, int]]:
        return [(ranges[live_range], places[place]) for live_range, place in pairs]

    def step_data(step: Step) -> dict[str, object]:
        fields = step._asdict() | {"takes": holdings(step.takes), "puts": holdings(step.puts)}
        del fields["text"]  # the page has it already
        return {name: value for name, value in fields.items() if value or value == 0}

    data: dict[str, object] = {
        "ranges": [live_range._asdict() for live_range in ranges],
        "nodes": [[ranges[live_range] for live_range in node] for node in walk.nodes],
        "places": [{"name": p.name, "short": _short(p), "tint": tint(p)} for p in places],
        "start": holdings(walk.start),
        "steps": list(map(step_data, walk.steps)),
        "conflicts": [],
        "violated": [],
    }
    match picture := walk.picture:
        case Graph(conflicts, violated):
            data["picture"] = "graph"
            data["conflicts"] = [
                (row, ranges[assigned], [ranges[other] for other in others])
                for row, assigned, others in conflicts
            ]
            data["violated"] = [(ranges[a], ranges[b]) for a, b in violated]
        case Intervals(spans):
            data["picture"] = "intervals"
            data["spans"] = [(node, *rows) for node, rows in spans.items()]
        case Registers():
            data["picture"] = "registers"
        case _:
            assert_never(picture)
    return data


def _numbered(items: Iterable[_T]) -> dict[_T, int]:
    return {item: number for number, item in enumerate(items)}


def _short(place: Place) -> str:
    return f"s{place.number}" if place.is_slot else place.name
