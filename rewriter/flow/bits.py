"""Sets of small numbers, as ints: n is a member if bit n is set.

Union is `a | b`, intersection `a & b`, difference `a & ~b`, and the size `a.bit_count()`.
"""

from collections.abc import Iterable, Sequence

Bits = int


def bits_of(numbers: Iterable[int]) -> Bits:
    bits = 0
    for number in numbers:
        bits |= 1 << number
    return bits


def members(bits: Bits) -> list[int]:
    """From the lowest to the highest."""
    numbers = []
    while bits:
        number = bits.bit_length() - 1
        numbers.append(number)
        bits ^= 1 << number
    numbers.reverse()
    return numbers


def lowest(bits: Bits) -> int:
    return (bits & -bits).bit_length() - 1


def highest(bits: Bits) -> int:
    return bits.bit_length() - 1


def below(number: int) -> Bits:
    """The numbers from 0 up to, and without, `number`."""
    return (1 << number) - 1


def transposed(rows: Sequence[Bits]) -> list[Bits]:
    """The columns of a square matrix. The work grows with how much each row differs from the last.

    A column that is set from row a up to row b is `below(a) ^ below(b)`.
    """
    columns = [0] * len(rows)
    previous = 0
    for number, row in enumerate([*rows, 0]):
        earlier_rows = below(number)
        for column in members(row ^ previous):
            columns[column] ^= earlier_rows
        previous = row
    return columns
