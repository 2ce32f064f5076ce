"""What is on the glass: each size's measurements, and the shapes that screens are made of.

Flat colour is `vectorio` rectangles, which paint twice as fast as bitmaps and hold no pixels.
"""

from displayio import Group, Palette, TileGrid
from vectorio import Rectangle

from catgames.ui.sheet import Sheet
from catgames.ui.theme import CLEAR, FLUSH, INK, RGB

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeVar

    from busdisplay import BusDisplay

    Layer = TypeVar("Layer", Group, TileGrid, Rectangle)
    Choice = TypeVar("Choice")

# Width, height, the strip's height, the button row's height, and pixels to two design units.
SIZES = ((160, 128, 11, 0, 2), (240, 240, 16, 0, 3), (320, 240, 16, 44, 3), (480, 320, 22, 52, 4))


class Scene:
    """Screens draw from back to front, into `into`. `height` is the room above the strip."""

    def __init__(self, display: "BusDisplay") -> None:
        self.display = display
        self.size = 0
        for index, size in enumerate(SIZES):
            if display.width >= size[0] and display.height >= size[1]:
                self.size = index
        self.width, self.bottom, self.line, self.row, self.unit = SIZES[self.size]
        self.height = self.bottom - self.line - self.row
        self.folder = "assets/%dx%d/" % (self.width, self.bottom)
        self.colours = Palette(len(RGB))
        for index, colour in enumerate(RGB):
            self.colours[index] = colour
        self.inks: dict[int, Palette] = {}
        self.sheets: dict[str, Sheet] = {}
        self.font = self.sheet("font")
        self.marks = self.sheet("marks")
        self.font.tighten()
        self.marks.tighten()
        self.root = Group(
            x=(display.width - self.width) // 2, y=(display.height - self.bottom) // 2
        )
        self.into = Group()
        self.root.append(self.into)

    def clear(self) -> None:
        """Let go of the last screen."""
        self.root[0] = self.into = Group()
        self.inks = {}
        self.sheets = {"font": self.font, "marks": self.marks}
        self.renew()

    def renew(self) -> None:
        """Make the next refresh paint everything once. Many changes, each by itself, cost more."""
        self.display.root_group = Group()
        self.display.root_group = self.root

    def u(self, units: int) -> int:
        """Design units as pixels. A unit is one pixel of the smallest screen."""
        return units * self.unit >> 1

    def by(self, *choices: "Choice") -> "Choice":
        """The choice for this screen, of one for each of SIZES."""
        return choices[self.size]

    def add(self, layer: "Layer") -> "Layer":
        """Put a layer in front of everything so far."""
        self.into.append(layer)
        return layer

    def rect(self, x: int, y: int, width: int, height: int, colour: int) -> Rectangle:
        """A block of one colour."""
        shape = Rectangle(pixel_shader=self.colours, width=width, height=height, x=x, y=y)
        shape.color_index = colour
        self.into.append(shape)
        return shape

    def box(
        self, x: int, y: int, w: int, h: int, fill: int, shade: int = CLEAR, edge: int = INK
    ) -> None:
        """A panel with round corners, an edge, and perhaps a shaded lip."""
        rect = self.rect
        if edge != CLEAR:
            rect(x + 2, y, w - 4, h, edge)
            rect(x, y + 2, w, h - 4, edge)
            rect(x + 1, y + 1, w - 2, h - 2, edge)
        rect(x + 2, y + 1, w - 4, h - 2, fill)
        rect(x + 1, y + 2, w - 2, h - 4, fill)
        if shade != CLEAR:
            lip = self.unit - 1
            rect(x + 2, y + h - 1 - lip, w - 4, lip, shade)

    def sheet(self, name: str) -> Sheet:
        """A picture file of this size, opened once a screen."""
        sheet = self.sheets.get(name)
        if not sheet:
            sheet = self.sheets[name] = Sheet(self.folder + name + ".bmp")
        return sheet

    def sprite(
        self, name: str, frame: int, x: int, y: int, columns: int = 1, rows: int = 1
    ) -> TileGrid:
        """Tiles that can show any frame of a sheet, which is held whole."""
        sheet = self.sheet(name)
        return self.add(self.grid(sheet, sheet.palette, frame, x, y, columns, rows))

    def grid(
        self, sheet: Sheet, palette: Palette, frame: int, x: int, y: int, columns: int, rows: int
    ) -> TileGrid:
        """Tiles that are not yet on the screen."""
        return TileGrid(
            sheet.all(),
            pixel_shader=palette,
            width=columns,
            height=rows,
            tile_width=sheet.width,
            tile_height=sheet.height,
            default_tile=frame,
            x=x,
            y=y,
        )

    def picture(self, name: str, frame: int, x: int, y: int, align: int = FLUSH) -> TileGrid:
        """One frame, with only its own pixels in memory."""
        sheet = self.sheet(name)
        x -= sheet.width * align >> 1
        return self.add(TileGrid(sheet.read(frame), pixel_shader=sheet.palette, x=x, y=y))

    def change(self, picture: TileGrid, name: str, frame: int) -> None:
        """Show another frame in a picture."""
        self.sheet(name).read(frame, 1, picture.bitmap)  # type: ignore[arg-type]

    def ink(self, ink: int, paper: int) -> Palette:
        """The two colours of some text."""
        palette = self.inks.get(ink * 64 + paper)
        if palette is None:
            palette = self.inks[ink * 64 + paper] = Palette(2)
            palette[0] = RGB[paper]
            palette[1] = RGB[ink]
            if paper == CLEAR:
                palette.make_transparent(0)
        return palette

    def text(
        self, x: int, y: int, words: str, ink: int = INK, align: int = FLUSH, paper: int = CLEAR
    ) -> TileGrid:
        """A line of text. Naming the colour behind it, as `paper`, makes it quicker to paint."""
        x -= (len(words) * self.font.width - 1) * align >> 1
        grid = self.grid(self.font, self.ink(ink, paper), 0, x, y, len(words) or 1, 1)
        for at, letter in enumerate(words):
            grid[at] = ord(letter) - 32
        return self.add(grid)

    def wrap(self, words: str, width: int) -> list[str]:
        """Short text in lines, for a screen that has no time or room to load the text library."""
        room = width // self.font.width
        lines = []
        while words:
            end = words.rfind(" ", 0, room + 1) if len(words) > room else room
            end = end if end > 0 else room
            lines.append(words[:end])
            words = words[end:].lstrip()
        return lines

    def title(self, x: int, y: int, words: str, ink: int, paper: int = CLEAR) -> TileGrid:
        """Large centred text, a picture for each letter. Returns the last, for `change`."""
        width = self.sheet("title").width
        x -= len(words) * width // 2
        for at, letter in enumerate(words):
            picture = self.picture("title", ord(letter) - 32, x + at * width, y)
            picture.pixel_shader = self.ink(ink, paper)
        return picture


class Text:
    """A line of text that changes."""

    def __init__(
        self, scene: Scene, x: int, y: int, align: int = FLUSH, paper: int = CLEAR
    ) -> None:
        self.scene = scene
        self.group = scene.add(Group(x=x, y=y))
        self.style = (align, paper)
        self.words = ""
        self.ink = INK

    def set(self, words: str, ink: int = INK) -> None:
        """Show these words. Only what differs is painted again."""
        group = self.group
        if len(words) != len(self.words) or ink != self.ink:
            if self.words:
                group.pop()
            if words:
                scene = self.scene
                outer, scene.into = scene.into, group
                scene.text(0, 0, words, ink, *self.style)
                scene.into = outer
        elif words != self.words:
            for at, letter in enumerate(words):
                if letter != self.words[at]:
                    group[0][at] = ord(letter) - 32  # type: ignore[index, assignment]
        self.words = words
        self.ink = ink


def place(sprite: TileGrid, frame: int, x: int, y: int) -> None:
    """Move a sprite and set its frame, painting nothing if it is there already."""
    sprite.x = x
    sprite.y = y
    if sprite[0] != frame:
        sprite[0] = frame
