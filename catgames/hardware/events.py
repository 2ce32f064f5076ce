"""The one kind of event that keys, the stick and touch all become, and the time between two."""

NOTHING = 0
A = 1
B = 2
START = 3
SELECT = 4
UP = 5
DOWN = 6
LEFT = 7
RIGHT = 8
TOUCH = 9  # the place is in the controls' `x` and `y`

TICKS = 0x1FFFFFFF  # after this, the board's clock starts again from 0


def elapsed(then: int, now: int) -> int:
    """The ms between two readings of `supervisor.ticks_ms()`, even if it started again between."""
    return (now - then) & TICKS
