"""The kinds of fault. Grouping, hints and marks go by these, never by a message."""

# The form of the target.
MALFORMED = "malformed"  # it does not parse, or would not compile
COURSE_GRAMMAR = "course-grammar"
HEADER = "header"
CHANGED_CLASS = "changed-class"
TYPED_LOCAL = "typed-local"
TOO_MANY_REGISTERS = "too-many-registers"
BAD_ALLOCA = "bad-alloca"
EXTRA_REGISTER = "extra-register"  # a parameter or a field serves as one
SIDE_STORAGE = "side-storage"  # values wait inside an expression

# The memory rules.
SLOT_OUT_OF_RANGE = "slot-out-of-range"
LOST_AT_CALL = "lost-at-call"
NO_PADDING = "no-padding"
NEEDS_OUR_MEMORY = "needs-our-memory"
BAD_MARK = "bad-mark"  # of where a frame is left

# A read sees the wrong value.
CLOBBER = "clobber"
DEAD_DEFINITION = "dead-definition"  # a clobber by a value that is never read
BACK_EDGE = "back-edge"  # a clobber of a value that only a loop's next round reads
WRONG_PLACE = "wrong-place"
WRONG_VALUES = (CLOBBER, DEAD_DEFINITION, BACK_EDGE, WRONG_PLACE)

# A read takes the right value wrongly.
BAD_CAST = "bad-cast"
BOXES_COMPARED = "boxes-compared"

# The proof lost its way.
OTHER_CODE = "other-code"
OTHER_SHAPE = "other-shape"

# Found outside the proof.
RUNS_DIFFER = "runs-differ"
WRONG_PACKAGE = "wrong-package"
NO_OUTPUT = "no-output"  # it is missing, or cannot be read
BAD_SOURCE = "bad-source"
BAD_EXPECTED = "bad-expected"
MORE_SLOTS = "more-slots"  # than the expected file has
NOT_AS_EXPECTED = "not-as-expected"
