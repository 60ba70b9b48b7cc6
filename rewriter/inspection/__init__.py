"""Shows the analyses of a program. It needs only a parse: no header, and no right types."""
