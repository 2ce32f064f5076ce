"""Pages of prose, each with a title and a picture."""

from adafruit_display_text import wrap_text_to_lines
from adafruit_display_text.label import Label

from catgames.hardware.events import DOWN, LEFT, RIGHT, UP, A, B
from catgames.ui.screen import Screen
from catgames.ui.theme import CAT_READING, CENTRE, FLUSH, ICON_HELP, INK, PURPLE, RGB, STRAW, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from catgames.ui.app import App
    from catgames.ui.menu import Target
    from catgames.ui.sheet import Sheet


class _Glyph:
    dx = dy = shift_y = tile_index = 0

    def __init__(self, sheet: "Sheet", code: int) -> None:
        self.bitmap = sheet.read(code - 32)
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
    """A page's first line is its title, then perhaps `| SHEET FRAME...`. The rest is its text."""

    def __init__(self, app: "App", back: "Target", pages: "Sequence[str]", page: int = 0) -> None:
        super().__init__(app, WHITE)
        self.back, self.pages, self.page = back, pages, page
        scene = self.scene
        head, _, prose = pages[page].partition("\n")
        title, _, art = head.partition(" | ")
        font = _Font(scene.sheet("title"))
        top = font.ascent + scene.unit
        scene.rect(0, 0, scene.width, top, PURPLE)
        label = Label(font, text=title, color=RGB[WHITE])
        label.anchor_point = (0.5, 0)
        label.anchored_position = (scene.width // 2, scene.unit)
        scene.add(label)

        left = scene.u(3)
        if scene.row:
            left += self._column(art.split() or ["portraits", str(CAT_READING)], top)
        else:
            top += self._band(art.split() or ["icons", str(ICON_HELP)], top)
        line = scene.font.height + (scene.size > 0)
        lines = wrap_text_to_lines(
            prose.replace("\n", " "), (scene.width - left - scene.unit) // scene.font.width
        )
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
        where = "%d/%d" % (page + 1, count) if count > 1 else ""
        self.hint(where, "Next" if page + 1 < count else "OK", "Back", where and "Page " + where)

    def _band(self, art: list[str], top: int) -> int:
        scene = self.scene
        sheet = scene.sheet(art[0])
        height = sheet.height + scene.u(4)
        scene.rect(0, top, scene.width, height, STRAW)
        pitch = sheet.width + scene.u(4)
        x = (scene.width - pitch * (len(art) - 2)) // 2
        for at, frame in enumerate(art[1:]):
            scene.picture(art[0], int(frame), x + at * pitch, top + scene.u(2), CENTRE)
        return height

    def _column(self, art: list[str], top: int) -> int:
        scene = self.scene
        sheet = scene.sheet(art[0])
        width = scene.u(54)
        scene.rect(0, top, width, scene.height - top, STRAW)
        pitch = min(sheet.height + scene.u(4), (scene.height - top) // (len(art) - 1))
        y = (scene.height + top - pitch * (len(art) - 2) - sheet.height) // 2
        for at, frame in enumerate(art[1:]):
            scene.picture(art[0], int(frame), width // 2, y + at * pitch, CENTRE)
        return width + 2

    def press(self, event: int) -> None:
        page = self.page + (event in (A, RIGHT, DOWN)) - (event in (LEFT, UP))
        if event == B:
            self.turn(len(self.pages))
        elif page != self.page and 0 <= page < len(self.pages) + (event == A):
            self.turn(page)

    def turn(self, page: int) -> None:
        """Open another page, or leave after the last."""
        if page < len(self.pages):
            self.app.go("pages", self.back, self.pages, page)
        else:
            self.app.go(*self.back)

    def touch(self, x: int, y: int) -> None:
        self.press(LEFT if x < self.scene.width // 4 else A)
