"""The card games' table: the seats along the top, a large card, small cards and piles."""

from displayio import Group

from catgames.core import match
from catgames.ui.scene import Text
from catgames.ui.theme import (
    AWAY,
    BREEDS,
    CENTRE,
    ICON_PAW,
    INK,
    MARK_SEAT,
    MIST,
    NIGHT,
    PURPLE,
    WHITE,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from displayio import TileGrid

    from catgames.ui.scene import Place, Scene
    from catgames.ui.screen import Task

_SLIDE_STEPS = 5


class Seats:
    """A panel for each seat, with its cat and its shape. There is room for `most` of them."""

    def __init__(
        self,
        scene: "Scene",
        seats: "Sequence[int]",
        most: int,
        height: int,
        colour: int,
        cats: "Sequence[int]" = match.CATS,
    ) -> None:
        self.colour = colour
        self.scene, self.cats = scene, cats
        self.panels = {}
        self.heads = {}
        self.moods: dict[int, int] = {}
        self.places: dict[int, Place] = {}
        pitch = scene.width // most
        scene.rect(0, 0, scene.width, height, NIGHT)
        for at, seat in enumerate(seats):
            x = (scene.width - pitch * len(seats)) // 2 + at * pitch
            self.panels[seat] = scene.rect(x, 0, pitch - 1, height - 1, colour)
            self.places[seat] = (x, 0, pitch - 1, height - 1)
            head = self.heads[seat] = scene.picture(
                "heads", cats[seat], x + min(scene.unit, 7 - most), 1
            )
            left = x + min(head.tile_width + scene.u(4), pitch - scene.marks.width - 1)
            scene.sprite("marks", MARK_SEAT + seat, left, scene.u(3))

    def feel(self, seat: int, mood: int) -> None:
        """Make a seat's cat look GLAD or SAD, if it has a panel."""
        if seat in self.heads and self.moods.get(seat, 0) != mood:
            self.moods[seat] = mood
            self.scene.change(self.heads[seat], "heads", self.cats[seat] + mood)

    def calm(self) -> None:
        """Give every cat its usual face again."""
        for seat in self.heads:
            self.feel(seat, 0)

    def light(self, seat: int) -> None:
        """Whiten the panel of the seat that is to move."""
        for other, panel in self.panels.items():
            colour = WHITE if other == seat else self.colour
            if panel.color_index != colour:
                panel.color_index = colour


class Card:
    """A small card. On a pile, the edges of those beneath show."""

    def __init__(self, scene: "Scene", sheet: str, x: int, y: int, pile: bool = False) -> None:
        self.scene, self.sheet = scene, sheet
        size = scene.sheet(sheet)
        self.place = (x, y, size.width, size.height)
        self.edge = (
            scene.rect(AWAY, y + size.height - 1, size.width - 2, scene.unit + 1, MIST)
            if pile
            else None
        )
        self.picture = scene.picture(sheet, 0, AWAY, y)
        self.frame = -1

    def show(self, frame: int, more: bool = False) -> None:
        """Show a frame, or with -1 nothing."""
        x = self.place[0]
        if frame != self.frame:
            self.frame = frame
            self.scene.change(self.picture, self.sheet, max(frame, 0))
            self.picture.x = x if frame >= 0 else AWAY
        if self.edge:
            self.edge.x = x + 1 if more else AWAY


class LargeCard:
    """A large card: a number in the corner, a picture, and perhaps a word."""

    def __init__(self, scene: "Scene", x: int, y: int, width: int, height: int) -> None:
        self.scene = scene
        self.place = (x, y, width, height)
        self.group = scene.add(Group(x=AWAY, y=y))
        line, title, cat = scene.font.height, scene.sheet("title"), scene.sheet(BREEDS)
        self.inset = (width - cat.width) // 2
        with scene.inside(self.group):
            scene.box(0, 0, width, height, WHITE)
            self.ground = scene.rect(2, 2, width - 4, height - 4, WHITE)
            self.picture = scene.picture(BREEDS, 0, AWAY, height - line - cat.height)
            self.digits = [
                scene.title(title.width * (2 * at + 1) // 2 + 4, 4, " ", INK) for at in range(2)
            ]
            self.word = Text(scene, width // 2, height - line - 1, CENTRE)
            top = (height - scene.sheet("icons").height) // 2
            self.paw = scene.picture("icons", ICON_PAW, AWAY, top)
        self.shown: tuple[object, ...] = ()

    def hide(self) -> None:
        """No card."""
        self.group.x = AWAY

    def show(
        self,
        ground: int = PURPLE,
        number: str = "",
        sheet: str = "",
        frame: int = 0,
        word: str = "",
    ) -> None:
        """A card's face; with no picture, its back."""
        scene = self.scene
        self.group.x = self.place[0]
        if self.shown == (ground, number, sheet, frame, word):
            return
        self.shown = (ground, number, sheet, frame, word)
        self.ground.color_index = ground
        self.picture.x = self.inset if sheet else AWAY
        self.paw.x = AWAY if sheet else (self.place[2] - self.paw.tile_width) // 2
        if sheet:
            scene.change(self.picture, sheet, frame)
            self.picture.pixel_shader = scene.sheet(sheet).palette
        for digit, letter in zip(self.digits, number + "  "):
            scene.retitle(digit, letter)
        self.word.set(word, INK if sheet else WHITE)


def slide(sprite: "TileGrid", start: "Place", end: "Place") -> "Task":
    """Carry a sprite from the middle of one place to the middle of another, and take it away."""
    from_x, from_y = 2 * start[0] + start[2], 2 * start[1] + start[3]  # in half pixels
    to_x, to_y = 2 * end[0] + end[2], 2 * end[1] + end[3]
    for step in range(_SLIDE_STEPS + 1):
        rest = _SLIDE_STEPS - step
        sprite.x = (from_x * rest + to_x * step) // (2 * _SLIDE_STEPS) - sprite.tile_width // 2
        sprite.y = (from_y * rest + to_y * step) // (2 * _SLIDE_STEPS) - sprite.tile_height // 2
        yield 50
    sprite.x = AWAY


if not TYPE_CHECKING:
    from catgames.released import add_older_names

    add_older_names(__name__)
