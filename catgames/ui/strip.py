"""The strip under every screen: whose turn it is, and what the buttons do now."""

from displayio import Group

from catgames.core.match import NAMES
from catgames.ui.scene import Text, place
from catgames.ui.theme import (
    AWAY,
    BULB,
    FLUSH,
    INK,
    MARK_A,
    MARK_B,
    MARK_PAD,
    MARK_PAW,
    MARK_SELECT,
    MARK_START,
    MARK_TAP,
    SEAT,
    SEAT_INK,
    WHITE,
    YELLOW,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.core.match import Match
    from catgames.ui.access.adapter import Adapter
    from catgames.ui.scene import Scene
    from catgames.ui.toolbar import Toolbar

_NO_HINTS = ("", "", "", "", "", "")
_NO_MARK = -1


class Strip:
    """The line of hints. It is built once and kept, with the toolbar of a wide screen under it."""

    def __init__(self, scene: "Scene", keys: bool) -> None:
        self.scene = scene
        self.keys = keys
        self.adapter: Adapter | None = None  # which knows what the buttons really do
        self.group = Group()
        scene.root.append(self.group)
        self.top = top = (scene.line - scene.marks.height) // 2
        low = (scene.line - scene.font.height + 1) // 2
        self.toolbar: Toolbar | None = None
        with scene.inside(self.group):
            scene.rect(0, 0, scene.width, scene.line, INK)
            self.tag = scene.rect(AWAY, 0, 1, scene.line, INK)
            self.shape = scene.sprite("marks", 0, AWAY, top)
            self.name = Text(scene, scene.marks.width + 2, low)
            self.slots = [
                (scene.sprite("marks", 0, AWAY, top), Text(scene, 0, low, FLUSH, INK))
                for _ in range(3)
            ]
            if scene.wide:
                from catgames.ui import toolbar

                self.toolbar = toolbar.Toolbar(scene, keys)
        self.match: Match | None = None  # which knows who sits in each seat
        self.seat = -1
        self.tagged = ("", 0, 0)  # the tag's name, side and width
        self.action = True  # whether the toolbar's big button is ours to show
        self.hints: tuple[str, ...] = _NO_HINTS
        self.saying = False  # whether something else stands in place of the hints
        self.pawed = False

    def use(self, keys: bool, adapter: "Adapter | None") -> None:
        """From now on, tell of other controls."""
        self.keys, self.adapter = keys, adapter
        if self.toolbar:
            self.toolbar.dress(keys and not adapter)

    def clear(self) -> None:
        """Show no name and no hints."""
        self.show(-1, _NO_HINTS)

    def show(self, seat: int, hints: tuple[str, ...]) -> None:
        """`seat` is -1 for nobody. `hints` has the words for pad, A, B, tap, SELECT and START."""
        if seat == self.seat and hints == self.hints and not self.saying:
            return
        self.saying = False
        self.hints = hints
        pad, a, b, tap, more, pause = hints
        room = self._tag(seat)
        parts = [
            (MARK_PAD, pad),
            (MARK_A, a),
            (MARK_B, b),
            (MARK_START, pause),
            (MARK_SELECT, more),
        ]
        if self.toolbar:
            # Where the cursor goes round, it has pictures of its own for the small buttons.
            small = ("", "", "") if self.adapter and self.adapter.steps else (b, more, pause)
            self.toolbar.show(a if self.action else "", *small)
            if not self.keys:
                parts = [(MARK_TAP, tap)]
            elif not (self.toolbar.group.hidden or self.adapter):
                parts = parts[:3]
        if self.adapter:
            parts, room = self.adapter.legend(parts, room)
        self._lay([part for part in parts if part[1]][:3], room, WHITE)

    def say(self, words: str, ink: int = YELLOW) -> None:
        """Put a message in place of the hints, until they are next shown."""
        scene = self.scene
        seat = self.seat
        room = self._tag(seat)
        if len(words) * scene.font.width > room:
            room = self._tag(-1)
            self.seat = seat
        self.saying = True
        if self.adapter:
            self.adapter.hush()
        self._lay([(_NO_MARK, words)], room, ink)

    def busy(self) -> None:
        """Answer a press at once, with a paw print on the first hint."""
        mark, text = self.slots[0]
        frame = MARK_A if mark[0] == MARK_PAW else MARK_PAW  # the next press must show too
        place(mark, frame, max(0, text.group.x - mark.tile_width - 1), self.top)
        self.saying = self.pawed = True

    def shorten_tag(self) -> int:
        """Show the seat's colour and shape without its name, and return the width that is left."""
        return self._tag(self.seat, False)

    def _tag(self, seat: int, named: bool = True) -> int:
        """Show the seat's name, and return the width that is left."""
        scene = self.scene
        name, side = "", 0
        if seat >= 0:  # team mates share a colour and a shape
            match = self.match
            name, side = (
                (match.names[seat], match.game.side(seat)) if match else (NAMES[seat], seat)
            )
        shown = name if named else ""
        width = scene.marks.width + len(shown) * scene.font.width + scene.unit + 1 if name else 0
        self.seat = seat
        if (shown, side, width) != self.tagged:
            self.tagged = (shown, side, width)
            self.name.set(shown, SEAT_INK[side])
            self.tag.x = 0 if name else AWAY
            place(self.shape, side, 1 if name else AWAY, self.top)
            if name:
                self.tag.width = width
                self.tag.color_index = SEAT + side
        return scene.width - width

    def _lay(self, parts: list[tuple[int, str]], room: int, ink: int) -> None:
        """Set out as many marks with their words as fit: centred, or away from the name."""
        scene = self.scene
        self.pawed = False
        mark = scene.marks.width + 1
        gap = scene.unit * 2
        while True:
            widths = [
                len(words) * scene.font.width + (0 if frame == _NO_MARK else mark + gap)
                for frame, words in parts
            ]
            total = sum(widths)
            if total <= room + 2 or len(parts) == 1:
                break
            parts.pop()
        x = scene.width - total
        if parts and room < scene.width:
            x += -1 if parts[0][0] == _NO_MARK else gap - 1
        else:
            x = (x + gap) // 2
        for index, (sprite, text) in enumerate(self.slots):
            frame, words = parts[index] if index < len(parts) else (_NO_MARK, "")
            place(sprite, max(frame, 0), x if frame >= 0 else AWAY, self.top)
            text.set(words, YELLOW if words == BULB else ink)
            if words:
                text.group.x = x + mark if frame >= 0 else min(x, scene.width - total)
                x += widths[index]


if not TYPE_CHECKING:
    from catgames.released import add_older_names

    add_older_names(__name__)
