"""The table as one seat sees it: rivals along the top, the piles, and the seat's own row."""

from displayio import Group

from catgames.core.match import NAMES
from catgames.games.rat_a_tat.rules import HIDDEN, HOLDING, LOOKING, NONE, PEEK
from catgames.ui.parts.cards import CATS, Card, LargeCard, Seats, moving_box
from catgames.ui.scene import Text, place
from catgames.ui.theme import (
    AWAY,
    CENTRE,
    CREAM,
    FOREST,
    INK,
    LILAC,
    MARK_POINTER,
    MINT,
    SKY,
    STRAW,
    TAN,
    WHITE,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.games.rat_a_tat.rules import Rules
    from catgames.ui.picker import Place
    from catgames.ui.scene import Scene

CARDS = "rat-a-tat/cards"
PICTURES = "rat-a-tat/pictures"
KNOCKING = 7  # of PICTURES
_TINY = "rat-a-tat/tiny"
_CHANGED = 14  # of _TINY
_RATS = 6
_BREEDS = b"\x0f\x26\x06\x22\x13\x20"  # the breeds that are most like the small cards' cats
_POWERS = ("Peek", "Swap", "Draw 2")
# For each size: the rivals' height; the large card; the piles' x, y and pitch; the row's.
_LAYOUTS = (
    (36, (1, 39, 52, 77), (107, 39, 26), (56, 84, 26)),
    (56, (2, 70, 80, 138), (158, 66, 40), (86, 168, 38)),
    (54, (4, 56, 104, 123), (226, 57, 48), (130, 127, 48)),
    (75, (6, 77, 142, 168), (340, 77, 70), (200, 171, 70)),
)


class Table:
    """`changed` holds seat * 4 + slot for each rival's card that is to stay marked."""

    def __init__(self, scene: "Scene", game: "Rules", me: int) -> None:
        self.scene, self.game, self.me = scene, game, me
        top, large, (x, y, pitch), row = _LAYOUTS[scene.size]
        line = scene.font.height
        rivals = [(me + step) % game.seats for step in range(1, game.seats)]
        self.seats = Seats(scene, rivals, 5, top, MINT)
        tiny = scene.sheet(_TINY)
        self.rows = {}
        for seat, (left, _, width, _) in self.seats.places.items():
            low = top - tiny.height - 2
            scene.text(left + width // 2, low - line + scene.size // 2, NAMES[seat], INK, CENTRE)
            self.rows[seat] = scene.sprite(
                _TINY, HIDDEN, left + (width - 4 * tiny.width) // 2, low, 4
            )
        self.changed: list[int] = []
        side = scene.sheet("portraits").height
        scene.picture(
            "portraits", me, large[0] + large[2] // 2, large[1] + large[3] - side - 4, CENTRE
        )
        self.large = LargeCard(scene, *large)
        self.piles = [Card(scene, CARDS, x + at * pitch, y, True) for at in range(2)]
        x, y = large[0] + large[2] + scene.by(3, 4, 10, 16), y + scene.by(0, 4, 5, 8)
        self.lines = [Text(scene, x, y + at * line) for at in range(4)]
        x, y, pitch = row
        self.own = [Card(scene, CARDS, x + at * pitch, y) for at in range(4)]
        y -= scene.marks.height
        self.warnings = [scene.sprite("marks", MARK_POINTER, AWAY, y) for _ in range(4)]
        self.flying = scene.sprite(_TINY, _CHANGED, AWAY, 0)

        x, y, width, height = large
        self.buttons = [
            (x + 1, y + 1 + at * (height // 2), width - 2, height // 2 - 3) for at in range(2)
        ]
        outer = scene.into
        self.closing = scene.into = scene.add(Group(x=AWAY))
        scene.rect(x, y, width, height, FOREST)
        for (x, y, width, height), label in zip(self.buttons, ("Done", "Knock")):
            moving_box(scene, x, y, width, height, CREAM)
            scene.rect(x + 2, y + height - scene.unit, width - 4, scene.unit - 1, TAN)
            scene.text(x + width // 2, y + (height - line + 2) // 2, label, INK, CENTRE, CREAM)
        scene.into = outer

    def place(self, seat: int, slot: int) -> "Place":
        """Where a card of a row lies."""
        if seat == self.me:
            return self.own[slot].place
        row = self.rows[seat]
        return row.x + slot * row.tile_width, row.y, row.tile_width, row.tile_height

    def say(self, words: str) -> None:
        """A few short lines, parted by |."""
        lines = words.split("|")
        for at, text in enumerate(self.lines):
            text.set(lines[at] if at < len(lines) else "", WHITE)

    def show(self, secrets: bool) -> None:
        """Bring every card up to date. Only with `secrets` is anything shown that is private."""
        game, me = self.game, self.me
        viewer = me if secrets else -1
        mine = secrets and game.turn() == me
        for seat, row in self.rows.items():
            if game.out(seat):
                row.x = AWAY
            for slot, card in enumerate(game.shown(viewer, seat)):
                card = (
                    _CHANGED
                    if card == HIDDEN and seat * 4 + slot in self.changed
                    else min(card, HIDDEN)
                )
                if row[slot] != card:
                    row[slot] = card
        looked = (0, 3) if game.phase() == LOOKING else (game.peeked(),)
        for slot, card in enumerate(game.shown(viewer, me)):
            card = game.row(me)[slot] if mine and slot in looked else card
            self.own[slot].show(NONE if game.out(me) else card)
            x, _, width, _ = self.own[slot].place
            warning = self.warnings[slot]
            x += (width - warning.tile_width) // 2
            place(warning, MARK_POINTER, x if game.touched(me) >> slot & 1 else AWAY, warning.y)
        self.piles[0].show(HIDDEN if game.pile() else NONE, game.pile() > 1)
        self.piles[1].show(game.top())

        held = game.held() if game.phase() == HOLDING else NONE
        if held == NONE:
            self.large.hide()
        elif held >= PEEK:
            self.large.show(LILAC, "", PICTURES, held - _RATS, _POWERS[held - PEEK])
        elif not (mine or game.taken()):
            self.large.show(word="Secret" * (game.turn() == me))
        elif held >= _RATS:
            self.large.show(STRAW, str(held), PICTURES, held - _RATS)
        else:
            self.large.show(SKY, str(held), CATS, _BREEDS[held])
