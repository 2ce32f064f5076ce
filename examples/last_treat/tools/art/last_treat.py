"""Last Treat's one picture: a fish biscuit, for the menu and the table."""

from art.motifs import frame
from art.shapes import ellipse, polygon
from art.sheet import Sheet, pick


def sheets(screen: str) -> list[Sheet]:
    canvas = frame(pick(screen, 16, 24, 32))
    tail = polygon(0.2, 0, 1, -0.7, 1, 0.7)
    canvas.solid(ellipse(-0.25, 0, 0.75, 0.6) | tail, "o", shade="u")
    canvas.fill(ellipse(-0.5, -0.15, 0.14), "#")
    return [Sheet("last-treat/icon", [canvas.pixels])]
