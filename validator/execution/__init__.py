"""The interpreter, which compiles a source or a target to Python and runs it as a JVM would."""
