"""The parts that every card is made of, laid down the page one after another."""

from collections.abc import Sequence

from catgames_desktop.printing.inks import SLATE, WHITE, WIDTH
from catgames_desktop.printing.pen import Pen, Picture


class Card:
    """A page with a title and a goal. `y` is where the next part begins."""

    def __init__(
        self, pen: Pen, title: str, note: str, goal: str, cat: Picture, inks: tuple[str, str]
    ) -> None:
        self.pen = pen
        self.dark, self.light = inks
        pen.begin(title)
        pen.heading(0, 15, title, 42, self.dark)
        pen.text(1, 46, note, 10, SLATE)
        pen.box(1, 58, WIDTH - 113, 48, self.light, weight=2.5, radius=12)
        if pen.paragraph(14, 64, WIDTH - 136, f"<b>{goal}</b>", 12.5) > 106:
            pen.misfits.append(goal)
        pen.picture(cat, WIDTH - 52, 55, 102)
        self.y: float = 108

    def section(self, title: str) -> None:
        """A heading before a row of stitches."""
        self.y += 10
        start = self.pen.heading(0, self.y + 11, title, 23, self.dark) + 12
        self.pen.line([(start, self.y + 11), (WIDTH - 1, self.y + 11)], self.light, 2, (5, 6))
        self.y += 27

    def say(self, words: str, width: float = WIDTH) -> None:
        """A paragraph."""
        self.y = self.pen.paragraph(0, self.y, width, words) + 4

    def steps(self, *steps: str, width: float = WIDTH) -> None:
        """A numbered list."""
        for number, words in enumerate(steps, 1):
            self.pen.disc(9, self.y + 8, 8.5, fill=self.dark)
            self.pen.text(9, self.y + 8, str(number), 11, WHITE, bold=True, align=0.5)
            self.y = self.pen.paragraph(25, self.y, width - 25, words) + 5

    def gallery(self, height: float, *panels: tuple[Picture, str]) -> None:
        """Pictures side by side, each over its words."""
        width = WIDTH / len(panels)
        ends = []
        for at, (picture, words) in enumerate(panels):
            self.pen.picture(picture, (at + 0.5) * width, self.y + height / 2, height)
            top = self.y + height + 3
            ends.append(self.pen.paragraph(at * width + 5, top, width - 10, words, 11, True))
        self.y = max(ends) + 6

    def row(self, pictures: Sequence[Picture], x: float, pitch: float, height: float) -> None:
        """Pictures in a row, beside the part that comes next. The first one's middle is at x."""
        for at, picture in enumerate(pictures):
            self.pen.picture(picture, x + at * pitch, self.y + height / 2, height)
