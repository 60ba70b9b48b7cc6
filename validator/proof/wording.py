"""All that the prover says. A message is a row of clauses, filled in with a fault's facts."""

from collections.abc import Mapping
from string import Formatter

from grammar.diagnostics import plural
from validator.proof import kinds
from validator.proof.faults import OUT_OF_STEP

_AFTER_CALL = " after {call} on line {call_line}, but on the course's shared Memory "

_CLAUSES = {
    # The form of the target.
    "no header": "the header `/*{k}*/` is missing",
    "higher header": "the header says {written} registers, but the source allows {k}",
    "extra class": "the source has no class `{name}`",
    "lost class": "the source's class `{name}` is missing",
    "extra member": "the source's class `{name}` has no {member}",
    "lost member": "class `{name}` has lost its {member}",
    "reordered": "class `{name}` initialises its fields in another order than the source does",
    kinds.TYPED_LOCAL: (
        "`{name}` is still a local of type `{type}`; a target has only `Object` registers and slots"
    ),
    kinds.TOO_MANY_REGISTERS: "`{name}` declares {count:#register}, but k is {k}",
    "no alloca": "`{name}` has no `alloca`",
    "late alloca": "`alloca` must come straight after the declarations",
    "second alloca": "a method has one `alloca`; a second loses the slots",
    "huge alloca": "this is past the limit of {limit:,} slots",
    kinds.EXTRA_REGISTER: (
        "line {line} uses the {what} `{name}` as an extra register: the source has no such "
        "assignment to it"
    ),
    kinds.SIDE_STORAGE: (
        "{code} holds {held:#computed value} inside the expression, where the source holds "
        "{allowed}; what the source keeps in a variable needs a register or a slot"
    ),
    kinds.WRONG_PACKAGE: "`Memory` is in the package `{package}`, so this does not compile",
    # The memory rules.
    "access": "line {line} {verb} slot {slot}",
    kinds.SLOT_OUT_OF_RANGE: (
        ", but `alloca({size})` gives this method {size:#slot}, numbered from 0; raise it to "
        "{enough}"
    ),
    "before alloca": ", but no `alloca` has run here, so there are no slots",
    kinds.LOST_AT_CALL: (
        _AFTER_CALL + "a call replaces the caller's slots; keep the value in a register"
    ),
    kinds.NO_PADDING: (
        _AFTER_CALL + "the slots are then those of `{callee}`, which has {room}; raise its "
        "`alloca` to {enough}"
    ),
    kinds.NEEDS_OUR_MEMORY: (
        "the course's Memory class has no `{guard}`, so this does not compile with it"
    ),
    "no begin": "with marks, `main` must call `CALL_FRAME.begin()` before any call",
    "stray begin": "`CALL_FRAME.begin()` belongs at the start of `main`, and nowhere else",
    "no frame": "a method with `alloca(0)` has no frame, so this would leave its caller's",
    "left twice": "on some path the frame has been left already",
    "not left": "on some path this returns without `CALL_FRAME.leave`, so its frame would stay",
    "used after leaving": "on some path the frame has been left, so this slot is the caller's",
    # A read sees the wrong value.
    "reads": "line {line} reads {place} for `{name}`, but ",
    "overwritten": (
        "line {cause} put {value} there while `{name}` was live (source line {source_line} still "
        "needs it)"
    ),
    "unset": "on some path nothing was put there",
    "holds": "it holds {value}",
    "from": ", from line {cause}",
    "passed on": "; that value goes on to {onward}",
    "elsewhere": "; line {holder_line} put `{name}` in {holder}",
    "unread": "; nothing reads what line {unread_line} puts in {unread}",
    "and elsewhere": ", {more}",
    # A read takes the right value wrongly.
    "casts": "line {line} casts {place} to `{wanted}`, but ",
    "put type": "line {cause} put a value of type `{found}` there",
    "holds type": "it holds a value of type `{found}`",
    "path type": "on some path it holds a value of type `{found}`",
    "recast": "; cast it to `{right}`",
    "convert": "; follow line {write_line} with `{remedy}`",
    "suffix": "; to javac `{decimal}` is a double, so write `{decimal}f`",
    "not converted": (
        "; the source converts that value when it assigns it to `{name}`, so keep that assignment, "
        "and convert it there"
    ),
    kinds.BOXES_COMPARED: (
        "{code} compares two boxes, and so asks whether they are one object, not whether they are "
        "equal; cast both sides to `{type}`"
    ),
    OUT_OF_STEP: "; that may be meant, as the statements are not the source's one for one",
    "witness": "; {witness}",
    # The proof lost its way.
    "unlike": "{code} does not match {source_code} on source line {source_line}",
    "other time": (
        "{code} is not read when source line {source_line} reads it: a call or a write that may "
        "change it comes in between"
    ),
    "other type": ": that gives a value of type `{wanted}`, and this one of type `{found}`",
    "added": "the source has no {code} here",
    "dropped": "nothing here does what {source_code} does on source line {source_line}",
    "unmatched": "nothing here matches {source_code} on source line {source_line}",
}

_LIKELY_BUGS = {
    kinds.DEAD_DEFINITION: (
        ". Likely bug: this value of `{other}` is never read, yet it needs a place that holds "
        "nothing live; a definition interferes with all that is live after it"
    ),
    kinds.BACK_EDGE: (
        ". Likely bug: `{name}` is live there only round the loop's back edge; liveness must "
        "follow that edge until nothing changes"
    ),
    kinds.LOST_AT_CALL: ". Likely bug: a variable that is live across a call was spilled",
}


class _Plurals(Formatter):
    """`{size:#slot}` gives `1 slot` or `2 slots`."""

    def format_field(self, value: object, format_spec: str) -> str:
        if format_spec.startswith("#") and isinstance(value, int):
            return plural(value, format_spec[1:])
        return format(value, format_spec)


def words(kind: str, clauses: tuple[str, ...], facts: Mapping[str, object]) -> str:
    template = "".join(_CLAUSES[clause] for clause in clauses)
    template += "" if OUT_OF_STEP in clauses else _LIKELY_BUGS.get(kind, "")
    return _Plurals().vformat(template, (), facts)
