"""What the dice screen shows: the dice and their padlocks, the total, and buttons for how many."""

from displayio import Group

from catgames.core.numbers import divide_up
from catgames.ui.parts.big_die import BigDice, paint
from catgames.ui.scene import glyph, place
from catgames.ui.theme import (
    AWAY,
    CENTRE,
    CLEAR,
    CREAM,
    DIE_TUMBLING,
    GOLD,
    GREY,
    ICON_CLOCK,
    MIST,
    NIGHT,
    PURPLE,
    SLATE,
    STRAW,
    TAN,
    WHITE,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import TileGrid

    from catgames.ui.scene import Place, Scene

TUMBLING = "dice"  # the sheet for dice in the air

_SIGNS = "tray/symbols"
_OPEN_LOCK = 0  # its frames
_CLOSED_LOCK = 1
_ARROW_DOWN = 2
_ARROW_UP = 3
_PLUS = 4
_MINUS = 5
_SMALL_DIE = 6

_FIGURES = "tray/figures"
_QUESTION_MARK = 10  # its frame after the ten figures


class Tray:
    """The dice on the felt, and a column on their right."""

    def __init__(self, scene: "Scene", count: int) -> None:
        self.scene = scene
        self.left = scene.width - scene.by(small=48, square=72, wide=80, large=120)  # of the column
        self.sign = scene.sheet(_SIGNS).width
        self._draw_column()
        self._draw_dice(count)

    def draw_signs(self) -> None:
        """The padlocks and the arrows. Draw them after the cursor, so that they are in front."""
        scene = self.scene
        self.locks = [scene.sprite(_SIGNS, _OPEN_LOCK, AWAY, 0) for _each in self.dice]
        self.down_arrow = scene.sprite(_SIGNS, _ARROW_DOWN, AWAY, 0)
        self.up_arrow = scene.sprite(_SIGNS, _ARROW_UP, AWAY, 0)

    def _draw_column(self) -> None:
        scene, sign = self.scene, self.sign
        self.centre_x = (self.left + scene.width) // 2
        self.low = scene.by(small=62, square=112, wide=88, large=128)  # where the total's room ends
        scene.rect(self.left, 0, scene.width - self.left, scene.height, NIGHT)
        self.total = scene.add(Group())
        edge = scene.u(3)
        x, width = self.left + edge, scene.width - self.left - 2 * edge
        high = (scene.height - self.low - edge) // 2
        self.dial: Place = (x, self.low, width, 2 * high)
        self.buttons: list[Place] = [(x, self.low + at * high, width, high) for at in (0, 1)]
        for frame, (x, y, width, high) in zip((_PLUS, _MINUS), self.buttons):
            scene.box(x, y, width, high, CREAM, TAN)
            scene.sprite(_SIGNS, frame, self.centre_x - sign - 1, y + (high - sign) // 2)
            scene.sprite(_SIGNS, _SMALL_DIE, self.centre_x + 1, y + (high - sign) // 2)

    def _fitting_side(self, count: int, columns: int) -> int:
        """How large the dice can be, with room for the cursor and for a padlock under each."""
        across = self.left // columns - 2 * self.scene.unit + 1
        down = self.scene.height // divide_up(count, columns) - self.sign // 2 - self.scene.unit
        return min(across, down)

    def _draw_dice(self, count: int) -> None:
        scene = self.scene
        sides = [self._fitting_side(count, columns) for columns in (1, 2, 3)]
        side = max(sides)
        columns = 1 + sides.index(side)
        across, down = self.left // columns, scene.height // divide_up(count, columns)
        under = self.sign // 2 - scene.unit if count > 1 else 0
        self.maker = BigDice(side)
        self.plain = paint(WHITE, MIST)
        self.places: list[Place] = []
        self.dice: list[Group] = []
        for at in range(count):
            row, column = divmod(at, columns)
            missing = max(0, (row + 1) * columns - count)  # a short row is centred
            x = column * across + (across * (1 + missing) - side) // 2
            y = row * down + (down - side - under) // 2
            self.places.append((x, y, side, side))
            self.dice.append(scene.add(self.maker.blank(x, y, self.plain)))
        self.air = scene.add(Group(scale=max(1, side // scene.sheet(TUMBLING).width)))

    def show_unrolled(self) -> None:
        """A question mark on each die."""
        sheet = self.scene.sheet(_FIGURES)
        frame = _QUESTION_MARK
        if sheet.height > self.maker.side * 2 // 3:
            sheet = self.scene.sheet("title")
            frame = glyph("?", sheet)
        mark = sheet.read(frame)
        for die in self.dice:
            self.maker.stamp(die, mark, self.scene.ink(PURPLE, CLEAR))

    def throw(self, loose: list[int]) -> "list[TileGrid]":
        """Put pictures that can tumble in place of some dice, until `set_down`."""
        scene, scale = self.scene, self.air.scale
        inset = (self.maker.side - scale * scene.sheet(TUMBLING).width) // 2
        pictures = []
        with scene.inside(self.air):
            for at in loose:
                die = self.dice[at]
                die.hidden = True
                self.locks[at].x = AWAY
                x, y = (die.x + inset) // scale, (die.y + inset) // scale
                pictures.append(scene.picture(TUMBLING, DIE_TUMBLING, x, y))
        scene.renew()
        return pictures

    def set_down(self, faces: list[int]) -> None:
        """Show the dice with these faces."""
        while len(self.air):
            self.air.pop()
        for die, face in zip(self.dice, faces):
            self.maker.turn(die, face)
            die.hidden = False
        self.scene.renew()

    def _lock_place(self, at: int) -> tuple[int, int]:
        """A padlock hangs on the middle of the lower edge, clear of the pips."""
        x, y, side, _side = self.places[at]
        return x + (side - self.sign) // 2, y + side - self.sign // 2

    def show_state(self, at: int, held: bool, old: bool) -> None:
        """Colour a die that has been rolled, and show its padlock unless it is the only one."""
        body: TileGrid = self.dice[at][0]  # type: ignore[assignment]
        if old:
            body.pixel_shader = paint(GREY, SLATE)
        else:
            body.pixel_shader = paint(STRAW, GOLD) if held else self.plain
        if len(self.dice) > 1:
            x, y = self._lock_place(at)
            place(self.locks[at], _CLOSED_LOCK if held else _OPEN_LOCK, x, y)

    def show_total(self, total: int, old: bool) -> None:
        """A total of 0 is a question mark. An old one is small, under an hourglass."""
        scene = self.scene
        while len(self.total):
            self.total.pop()
        with scene.inside(self.total):
            if old:
                clock = scene.sheet("icons").height
                scene.picture("icons", ICON_CLOCK, self.centre_x, self.low // 2 - clock - 2, CENTRE)
                scene.title(self.centre_x, self.low // 2 + 2, str(total), GREY, NIGHT)
                return
            sheet = scene.sheet(_FIGURES)
            frames = [int(figure) for figure in str(total)] if total else [_QUESTION_MARK]
            x = self.centre_x + 1 - len(frames) * sheet.width // 2
            y = (self.low - sheet.height) // 2
            for at, frame in enumerate(frames):
                figure = scene.picture(_FIGURES, frame, x + at * sheet.width, y)
                figure.pixel_shader = scene.ink(WHITE if total else SLATE, NIGHT)

    def point_at_die(self, at: int, held: bool) -> None:
        """Beside its padlock, show the way to press: down to hold it, or up to let it go."""
        x, y = self._lock_place(at)
        x = max(0, x - self.sign + self.scene.unit)
        place(self.down_arrow, _ARROW_DOWN, AWAY if held else x, y)
        place(self.up_arrow, _ARROW_UP, x if held else AWAY, y)

    def point_at_dial(self) -> None:
        """Beside the buttons, show that up is one more die and down is one fewer."""
        x = self.left - self.sign // 2
        (_x, upper, _width, high), (_x, lower, _width, high) = self.buttons
        place(self.up_arrow, _ARROW_UP, x, upper + (high - self.sign) // 2)
        place(self.down_arrow, _ARROW_DOWN, x, lower + (high - self.sign) // 2)
