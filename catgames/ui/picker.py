"""Choosing among places on the screen, by pad or by touch."""

from displayio import Group

from catgames.hardware.events import DOWN, LEFT, RIGHT, UP
from catgames.ui.theme import INK, YELLOW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from catgames.ui.scene import Place, Scene

FINGER = 22  # pixels by which a tap may miss a place
_FAR = 1_000_000


class Picker:
    """A frame that visits `places`. It is made of thin bars, so a move paints few pixels."""

    def __init__(self, scene: "Scene", thick: int = 0) -> None:
        self.thick = thick or scene.unit
        # Yellow on dark shows on any ground.
        self.group = scene.add(Group())
        with scene.inside(self.group):
            self.bars = [scene.rect(0, 0, 1, 1, INK if at < 4 else YELLOW) for at in range(8)]
        self.group.hidden = True
        self.places: Sequence[Place] = ()
        self.index = 0
        self.armed = False  # whether a tap has picked a place, so that another would confirm it

    def offer(self, places: "Sequence[Place]", index: int = 0) -> None:
        """Choose among these, given in reading order. With none, the frame goes away."""
        self.places = places
        self.armed = False
        self.go(index)

    def go(self, index: int) -> None:
        """Put the frame round one place."""
        self.index = index
        # A rectangle repaints one block round every place it has been since the last refresh.
        # So the frame is hidden, not moved away, and each bar's move comes last.
        if self.group.hidden == bool(self.places):
            self.group.hidden = not self.places
        if not self.places:
            return
        x, y, w, h = self.places[index]
        t = self.thick
        sides = (
            (x, y - 1, w, t),
            (x, y + h + 1 - t, w, t),
            (x - 1, y, t, h),
            (x + w + 1 - t, y, t, h),
        )
        for at, bar in enumerate(self.bars):
            left, top, width, height = sides[at % 4]
            if at < 4:
                left, top, width, height = left - 1, top - 1, width + 2, height + 2
            if bar.width != width or bar.height != height:
                bar.width = width
                bar.height = height
            bar.location = (left, top)

    def next_to(self, event: int) -> int:
        """Where the pad would lead. Left and right go in reading order, to every place."""
        places = self.places
        best = self.index
        if event in (LEFT, RIGHT):
            best = (best + (1 if event == RIGHT else -1)) % len(places)
        elif event in (UP, DOWN):
            x, y, w, _ = places[best]
            least = _FAR
            for index, (left, top, width, _) in enumerate(places):
                if top != y:
                    ahead = (top - y if event == DOWN else y - top) % 1000  # wraps round
                    cost = ahead * 4 + abs(2 * (left - x) + width - w)
                    if cost < least:
                        least, best = cost, index
        return best

    def steer(self, event: int) -> bool:
        """Follow the pad. True if the frame moved."""
        best = self.next_to(event)
        if best == self.index:
            return False
        self.go(best)
        return True

    def tap(self, x: int, y: int) -> bool:
        """Pick the place under a finger, if there is one. True if that confirms an earlier tap."""
        index = self.nearest(x, y, FINGER)
        if index < 0:
            return False
        again = self.armed and index == self.index
        self.armed = True
        self.go(index)
        return again

    def nearest(
        self, x: int, y: int, reach: int = 999, among: "Sequence[Place] | None" = None
    ) -> int:
        """The place closest to a touch, or -1 if none is within reach. `among` gives others."""
        best, least = -1, reach * reach
        for index, (left, top, width, height) in enumerate(self.places if among is None else among):
            across = max(left - x, x - left - width + 1, 0)
            down = max(top - y, y - top - height + 1, 0)
            if across * across + down * down < least:
                best, least = index, across * across + down * down
        return best
