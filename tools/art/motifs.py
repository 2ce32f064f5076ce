"""Things that appear on several sheets. Shapes reach from -1 to 1."""

from art.canvas import Canvas
from art.palette import INK
from art.shapes import Shape, arc, bar, box, curve, ellipse, polygon, star, stroke, union

HEART = (ellipse(0.48, -0.38, 0.52) | polygon(0, -0.3, 0.92, -0.08, 0, 0.98)).mirrored()
DIAMOND = ellipse(0, 0, 1.02, 1.02, 1)
STAR = star(5, 1.02, 0.46, 0.06).moved(0, 0.08)
SQUARE = box(-0.84, -0.84, 0.84, 0.84) - box(-0.32, -0.32, 0.32, 0.32)
TRIANGLE = polygon(0, -0.86, 0.92, 0.78, -0.92, 0.78, rounding=0.06)
MOON = ellipse(0, 0, 0.98) - ellipse(0.52, -0.28, 0.74)
SEAT_SHAPES = (HEART, DIAMOND, STAR, SQUARE, TRIANGLE, MOON)

PAW = union(
    ellipse(0, 0.32, 0.38, 0.4),
    ellipse(0.24, 0.6, 0.36, 0.3),
    ellipse(0.31, -0.58, 0.22, 0.31),
    ellipse(0.78, -0.1, 0.21, 0.27),
).mirrored()
CROWN = union(
    polygon(0, -0.8, 0.42, 0, 0.95, -0.55, 0.78, 0.8, 0, 0.8, rounding=0.03),
    ellipse(0, -0.8, 0.17),
    ellipse(0.9, -0.58, 0.16),
).mirrored()
TICK = bar(0.5, -0.72, 0.08, -0.24, 0.58, 0.72, -0.56)
CROSS = bar(0.5, -0.64, -0.64, 0.64, 0.64).mirrored()
QUESTION = stroke(
    curve(-0.46, -0.45, -0.4, -0.86, 0.46, -0.86, 0.5, -0.2, 0, -0.1, 0, 0.2), 0.36
) | ellipse(0, 0.8, 0.22)
PAUSE = box(0.18, -0.8, 0.7, 0.8, 0.08).mirrored()
UNDO = union(
    stroke([(-0.4, -0.4), *arc(0.2, 0.18, 0.58, -90, 90), (-0.35, 0.76)], 0.38),
    polygon(-0.98, -0.4, -0.32, -0.98, -0.32, 0.18),
)


def frame(width: int, height: int = 0, margin: float = 1) -> Canvas:
    """A canvas on which -1 to 1 just fits, leaving `margin` pixels for an outline."""
    height = height or width
    return Canvas(width, height, min(width, height) / 2 - margin)


def draw_wool(canvas: Canvas, x: float, y: float, radius: float, shade: str = "r") -> None:
    """A red ball of wool, wound in two directions."""

    def placed(shape: Shape) -> Shape:
        return shape.scaled(radius).moved(x, y)

    ball = canvas.solid(placed(ellipse(0, 0, 1.02)), "R", edge=INK)
    gap = (3 if radius * canvas.scale < 13 else 4) / (radius * canvas.scale)
    band = canvas.mask(placed(ellipse(1.1, 1.1, 1.6)))
    for lap in range(6):
        for cx, cy, reach, part in ((1.1, 1.1, 1.6, ball), (-1.5, 1.1, 2.6, ball & ~band)):
            if reach > lap * gap:
                path = arc(x + cx * radius, y + cy * radius, (reach - lap * gap) * radius, -180, 20)
                canvas.fill(part & canvas.trace(path), shade)


def draw_hourglass(canvas: Canvas, wood: str, sand: str, running: bool = True) -> None:
    glass = polygon(
        0, -0.8, 0.56, -0.8, 0.54, -0.42, 0.1, 0, 0.54, 0.42, 0.56, 0.8, 0, 0.8, rounding=0.03
    )
    inside = canvas.solid(glass.mirrored(), "w")
    grains = box(-1, -0.42, 1, 0) | polygon(0, 0.3, 0.7, 0.8, -0.7, 0.8) | box(-0.07, 0, 0.07, 1)
    canvas.fill(inside & canvas.mask(grains if running else box(-1, 0.3, 1, 1)), sand)
    ends = box(-0.76, -1, 0.76, -0.78) | box(-0.76, 0.78, 0.76, 1)
    canvas.fill(ends, wood)
    canvas.outline()
