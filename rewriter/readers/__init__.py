"""Turns friendTJ, Bril and While3Addr into the functions that the analyses take."""
