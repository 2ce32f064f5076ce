"""Draws a printed page as SVG, for a browser to print. Its calls are those of `printing.pen`."""

from collections.abc import Sequence
from html import escape

from catgames_desktop.printing.inks import GREY, HEIGHT, INK, SLATE, VIOLET, WIDTH
from catgames_desktop.printing.pen import Picture

#: A letter's width, as a share of its size: at most about this in text, and this in a heading.
_WIDE, _HEADING = 0.68, 0.6


def picture_file(picture: Picture) -> str:
    """Where the site keeps a picture."""
    return f"pictures/{picture[0].replace('/', '-')}-{picture[1]}.png"


class SvgPen:
    """One page. Pictures and single lines of text are placed by their middle's height."""

    def __init__(self) -> None:
        #: By their files: a sheet and a frame, or a heading's words and colour.
        self.pictures: dict[str, tuple[object, ...]] = {}
        self._parts: list[str] = []

    def _add(self, tag: str, inside: str = "", **values: object) -> None:
        said = [
            f'{name.replace("_", "-")}="{escape(str(value))}"'
            for name, value in values.items()
            if value is not None
        ]
        self._parts.append(f"<{tag} {' '.join(said)}>{inside}</{tag}>")

    def svg(self) -> str:
        """The finished page."""
        parts = "".join(self._parts)
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="-4 -8 {WIDTH + 8} {HEIGHT + 12}" '
            f'fill="none" stroke-linecap="round" stroke-linejoin="round">{parts}</svg>'
        )

    def begin(self, name: str) -> None:
        """Start the page."""
        self._add("title", escape(name))

    def end(self, footnote: str) -> None:
        """Finish it."""
        self.text(0, HEIGHT - 5, "Cat Games", 7, VIOLET, bold=True)
        self.text(WIDTH, HEIGHT - 5, footnote, 7, SLATE, align=1)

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
        self._add(
            "rect",
            x=x,
            y=y,
            width=width,
            height=height,
            rx=radius,
            stroke=edge,
            fill=fill,
            stroke_width=weight,
        )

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
        self._add("circle", cx=x, cy=y, r=radius, stroke=edge, fill=fill, stroke_width=weight)

    def line(
        self,
        points: Sequence[tuple[float, float]],
        colour: str = GREY,
        weight: float = 1,
        dash: Sequence[float] = (),
    ) -> None:
        """A line through the points."""
        self._add(
            "polyline",
            points=" ".join([f"{x},{y}" for x, y in points]),
            stroke=colour,
            stroke_width=weight,
            stroke_dasharray=" ".join([str(it) for it in dash]) or None,
        )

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
        size *= room / max(room, len(words) * size * _WIDE)
        self._add(
            "text",
            escape(words),
            x=x,
            y=y + size * 0.36,
            fill=colour,
            font_size=size,
            font_weight="bold" if bold else None,
            text_anchor=("start", "middle", "end")[int(2 * align)],
        )

    def paragraph(self, x: float, y: float, width: float, words: str, size: float = 12.5) -> None:
        """Wrapped text of our own, from its top left corner, with <b>bold</b>."""
        inside = f'<p xmlns="http://www.w3.org/1999/xhtml">{words}</p>'
        self._add("foreignObject", inside, x=x, y=y, width=width, height=HEIGHT - y, font_size=size)

    def picture(self, picture: Picture, x: float, y: float, height: float) -> None:
        """A picture, from its middle."""
        file = picture_file(picture)
        self.pictures[file] = picture
        top, most = y - height / 2, 4 * height  # it keeps its shape, in the middle of that width
        self._add("image", href=file, x=x - most / 2, y=top, width=most, height=height)

    def heading(self, x: float, y: float, words: str, height: float, colour: str) -> float:
        """Words of our own in the screens' letters. Returns their end."""
        file, width = f"pictures/heading-{words}.png", len(words) * height * _HEADING
        self.pictures[file] = words, colour
        self._add("image", href=file, x=x, y=y - height / 2, width=width, height=height)
        return x + width
