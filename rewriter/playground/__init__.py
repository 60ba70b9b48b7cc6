"""A static site in which one edits a program and watches it being allocated.

`site` writes it. In the browser, Pyodide runs our own code in a worker, and `answers` is all that
the page asks of it.
"""
