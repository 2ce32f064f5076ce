"""Dice of any size. They are drawn here, since pictures so large would fill a drive."""

from bitmaptools import fill_region
from displayio import Bitmap, Group, Palette, TileGrid

from catgames.ui.theme import CLEAR, FELT, INK, RED, RGB, SLATE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.ui.scene import Place

# Each face's pips, counted from 0 on a grid of three by three. A one is a paw instead.
_PIPS = ((), (), (2, 6), (2, 4, 6), (0, 2, 6, 8), (0, 2, 4, 6, 8), (0, 2, 3, 5, 6, 8))
# The ovals of the paw's left half, in hundredths of its width.
_PAW = ((31, 46, 38, 40), (20, 65, 36, 30), (23, 5, 22, 31), (0, 31, 22, 27))
_SHADE = 1  # the colours of a die's body. 0 is its face
_OUTLINE = 2
_GROUND = 3


def _cuts(across: int, down: int) -> list[int]:
    """How many pixels each row of a round corner leaves out, from the top row."""
    cuts = [0] * down
    cut = 0
    for row in range(down - 1, -1, -1):
        # Cut until the middle of the row's first pixel is inside the corner's oval.
        room = across * across * (4 * down * down - (2 * (down - row) - 1) ** 2)
        while cut < across and (down * (2 * (across - cut) - 1)) ** 2 > room:
            cut += 1
        cuts[row] = cut
    return cuts


def _oval(bitmap: Bitmap, place: "Place", colour: int) -> None:
    x, y, width, height = place
    for row, cut in enumerate(_cuts(width // 2, (height + 1) // 2)):
        for top in (y + row, y + height - 1 - row):
            fill_region(bitmap, x + cut, top, x + width - cut, top + 1, colour)


def _surround(bitmap: Bitmap, edge: int, foot: int, cuts: list[int], colour: int) -> None:
    """Paint a square's edge and round off its corners, which is quicker than to fill its middle."""
    side = bitmap.width
    fill_region(bitmap, 0, 0, side, edge, colour)
    fill_region(bitmap, 0, 0, edge, side, colour)
    fill_region(bitmap, side - edge, 0, side, side, colour)
    fill_region(bitmap, 0, side - foot, side, side, colour)
    for row, cut in enumerate(cuts):
        if cut:
            for top in (edge + row, side - foot - 1 - row):
                fill_region(bitmap, 0, top, edge + cut, top + 1, colour)
                fill_region(bitmap, side - edge - cut, top, side, top + 1, colour)


def _palette(*colours: int) -> Palette:
    palette = Palette(len(colours))
    for index, colour in enumerate(colours):
        palette[index] = RGB[colour]
    if colours[0] == CLEAR:
        palette.make_transparent(0)
    return palette


def paint(face: int, shade: int) -> Palette:
    """The colours of a die's body, which is the first thing in its group."""
    return _palette(face, shade, INK, FELT)


class BigDice:
    """Makes dice of one size, which share their pixels."""

    def __init__(self, side: int) -> None:
        self.side = side
        self.high = side - 2 - side // 20  # of the face, above its shaded edge
        self.body = Bitmap(side, side, 4)
        cuts = _cuts(side // 6, side // 6)
        _surround(self.body, 1, side - self.high, cuts, _SHADE)
        _surround(self.body, 1, 1, cuts, _OUTLINE)
        _surround(self.body, 0, 0, _cuts(side // 6 + 1, side // 6 + 1), _GROUND)
        self.pip: Bitmap | None = None  # this and the paw are drawn when they are first wanted
        self.paw: Bitmap | None = None
        self.ink = _palette(CLEAR, INK, SLATE)
        self.red = _palette(CLEAR, RED)

    def blank(self, x: int, y: int, colours: Palette) -> Group:
        """A die with nothing on it."""
        die = Group(x=x, y=y)
        die.append(TileGrid(self.body, pixel_shader=colours))
        return die

    def stamp(self, die: Group, mark: Bitmap, colours: Palette, place: int = 4) -> None:
        """Put a mark on a die, at one of the nine places of a pip."""
        step = self.side * 6 // 25
        x = (self.side - mark.width) // 2 + (place % 3 - 1) * step
        y = (self.high + 1 - mark.height) // 2 + (place // 3 - 1) * step
        die.append(TileGrid(mark, pixel_shader=colours, x=x, y=y))

    def turn(self, die: Group, face: int) -> None:
        """Show a face, in place of whatever was on the die."""
        while len(die) > 1:
            die.pop()
        if face == 1:
            self.paw = self.paw or self._draw_paw()
            self.stamp(die, self.paw, self.red)
        for place in _PIPS[face]:
            self.pip = self.pip or self._draw_pip()
            self.stamp(die, self.pip, self.ink, place)

    def _draw_pip(self) -> Bitmap:
        size = self.side // 5
        pip = Bitmap(size, size, 3)
        _oval(pip, (0, 0, size, size), 1)
        if size > 6:
            _oval(pip, (size // 5, size // 5, size // 4, size // 4), 2)  # its gleam
        return pip

    def _draw_paw(self) -> Bitmap:
        size = self.side * 3 // 5
        paw = Bitmap(size, size, 2)
        for hundredths in _PAW:
            x, y, width, height = [(part * size + 50) // 100 for part in hundredths]
            _oval(paw, (x, y, width, height), 1)
            _oval(paw, (size - x - width, y, width, height), 1)
        return paw
