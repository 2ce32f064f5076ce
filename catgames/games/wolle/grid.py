"""A carpet's grid of dots, as the rules and the carpet files both know it.

Dots are numbered row * WIDTH + column.
"""

WIDTH = 12
HEIGHT = 10
DOTS = 120

# What lies on a dot.
EMPTY = 0
SHADED = 1
BLOCK = 2
MOUSE = 3
SOCK = 4
PLANE = 5
PAW = 6

CUP_COUNT = 6
