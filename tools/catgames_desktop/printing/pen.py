"""Draws on a page, in points from the top left of an area that fits every paper."""

from collections.abc import Sequence
from pathlib import Path
from typing import BinaryIO

import reportlab
from reportlab import rl_config
from reportlab.lib import pagesizes
from reportlab.lib.colors import HexColor
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Paragraph

from catgames.core.words import ENGLISH, _
from catgames_desktop.printing import pictures
from catgames_desktop.printing.inks import GREY, HEIGHT, INK, SLATE, VIOLET, WIDTH

PAPERS = {"a4": pagesizes.A4, "letter": pagesizes.LETTER}
CREATOR = "catgames print"
_FOOT = 10  # the height of a page's footnote
_LEADING = 0.35  # the empty share of a font's size under each line

#: A sheet of the largest screen and a frame of it, as docs/art.md lists them.
Picture = tuple[str, int]

# These come with ReportLab and are embedded, so every printer breaks the lines alike.
_FONTS = Path(reportlab.__file__).parent / "fonts"
_PLAIN, _BOLD = TTFont("Vera", _FONTS / "Vera.ttf"), TTFont("VeraBd", _FONTS / "VeraBd.ttf")
pdfmetrics.registerFont(_PLAIN)
pdfmetrics.registerFont(_BOLD)
pdfmetrics.registerFontFamily("Vera", normal="Vera", bold="VeraBd")
rl_config.useA85 = 0  # a slow step that only makes the file larger


def can_write(letter: str) -> bool:
    """Whether the text font has this letter."""
    return letter.isprintable() and ord(letter) in _PLAIN.face.charToGlyph


class Pen:
    """One PDF. Pictures and single lines of text are placed by their middle's height."""

    def __init__(self, file: BinaryIO, paper: str, language: str = ENGLISH) -> None:
        self._size = PAPERS[paper]
        tag = "en-GB" if language == ENGLISH else language.replace("_", "-")
        self._canvas = Canvas(file, self._size, invariant=1, lang=tag)
        self._canvas.setTitle(_("Cat Games: carpets and cards"))
        self._canvas.setAuthor("Cat Games")
        self._canvas.setSubject(_("Pages to play on, rules cards and a button card"))
        self._canvas.setCreator(CREATOR)
        self._images: dict[Picture, ImageReader] = {}
        #: The paragraphs that ran into a page's foot or into one another.
        self.misfits: list[str] = []
        self._blocks: list[tuple[float, float, float, float]] = []  # this page's paragraphs

    def begin(self, name: str) -> None:
        """Start a page, and list it in the viewer's contents."""
        canvas = self._canvas
        key = f"page{canvas.getPageNumber()}"
        canvas.bookmarkPage(key)
        canvas.addOutlineEntry(name, key)
        canvas.translate((self._size[0] - WIDTH) / 2, (self._size[1] + HEIGHT) / 2)
        canvas.setLineCap(1)
        canvas.setLineJoin(1)
        self._blocks = [(0, HEIGHT - _FOOT, WIDTH, 2 * HEIGHT)]

    def end(self, footnote: str) -> None:
        """Finish a page."""
        self.picture(("marks", 18), 5, HEIGHT - 5, 10)
        self.text(13, HEIGHT - 5, "Cat Games", 7, VIOLET, bold=True)
        self.text(WIDTH, HEIGHT - 5, footnote, 7, SLATE, align=1, room=WIDTH - 66)
        self._canvas.showPage()

    def save(self) -> None:
        """Finish the file."""
        self._canvas.save()

    def _inks(self, edge: str | None, fill: str | None, weight: float) -> tuple[int, int]:
        self._canvas.setLineWidth(weight)
        self._canvas.setStrokeColor(HexColor(edge or INK))
        self._canvas.setFillColor(HexColor(fill or INK))
        return int(bool(edge)), int(bool(fill))

    def box(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        edge: str | None = INK,
        fill: str | None = None,
        weight: float = 1,
        radius: float = 5,
    ) -> None:
        """A rounded box, from its top left corner."""
        inks = self._inks(edge, fill, weight)
        self._canvas.roundRect(x, -y - height, width, height, radius, *inks)

    def disc(
        self,
        x: float,
        y: float,
        radius: float,
        edge: str | None = None,
        fill: str | None = None,
        weight: float = 1,
    ) -> None:
        """A circle, from its middle."""
        self._canvas.circle(x, -y, radius, *self._inks(edge, fill, weight))

    def line(
        self,
        points: Sequence[tuple[float, float]],
        colour: str = GREY,
        weight: float = 1,
        dash: Sequence[float] = (),
    ) -> None:
        """A line through the points."""
        self._inks(colour, None, weight)
        path = self._canvas.beginPath()
        path.moveTo(points[0][0], -points[0][1])
        for x, y in points[1:]:
            path.lineTo(x, -y)
        self._canvas.setDash(list(dash))
        self._canvas.drawPath(path)
        self._canvas.setDash([])

    def text(
        self,
        x: float,
        y: float,
        words: str,
        size: float = 10,
        colour: str = INK,
        bold: bool = False,
        align: float = 0,
        room: float = WIDTH,
    ) -> None:
        """One line, with `align` of its width left of x. It shrinks to fit `room`."""
        font = _BOLD if bold else _PLAIN
        size *= room / max(room, font.stringWidth(words, size))
        self._canvas.setFont(font.fontName, size)
        self._canvas.setFillColor(HexColor(colour))
        self._canvas.drawString(x - align * font.stringWidth(words, size), -y - size * 0.36, words)

    def paragraph(
        self,
        x: float,
        y: float,
        width: float,
        words: str,
        size: float = 12.5,
        centred: bool = False,
    ) -> float:
        """Wrapped text from its top left corner, with <b>bold</b>. Returns where it ends."""
        style = ParagraphStyle("", fontName="Vera", fontSize=size, leading=size * (1 + _LEADING))
        style.textColor = HexColor(INK)
        style.alignment = 1 if centred else 0
        paragraph = Paragraph(words, style)
        height = paragraph.wrap(width, HEIGHT)[1]
        paragraph.drawOn(self._canvas, x, -y - height)
        end = y + height - _LEADING * size
        for left, top, right, bottom in self._blocks:
            if x < right and left < x + width and y < bottom and top < end:
                self.misfits.append(words)
        self._blocks.append((x, y, x + width, end))
        return y + height

    def _place(self, image: ImageReader, x: float, y: float, width: float, height: float) -> None:
        self._canvas.drawImage(image, x, -y - height / 2, width, height, mask="auto")

    def picture(self, picture: Picture, x: float, y: float, height: float) -> None:
        """A picture, from its middle."""
        image = pictures.frame(*picture)
        if picture not in self._images:
            self._images[picture] = ImageReader(pictures.enlarged(image))
        width = height * image.width / image.height
        self._place(self._images[picture], x - width / 2, y, width, height)

    def heading(self, x: float, y: float, words: str, height: float, colour: str) -> float:
        """Words in the screens' letters, over unseen text for searching. Returns their end."""
        image = pictures.lettering(words, colour)
        width = height * image.width / image.height
        self._place(ImageReader(pictures.enlarged(image)), x, y, width, height)
        self._canvas.saveState()
        self._canvas.setFont("Vera", height / 2)
        self._canvas.drawString(x, -y - height / 5, words, mode=3)
        self._canvas.restoreState()
        return x + width
