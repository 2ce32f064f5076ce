"""BIG CAT: the reward cats, the savannah, a card's back and the icon."""

from art import big_cats, cards, dials
from art.canvas import Canvas, Picture
from art.fur import blobs
from art.icons import Drawing
from art.maps import pixel_maps
from art.palette import INK
from art.shapes import box, curve, ellipse, points, stroke, union
from art.sheet import Sheet, pick

CATS = (big_cats.jaguar, big_cats.wildcat, big_cats.tiger, big_cats.lion)


def _plot(width: int, height: int) -> Canvas:
    """24 units across, with the origin in the middle of the bottom edge."""
    canvas = Canvas(width, height, width / 24)
    canvas.origin = (width / 2, height)
    return canvas


def sun(width: int, height: int) -> Picture:
    canvas = _plot(width, height)
    canvas.fill(ellipse(0, 0, 12), "o")
    canvas.fill(ellipse(0, 0, 11), "y")
    canvas.fill(ellipse(0, 0, 8), ",")
    canvas.line(points(-12, -1.5, -3, -1.5), "o", on="y,")
    canvas.line(points(4, -3.5, 12, -3.5), "o", on="y,")
    return canvas.pixels


def acacia(width: int, height: int) -> Picture:
    canvas = _plot(width, height)
    wood = union(
        stroke(curve(0, 0, 1, -5, -2, -8, -5, -11.6), 2.2, 0.9),
        stroke(curve(0.4, -4, 3, -7, 7.6, -9), 1.4, 0.9),
        stroke(curve(-0.6, -6.6, 1.6, -9, 2, -12), 1.2, 0.9),
        ellipse(0, 0, 4, 0.9),
    )
    crown = ellipse(-2, -12, 9.8, 2.8) | blobs(points(-6, -13.4, -2, -14.2, 2.4, -13.6), 3, 1.5)
    bough = ellipse(7.4, -8.6, 4.4, 1.9) & box(0, -20, 20, -8.4)
    canvas.fill(wood | crown & box(-20, -20, 20, -11.2) | bough, INK)
    return canvas.pixels


def grass(width: int, height: int) -> Picture:
    canvas = _plot(width, height)
    for x, tall in ((-6.5, 7.4), (6.5, 5.6)):
        for lean, share in ((-0.62, 0.62), (-0.16, 1), (0.26, 0.85), (0.66, 0.5)):
            root, tip = x + lean * 2.4, (x + lean * tall, -tall * share)
            blade = curve(root, 0, root, -tall * share * 0.5, *tip)
            canvas.line(blade, "b")
            if width > 24:
                canvas.fill(stroke(blade, 1, 0.2), "b")
    return canvas.pixels


def stars(width: int, height: int) -> Picture:
    canvas = _plot(width, height)
    for x, y, reach in ((-7, -11, 2.6), (7, -5, 1.7), (3, -13, 0), (-2, -4, 0), (10, -12, 0)):
        column, row = canvas.cell(x, y)
        sparkle = Canvas(width, height, canvas.scale)
        sparkle.origin = (column + 0.5, row + 0.5)
        canvas.fill(sparkle.mask(ellipse(0, 0, reach or 0.5, power=0.62)), "y" if reach else ",")
        canvas.pixels[row, column] = "w"
    return canvas.pixels


def icon(side: int) -> Picture:
    canvas = Canvas(side, side, ground="y")
    canvas.stamp(pixel_maps("big-cat")[f"lion{side}"])
    return canvas.pixels


def _stack(layers: int) -> Drawing:
    def draw(c: Canvas) -> None:
        for layer in range(layers):
            y = 3.8 - 2.55 * layer
            c.solid(box(-6, y - 3, 6, y + 3, 0.6), "V" if layer == layers - 1 else "w")
        c.fill(ellipse(0, y, 1.4), "y")

    return draw


def sheets(screen: str) -> list[Sheet]:
    size = pick(screen, 48, 72, 96, 128)
    plot = pick(screen, (24, 16), (36, 24), (48, 32), (64, 44))
    return [
        Sheet("big-cat/cats", [draw(size) for draw in CATS]),
        Sheet("big-cat/land", [draw(*plot) for draw in (sun, acacia, grass, stars)]),
        Sheet("big-cat/back", [cards.back(*pick(screen, (13, 17), (20, 26), (28, 36)), mark="y")]),
        Sheet("big-cat/icon", [icon(pick(screen, 16, 24, 32))], "y"),
        dials.sheet("big-cat/options", screen, (_stack(4), _stack(2))),
    ]
