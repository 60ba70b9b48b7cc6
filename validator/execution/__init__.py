"""The interpreter, which compiles a source or a target to Python and runs it as a JVM would.

    values, places, expressions, statements   one method to Python's text, each on the one before
    operators                                 the text of each operator and conversion, by type
    compiler, plan, names                     a whole program, with its classes
    runtime, texts, heap, console             what that text calls
    machine, runner                           run it within the limits, and say how it ended

Two rules hold throughout. No text of the user's reaches Python: names are numbered, and strings
stay in a table. And nothing recurses through C, neither here nor in the compiled code, since deep
recursion there would end the process, or a browser's runtime.
"""
