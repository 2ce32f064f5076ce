"""The one kind of event that keys, the stick and touch all become."""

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

TICKS = 0x1FFFFFFF  # supervisor.ticks_ms() wraps: a span is (later - earlier) & TICKS
