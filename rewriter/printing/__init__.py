"""Prints the target by editing the source, so that comments, layout and line ends are kept."""
