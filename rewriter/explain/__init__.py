"""Explains an allocation, ours or anyone's, as a page or as a worked solution.

    ours.py, theirs.py   turn a placement, or what the prover recovers, into the data of model.py
    page.py, worked.py   show that data, as HTML and as Markdown

Nothing here decides anything: rows are paired by the printer's and the prover's maps, and steps
come from the allocator's trace.
"""
