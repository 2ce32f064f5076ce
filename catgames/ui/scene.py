"""What is on the display: its measurements, and the shapes that screens are made of.

Flat colour is `vectorio` rectangles, which paint twice as fast as bitmaps and hold no pixels.
"""

from displayio import Group, Palette, TileGrid
from vectorio import Rectangle

from catgames.core.match import BREED_CAT, LOOKS_APART
from catgames.core.sizes import BORROWS_PICTURES, LENDS_PICTURES, SMALL
from catgames.core.words import ACCENTED
from catgames.ui.sheet import Font, Sheet
from catgames.ui.theme import (
    BREEDS,
    CENTRE,
    CLEAR,
    CREAM,
    FIRST_ACCENT,
    FIRST_LETTER,
    FLUSH,
    GLAD,
    INK,
    RGB,
    TAN,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeVar

    from busdisplay import BusDisplay

    Place = tuple[int, int, int, int]  # x, y, width, height
    Layer = TypeVar("Layer", Group, TileGrid, Rectangle)
    Choice = TypeVar("Choice")


def glyph(letter: str, font: Sheet) -> int:
    """The frame that shows a letter. One that the font lacks loses its accent, or becomes "?"."""
    frame = ord(letter) - FIRST_LETTER
    if frame >= FIRST_ACCENT:
        frame = FIRST_ACCENT + ACCENTED.find(letter) if letter in ACCENTED else -1
    if 0 <= frame < font.frames:
        return frame
    from catgames.core.letters import plain

    frame = ord((plain(letter) or " ")[0]) - FIRST_LETTER
    return frame if frame < font.frames else 0


def _worn(name: str, cat: int) -> tuple[str, int]:
    """Where a breed is that stands in for a frame of "heads", "faces" or "portraits"."""
    if name == "portraits":
        return BREEDS, (cat - BREED_CAT) // LOOKS_APART
    return "cats/" + name, (cat - BREED_CAT) // GLAD


class Scene:
    """Draws on the display. Each call puts something in front of all that came before."""

    def __init__(self, display: "BusDisplay") -> None:
        from catgames.core.sizes import SIZES, largest_within  # here, so that they can be unloaded

        size = largest_within(display.width, display.height) or SIZES[0]
        self.display = display
        self.size = size.layout
        self.small = size.layout == SMALL
        self.wide = size.toolbar > 0
        self.unit = size.unit
        self.line = size.strip  # the strip's height
        self.toolbar = size.toolbar  # and the toolbar's, under it
        self.width = size.width
        self.bottom = size.height
        self.height = size.height - size.strip - size.toolbar  # the room above the strip
        self.folder = "assets/%s/" % size.name
        self.colours = Palette(len(RGB))
        for index, colour in enumerate(RGB):
            self.colours[index] = colour
        self.inks: dict[int, Palette] = {}
        self.sheets: dict[str, Sheet] = {}
        self.font = self.sheet("font", Font)
        self.marks = self.sheet("marks")
        self.marks.tighten()
        self.root = Group(
            x=(display.width - self.width) // 2, y=(display.height - self.bottom) // 2
        )
        self.into = Group()  # where the next thing is drawn
        self.outer: list[Group] = []
        self.root.append(self.into)

    def clear(self) -> None:
        """Let go of the last screen."""
        self.root[0] = self.into = Group()
        self.outer.clear()
        self.inks = {}
        self.sheets = {"font": self.font, "marks": self.marks}
        self.renew()

    def renew(self) -> None:
        """Make the next refresh paint everything once. Many changes, each by itself, cost more."""
        self.display.root_group = Group()
        self.display.root_group = self.root

    def u(self, units: int) -> int:
        """Design units as pixels. A unit is one pixel of the smallest screen."""
        return units * self.unit // 2

    def by(self, small: "Choice", square: "Choice", wide: "Choice", large: "Choice") -> "Choice":
        """The value for this screen's layout: 160x128, 240x240, 320x240 or 480x320."""
        return (small, square, wide, large)[self.size]

    def inside(self, group: Group) -> "Scene":
        """In `with scene.inside(group):` all is drawn into the group, and so can move with it."""
        self.outer.append(self.into)
        self.into = group
        return self

    def __enter__(self) -> Group:
        return self.into

    def __exit__(self, kind: object, error: object, trace: object) -> None:
        self.into = self.outer.pop()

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
        """A panel with round corners, an edge, and perhaps a shaded lip.

        Only one of its rectangles is large, since a covered one takes time to paint too.
        """
        rect = self.rect
        if edge != CLEAR:
            for top in (y, y + h - 1):
                rect(x + 2, top, w - 4, 1, edge)
            for left in (x, x + w - 1):
                rect(left, y + 2, 1, h - 4, edge)
            for top in (y + 1, y + h - 2):
                rect(x + 1, top, w - 2, 1, edge)
        rect(x + 2, y + 1, w - 4, 1, fill)
        rect(x + 1, y + 2, w - 2, h - 4, fill)
        lip = 1 if shade == CLEAR else self.unit - 1
        rect(x + 2, y + h - 1 - lip, w - 4, lip, fill if shade == CLEAR else shade)

    def button(self, place: "Place", label: str, fill: int = CREAM, shade: int = TAN) -> None:
        """A box with a label in its middle."""
        x, y, width, height = place
        self.box(x, y, width, height, fill, shade)
        self.text(
            x + width // 2, y + (height - self.font.height + 2) // 2, label, INK, CENTRE, fill
        )

    def sheet(self, name: str, kind: "type[Sheet]" = Sheet) -> Sheet:
        """A picture file of this size, opened once a screen."""
        sheet = self.sheets.get(name)
        if not sheet:
            try:
                sheet = kind(self.folder + name + ".bmp")
            except OSError:
                if self.folder != BORROWS_PICTURES:
                    raise
                sheet = kind(LENDS_PICTURES + name + ".bmp")
            self.sheets[name] = sheet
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
        if frame >= BREED_CAT:
            name, frame = _worn(name, frame)
        sheet = self.sheet(name)
        x -= sheet.width * align // 2
        return self.add(TileGrid(sheet.read(frame), pixel_shader=sheet.palette, x=x, y=y))

    def portrait(self, cat: int, x: int, floor: int) -> TileGrid:
        """A cat that sits on a line, with its middle at x. A breed may be a larger picture."""
        picture = self.picture("portraits", cat, x, floor, CENTRE)
        picture.y -= picture.tile_height
        return picture

    def change(self, picture: TileGrid, name: str, frame: int) -> None:
        """Show another frame in a picture."""
        if frame >= BREED_CAT:
            name, frame = _worn(name, frame)
        self.sheet(name).read(frame, 1, picture.bitmap)  # type: ignore[arg-type]

    def ink(self, ink: int, paper: int) -> Palette:
        """The two colours of some text."""
        key = ink * 100 + paper  # both colours in one number, which is quicker than a tuple
        palette = self.inks.get(key)
        if palette is None:
            palette = self.inks[key] = Palette(2)
            palette[0] = RGB[paper]
            palette[1] = RGB[ink]
            if paper == CLEAR:
                palette.make_transparent(0)
        return palette

    def text(
        self, x: int, y: int, words: str, ink: int = INK, align: int = FLUSH, paper: int = CLEAR
    ) -> TileGrid:
        """A line of text. Naming the colour behind it, as `paper`, makes it quicker to paint."""
        font = self.font
        # Not through `grid`: these are a board's deepest calls, and its stack is small.
        grid = TileGrid(
            font.all(),
            pixel_shader=self.ink(ink, paper),
            width=len(words) or 1,
            tile_width=font.width,
            x=x - (len(words) * font.width - 1) * align // 2,
            y=y,
        )
        for at, letter in enumerate(words):
            if letter != " ":
                grid[at] = glyph(letter, font)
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
        """Large centred text, a picture for each letter. Returns the last, for `retitle`."""
        font = self.sheet("title")
        x -= len(words) * font.width // 2
        for at, letter in enumerate(words or " "):
            picture = self.picture("title", glyph(letter, font), x + at * font.width, y)
            picture.pixel_shader = self.ink(ink, paper)
        return picture

    def retitle(self, picture: TileGrid, letter: str) -> None:
        """Show another letter in a picture that `title` made."""
        self.change(picture, "title", glyph(letter, self.sheet("title")))


class Text:
    """A line of text that changes."""

    def __init__(
        self, scene: Scene, x: int, y: int, align: int = FLUSH, paper: int = CLEAR
    ) -> None:
        self.scene = scene
        self.group = scene.add(Group(x=x, y=y))
        self.align = align
        self.paper = paper
        self.words = ""
        self.ink = INK

    def set(self, words: str, ink: int = INK) -> None:
        """Show these words. Only what differs is painted again."""
        group = self.group
        if len(words) != len(self.words) or ink != self.ink:
            if self.words:
                group.pop()
                self.words = ""  # in case memory runs out before the new ones are there
            if words:
                with self.scene.inside(group):
                    self.scene.text(0, 0, words, ink, self.align, self.paper)
        elif words != self.words:
            for at, letter in enumerate(words):
                if letter != self.words[at]:
                    group[0][at] = glyph(letter, self.scene.font)  # type: ignore[index, assignment]
        self.words = words
        self.ink = ink


def place(sprite: TileGrid, frame: int, x: int, y: int) -> None:
    """Move a sprite and set its frame, painting nothing if it is there already."""
    sprite.x = x
    sprite.y = y
    if sprite[0] != frame:
        sprite[0] = frame


if not TYPE_CHECKING:
    from catgames.released import add_older_names

    add_older_names(__name__)
