"""The interpreter, which compiles a source or a target to Python and runs it as a JVM would.

    expressions.py, statements.py   one method to Python's text, by the forms in operators.py
    compiler.py                     a whole program, with its constructors and initialisers
    runtime.py, heap.py, console.py what that text calls
    machine.py                      runs it within the limits, and says how a run ended

Two rules hold throughout. No text of the user's reaches Python: names are numbered, and strings
stay in a table. And nothing recurses through C, neither here nor in the compiled code, since deep
recursion there would end the process, or a browser's runtime.
"""
