"""One seat's carpet on the screen, with its thread, the die, the timer and the counts."""

from catgames.core.match import CATS
from catgames.core.words import _
from catgames.games.wolle.grid import DOTS, HEIGHT, MOUSE, PAW, SHADED, WIDTH
from catgames.games.wolle.options import BLUE_CARPET, CARPET
from catgames.ui.parts.overlay import Overlay, mark
from catgames.ui.scene import Text, place
from catgames.ui.theme import (
    AWAY,
    CENTRE,
    CREAM,
    DIE_UNROLLED,
    END,
    GREY,
    INK,
    MARK_SEAT,
    MIST,
    RED,
    RGB,
    SEAT,
    SEAT_SHADE,
    TAN,
    WHITE,
    YELLOW,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from catgames.games.wolle.rules import Rules
    from catgames.ui.scene import Scene

OVER = "wolle/over"

# Frames of the carpet. 0 to 15 are the thread's links, and a dot's kind counts from _KINDS.
_KINDS = 15
_CUP_TILE = 22
# Frames of OVER.
_ACROSS = 0
_DOWN = 1
RING = 2
TICK = 3
_SHARDS = 4
PAW_MARK = 5
THINGS = 8  # mouse, sock, plane, cup
CUP = 11
_HOURGLASS = 12
_STILL_HOURGLASS = 13
_CROSS = 14

_BLUE = 0xC4E4FC  # the blue carpet's ground, and its shaded dots
_BLUE_SHADE = 0x7FB2E4


class Timer:
    """The hourglass and its numbers, in square boxes at `spots`."""

    def __init__(
        self, scene: "Scene", game: "Rules", spots: "Sequence[tuple[int, int]]", w: int, h: int
    ) -> None:
        self.game = game
        self.place = spots[0] + (w, h)  # of the hourglass
        over = scene.sheet(OVER)
        inset_x, inset_y = (w - over.width) // 2, (h - over.height) // 2
        self.glass = scene.sprite(OVER, _HOURGLASS, spots[0][0] + inset_x, spots[0][1] + inset_y)
        self.boxes = []
        for at, number in enumerate(game.timer()):
            x, y = spots[at + 1]
            box = scene.rect(x, y, w, h, MIST)
            scene.text(x + w // 2, y + (h - scene.font.height + 2) // 2, str(number), INK, CENTRE)
            self.boxes.append((box, scene.sprite(OVER, _CROSS, AWAY, y + inset_y), x + inset_x))
        self.show()

    def show(self) -> None:
        """Cross off what is gone, and light the number to beat."""
        running, crossed = self.game.timing(), self.game.crossed()
        place(self.glass, _HOURGLASS if running else _STILL_HOURGLASS, self.glass.x, self.glass.y)
        for at, (box, cross, x) in enumerate(self.boxes):
            colour = GREY if at < crossed else YELLOW if at == crossed and running else MIST
            if box.color_index != colour:
                box.color_index = colour
            cross.x = x if at < crossed else AWAY


class Table:
    """The carpet and all beside it. Once it is drawn, only what differs is repainted."""

    def __init__(self, scene: "Scene", game: "Rules", cats: "Sequence[int]" = CATS) -> None:
        self.cats = cats
        self.scene = scene
        self.game = game
        self.seat = -1
        self.mood = 0
        self.x = scene.by(small=1, square=1, wide=2, large=3)
        self.y = scene.by(small=16, square=32, wide=8, large=4)
        self.floor = scene.rect(0, 0, scene.width, scene.height, INK)  # in the owner's colour
        tiles = scene.sheet("wolle/carpet")
        self.w, self.h = w, h = tiles.width, tiles.height
        if game.options[CARPET] == BLUE_CARPET:
            tiles.palette[0] = _BLUE
            tiles.palette[1] = _BLUE_SHADE
        self.grid = scene.sprite("wolle/carpet", 0, self.x, self.y, WIDTH, HEIGHT)
        wool = scene.sheet("wolle/wool")
        x = self.x + game.origin() * w + w // 2
        thick = scene.by(small=3, square=3, wide=3, large=5)
        self.lead = [scene.rect(x - thick // 2, self.y - thick, thick, h // 2 + thick, RED)]
        if not scene.wide:  # the ball has rolled out of the timer's way
            self.lead.append(scene.rect(w // 2, self.y - thick, x - w // 2, thick - 1, RED))
            x = self.x + wool.width // 2
        scene.sprite("wolle/wool", 0, x - wool.width // 2, max(0, self.y - wool.height - 1))
        self.settled = Overlay(scene, OVER)
        self.passing = Overlay(scene, OVER)
        self.rivals = Overlay(scene, "marks")
        self.head = scene.picture("heads", 0, AWAY, 0)
        die_x = scene.by(small=137, square=208, wide=226, large=330)
        die_y = scene.by(small=2, square=4, wide=6, large=8)
        self.die = scene.picture("die", DIE_UNROLLED, die_x, die_y)
        self._draw_counts(self._draw_steps())

    def _draw_steps(self) -> int:
        """The box that counts the steps left. Returns where its label ends."""
        scene, by = self.scene, self.scene.by
        x = by(small=136, square=207, wide=266, large=394)
        y = by(small=25, square=38, wide=2, large=2)
        width = by(small=23, square=32, wide=52, large=82)
        height = by(small=32, square=48, wide=46, large=60) - scene.font.height
        scene.box(x, y, width, height, WHITE, MIST)
        top = y + (height - scene.sheet("title").height * 3 // 4) // 2
        self.steps = scene.title(x + width // 2 + 1, top, " ", RED)
        self.left = -1
        scene.text(x + width // 2, y + height + 1, _("left"), WHITE, CENTRE)
        return y + height + scene.font.height

    def _draw_timer(self, x: int, top: int, width: int) -> None:
        """On a wide screen it is two lines of boxes from this corner; else one above the carpet."""
        scene, game, w = self.scene, self.game, self.w
        if scene.wide:
            side = (width + 2) // 4
            top += scene.u(3)
            spots = [(x + at % 4 * side, top + at // 4 * scene.u(16)) for at in range(8)]
            self.timer = Timer(scene, game, spots, side - 2, scene.u(14))
        else:
            pitch = scene.u(13)
            spots = [(self.x + WIDTH * w - (8 - at) * pitch, self.y // 8 - 1) for at in range(8)]
            self.timer = Timer(scene, game, spots, pitch - 2, self.y * 11 // 16)

    def _draw_counts(self, timer_top: int) -> None:
        """The timer, and the box with the things that were found and the points."""
        scene, by = self.scene, self.scene.by
        x = by(small=135, square=206, wide=222, large=322)
        y = by(small=58, square=90, wide=100, large=136)
        width = by(small=25, square=34, wide=96, large=154)
        height = by(small=58, square=133, wide=78, large=108)
        self._draw_timer(x, timer_top, width)
        line = scene.font.height
        scene.box(x, y, width, height, CREAM, TAN)
        columns = 2 if scene.wide else 1
        pitch = (height - line - scene.u(5)) * columns // 4
        self.counts = []
        for at in range(4):
            left = x + 2 + at % columns * width // 2
            top = y + 2 + at // columns * pitch
            scene.sprite(OVER, THINGS + at, left, top + (pitch - self.h) // 2)
            right = left + width // columns - scene.by(small=5, square=6, wide=14, large=26)
            self.counts.append(Text(scene, right, top + (pitch - line + 2) // 2, END, CREAM))
        top = y + height - line - scene.unit
        scene.rect(x + 2, top - 2, width - 4, 1, TAN)
        self.points = Text(scene, x + width // 2, top, CENTRE)

    def spot(self, frame: int, dot: int) -> int:
        """A mark on a dot."""
        return mark(frame, self.x + dot % WIDTH * self.w, self.y + dot // WIDTH * self.h)

    def places(self, dots: "Sequence[int]") -> list[tuple[int, int, int, int]]:
        """The dots' cells, for a picker."""
        w, h = self.w, self.h
        return [(self.x + dot % WIDTH * w, self.y + dot // WIDTH * h, w, h) for dot in dots]

    def point_out(self, seats: "Sequence[int]") -> None:
        """Put these seats' shapes where their threads have got to."""
        inset = mark(
            0, (self.w - self.scene.marks.width) // 2, (self.h - self.scene.marks.height) // 2
        )
        self.rivals.show([self.spot(MARK_SEAT + x, self.game.head(x)) + inset for x in seats])

    def feel(self, mood: int) -> None:
        """Make the cat at the end of the thread look GLAD or SAD, or with 0 calm."""
        self.mood = mood
        self.scene.change(self.head, "heads", self.cats[self.seat] + mood)

    def show_die(self) -> None:
        """The die as it lies."""
        roll = self.game.roll()
        self.scene.change(self.die, "die", roll - 1 if roll else DIE_UNROLLED)

    def show(self, seat: int) -> None:
        """A seat's carpet as it stands."""
        game = self.game
        scene = self.scene
        if seat != self.seat:
            self.seat = seat
            for name in ("wolle/carpet", OVER, "wolle/wool"):
                palette = scene.sheet(name).palette
                palette[2] = RGB[SEAT + seat]
                palette[3] = RGB[SEAT_SHADE[seat]]
            for lead in self.lead:
                lead.color_index = SEAT + seat
            self.floor.color_index = SEAT_SHADE[seat]
            self.feel(0)
            scene.renew()
        links, cups, grid = game.links(seat), game.cups(seat), self.grid
        marks = []
        for dot in range(DOTS):
            kind = game.carpet[dot]
            tile = links[dot]
            cup = kind == SHADED and dot in cups
            if not tile:
                tile = _CUP_TILE if cup else kind and _KINDS + kind
            elif cup or kind >= MOUSE:
                marks.append(self.spot(_SHARDS if cup else PAW_MARK if kind == PAW else TICK, dot))
            if grid[dot] != tile:
                grid[dot] = tile
        self.settled.show(marks)
        for at, count in enumerate(game.counts(seat)):
            self.counts[at].set(str(count))
        self.broken = game.counts(seat)[-1]  # cups
        self.score = points = game.score(seat)
        if scene.wide:
            self.points.set(_("Points: %d") % points)
        else:  # there is room for three letters
            self.points.set(_("%dp") % points if points > -10 else str(points))
        self.trace([game.head(seat)])

    def trace(self, dots: "Sequence[int]", rings: "Sequence[int]" = (), left: int = -1) -> None:
        """A striped thread along the dots, with the cat at its end; rings; and the steps left."""
        marks = [self.spot(RING, dot) for dot in rings]
        for at in range(1, len(dots)):
            low = min(dots[at - 1], dots[at])
            if abs(dots[at] - dots[at - 1]) == 1:
                marks.append(self.spot(_ACROSS, low) + mark(0, self.w // 2, 0))
            else:
                marks.append(self.spot(_DOWN, low) + mark(0, 0, self.h // 2))
        self.passing.show(marks)
        head = self.head
        head.x = self.x + dots[-1] % WIDTH * self.w + (self.w - head.tile_width) // 2
        head.y = self.y + dots[-1] // WIDTH * self.h + (self.h - head.tile_height) // 2
        if left != self.left:
            self.left = left
            self.scene.retitle(self.steps, str(left) if left >= 0 else " ")
