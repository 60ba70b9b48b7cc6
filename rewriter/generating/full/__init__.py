"""Writes random programs in the whole source language.

They are typed as they are written: `expression(method, "long")` picks among the forms that give a
long. No run throws, since divisors are never 0, strings never empty and indices always in range.
"""
