"""Pages of prose, each with a title and a picture."""

from adafruit_display_text import wrap_text_to_lines
from adafruit_display_text.label import Label
from displayio import Group

from catgames.core.words import _
from catgames.hardware.events import DOWN, LEFT, RIGHT, UP, A, B
from catgames.ui.memory import FOR_PAGES
from catgames.ui.routes import PAGES_SCREEN
from catgames.ui.scene import glyph
from catgames.ui.screen import Screen
from catgames.ui.theme import (
    CAT_READING,
    CENTRE,
    FLUSH,
    ICON_HELP,
    INK,
    PURPLE,
    RGB,
    SLATE,
    STRAW,
    WHITE,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from catgames.ui.app import App
    from catgames.ui.routes import Target
    from catgames.ui.sheet import Sheet


class _Glyph:
    """One letter, as the text library wants it."""

    dx = dy = shift_y = tile_index = 0

    def __init__(self, sheet: "Sheet", code: int) -> None:
        self.bitmap = sheet.read(glyph(chr(code), sheet))
        self.width = self.shift_x = sheet.width
        self.height = sheet.height


class _Font:
    """A sheet of letters, as the text library wants its fonts."""

    descent = 0

    def __init__(self, sheet: "Sheet") -> None:
        self.sheet = sheet
        self.ascent = sheet.height

    def get_bounding_box(self) -> tuple[int, int]:
        return self.sheet.width, self.sheet.height

    def get_glyph(self, code: int) -> _Glyph:
        return _Glyph(self.sheet, code)


class View(Screen):
    """One of some pages. Its first line is its title, then perhaps `| SHEET FRAME...`."""

    ahead = FOR_PAGES

    def __init__(self, app: "App", back: "Target", pages: "Sequence[str]", page: int = 0) -> None:
        super().__init__(app, WHITE)
        self.back, self.pages, self.page = back, pages, page
        scene = self.scene
        head, _newline, prose = pages[page].partition("\n")
        title, _bar, rest = head.partition(" | ")
        art = rest.partition(" | ")[0]
        font = _Font(scene.sheet("title"))
        top = font.ascent + scene.unit
        scene.rect(0, 0, scene.width, top, PURPLE)
        label = Label(font, text=title, color=RGB[WHITE])
        label.anchor_point = (0.5, 0)
        label.anchored_position = (scene.width // 2, scene.unit)
        scene.add(label)

        left = scene.by(small=3, square=4, wide=8, large=12)
        line = scene.font.height + (0 if scene.small else 1)
        lines = wrap_text_to_lines(
            prose.replace("\n", " "), (scene.width - 2 * left) // scene.font.width
        )
        art = art or ("icons %d" % ICON_HELP if lines[3:] else "portraits %d" % CAT_READING)
        top += self._band(art.split(), top, scene.height - top - len(lines) * line - scene.u(4))
        room = (scene.height - top - 1) // line
        if len(lines) > room:  # the rest goes on a page of its own
            rest = head + "\n" + " ".join(lines[room:])
            first = head + "\n" + " ".join(lines[:room])
            self.pages = list(pages[:page]) + [first, rest] + list(pages[page + 1 :])
            del lines[room:]
        top += (scene.height - top - len(lines) * line + 2) // 2
        for at, words in enumerate(lines):
            scene.text(left, top + at * line, words, INK, FLUSH, WHITE)
        count = len(self.pages)
        self.extra_arrows = (LEFT,) if page else ()
        where = "%d/%d" % (page + 1, count) if count > 1 else ""
        onward = _("Next") if page + 1 < count else _("OK")
        self.hint(pad=where, a=onward, b=_("Back"), tap=_("Page %s") % where if where else "")

    def _band(self, art: list[str], top: int, room: int) -> int:
        """The pictures in a row, enlarged as far as the text leaves room. Returns its height."""
        scene = self.scene
        name = art.pop(0)
        sheet = scene.sheet(name)
        pitch = sheet.width + scene.u(2)
        scale = min((room - scene.u(4)) // sheet.height, scene.width // (pitch * len(art)))
        scale = max(1, min(scale, scene.by(small=2, square=3, wide=3, large=3)))
        height = sheet.height * scale + scene.u(4)
        height = max(height, min(room - scene.u(6), height + scene.u(12)))
        scene.rect(0, top, scene.width, height, SLATE if name == "marks" else STRAW)
        y = top + (height - sheet.height * scale) // 2
        with scene.inside(scene.add(Group(scale=scale, x=scene.width // 2, y=y))):
            for at, frame in enumerate(art):
                scene.picture(name, int(frame), pitch * (2 * at + 1 - len(art)) // 2, 0, CENTRE)
        return height

    def press(self, event: int) -> None:
        if event == B:
            self.go_to(len(self.pages))
        elif event == A or (event in (RIGHT, DOWN) and self.page + 1 < len(self.pages)):
            self.go_to(self.page + 1)
        elif event in (LEFT, UP) and self.page > 0:
            self.go_to(self.page - 1)

    def go_to(self, page: int) -> None:
        """Open another page, or leave after the last."""
        if page < len(self.pages):
            self.app.go(PAGES_SCREEN, self.back, self.pages, page)
        else:
            self.app.follow(self.back)

    def touch(self, x: int, y: int) -> None:
        self.press(LEFT if x < self.scene.width // 4 else A)


if not TYPE_CHECKING:
    from catgames.released import add_older_names

    add_older_names(__name__)
