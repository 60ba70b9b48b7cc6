"""The base of the generated parser's rule contexts."""


class Context:
    """Holds nothing: parser.py builds the syntax tree itself, so ANTLR's would be wasted."""

    __slots__ = ("exception",)  # which a rule sets before it reports an error

    def __init__(self, parent: object, invoking_state: int) -> None:
        pass
