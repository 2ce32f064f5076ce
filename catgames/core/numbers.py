"""Names for small sums. The bundler writes each out in place, so they cost a board nothing."""


def divide_up(amount: int, by: int) -> int:
    """Division that rounds up. `//` rounds down, so it is done on the negative."""
    return -(-amount // by)


def bit(place: int) -> int:
    """A number with only this bit set. One number can hold a yes or no for each of many things."""
    return 1 << place


def has_bit(bits: int, place: int) -> int:
    """1 if that bit is set, and else 0."""
    return (bits >> place) & 1


def low_byte(number: int) -> int:
    """A saved game is made of bytes, so a number over 255 is kept as two. This is the first."""
    return number & 255


def high_byte(number: int) -> int:
    """And this is the second."""
    return number >> 8


def two_bytes(low: int, high: int) -> int:
    """The number that was kept as these two bytes."""
    return low | (high << 8)
