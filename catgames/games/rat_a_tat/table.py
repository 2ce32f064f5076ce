"""The table as one seat sees it: rivals along the top, the piles, and the seat's own row."""

from displayio import Group

from catgames.core.match import CATS, NAMES
from catgames.core.numbers import has_bit
from catgames.core.words import _
from catgames.games.rat_a_tat.rules import HIDDEN, HOLDING, LOOKING, NONE, PEEK, SCORED
from catgames.ui.parts.cards import Card, LargeCard, Seats
from catgames.ui.scene import Text, place
from catgames.ui.theme import (
    AWAY,
    BREEDS,
    CENTRE,
    CREAM,
    FOREST,
    ICON_BIN,
    ICON_FLAG,
    ICON_YES,
    INK,
    LILAC,
    MARK_BAD,
    MARK_GOOD,
    MARK_POINTER,
    MINT,
    ORANGE,
    SKY,
    WHITE,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from catgames.games.rat_a_tat.rules import Rules
    from catgames.ui.scene import Place, Scene

CARDS = "rat-a-tat/cards"
PICTURES = "rat-a-tat/pictures"
KNOCKING = 7  # of PICTURES
_TINY = "rat-a-tat/tiny"
_CHANGED = 14  # of _TINY
_RATS = 6
_BREEDS = b"\x0f\x26\x06\x22\x13\x20"  # the breeds that are most like the small cards' cats
_POWERS = (_("Peek"), _("Swap"), _("Draw 2"))


def _verdict(card: int) -> int:
    """A smile for a cat, and a frown for a rat."""
    return MARK_BAD if card >= _RATS else MARK_GOOD


class Table:
    """Every card in play, as the seat `me` sees them."""

    def __init__(
        self,
        scene: "Scene",
        game: "Rules",
        me: int,
        names: "Sequence[str]" = NAMES,
        cats: "Sequence[int]" = CATS,
        helped: bool = False,
    ) -> None:
        self.scene, self.game, self.me, self.helped = scene, game, me, helped
        self.changed: list[int] = []  # the place of each rival's card that is to stay marked
        self._draw_rivals(names, cats)
        by = scene.by
        x = by(small=1, square=2, wide=4, large=6)
        y = by(small=39, square=70, wide=56, large=77)
        width = by(small=52, square=80, wide=104, large=142)
        height = by(small=77, square=138, wide=123, large=168)
        scene.portrait(cats[me], x + width // 2, y + height - 4)
        self.large = LargeCard(scene, x, y, width, height)
        with scene.inside(self.large.group):
            self.verdict = scene.sprite("marks", MARK_GOOD, AWAY, scene.u(5))
        self._draw_piles(x + width)
        self._draw_own_row()
        self.flying = scene.sprite(_TINY, _CHANGED, AWAY, 0)
        self._draw_buttons(x, y, width, height)

    def _draw_rivals(self, names: "Sequence[str]", cats: "Sequence[int]") -> None:
        scene, seats = self.scene, self.game.seats
        top = scene.by(small=36, square=56, wide=54, large=75)
        rivals = [(self.me + step) % seats for step in range(1, seats)]
        self.seats = Seats(scene, rivals, max(3, len(rivals)), top, MINT, cats)
        tiny = scene.sheet(_TINY)
        low = top - tiny.height - 2
        name_y = low - scene.font.height + scene.by(small=0, square=0, wide=1, large=1)
        self.rows = {}
        for seat, (left, _y, width, _height) in self.seats.places.items():
            name, room = names[seat], width // scene.font.width
            name = name if len(name) <= room else name[: room - 1] + "."
            scene.text(left + width // 2, name_y, name, INK, CENTRE)
            x = left + (width - 4 * tiny.width) // 2
            self.rows[seat] = scene.sprite(_TINY, HIDDEN, x, low, 4)

    def _draw_piles(self, left: int) -> None:
        """The two piles, and between them and the large card the lines that `say` fills."""
        scene, by = self.scene, self.scene.by
        x = by(small=107, square=158, wide=226, large=340)
        y = by(small=39, square=66, wide=57, large=77)
        pitch = by(small=26, square=40, wide=48, large=70)
        self.piles = [Card(scene, CARDS, x + at * pitch, y, True) for at in range(2)]
        self.bin = scene.picture("icons", ICON_BIN, AWAY, y + scene.u(13))
        left += by(small=3, square=4, wide=10, large=16)
        y += by(small=0, square=4, wide=5, large=8)
        self.lines = [Text(scene, left, y + at * scene.font.height) for at in range(4)]

    def _draw_own_row(self) -> None:
        scene, by = self.scene, self.scene.by
        x = by(small=56, square=86, wide=130, large=200)
        y = by(small=84, square=168, wide=127, large=171)
        pitch = by(small=26, square=38, wide=48, large=70)
        self.own = [Card(scene, CARDS, x + at * pitch, y) for at in range(4)]
        y -= scene.marks.height
        self.signs = [scene.sprite("marks", MARK_POINTER, AWAY, y) for _slot in range(4)]

    def _draw_buttons(self, x: int, y: int, width: int, height: int) -> None:
        """Done and Knock, which cover the large card at the end of a turn."""
        scene = self.scene
        self.buttons = [
            (x + 1, y + 1 + at * (height // 2), width - 2, height // 2 - 3) for at in range(2)
        ]
        self.closing = scene.add(Group(x=AWAY))
        with scene.inside(self.closing):
            scene.rect(x, y, width, height, FOREST)
            faces = ((CREAM, ICON_YES, _("Done")), (ORANGE, ICON_FLAG, _("Knock")))
            for (x, y, width, height), (fill, icon, label) in zip(self.buttons, faces):
                scene.rect(x, y, width, height, fill)
                low = y + (height + scene.sheet("icons").height - scene.font.height) // 2
                scene.picture(
                    "icons", icon, x + width // 2, low - scene.sheet("icons").height, CENTRE
                )
                scene.text(x + width // 2, low + 2, label, INK, CENTRE, fill)
            for left in (x + scene.unit, x + width - scene.marks.width - scene.unit):
                scene.sprite("marks", MARK_GOOD, left, y + scene.u(7))  # knock with a row of these

    def place(self, seat: int, slot: int) -> "Place":
        """Where a card of a row lies."""
        if seat == self.me:
            return self.own[slot].place
        row = self.rows[seat]
        return row.x + slot * row.tile_width, row.y, row.tile_width, row.tile_height

    def say(self, words: str) -> None:
        """Up to four short lines."""
        lines = words.split("\n")
        for at, text in enumerate(self.lines):
            text.set(lines[at] if at < len(lines) else "", WHITE)

    def _row(self, viewer: int, seat: int) -> bytearray:
        """A row as it is to be shown. Once the round is over, only the showdown turns it up."""
        game = self.game
        if game.phase() < SCORED:
            return game.shown(viewer, seat, self.helped)
        row = game.dealt(seat)
        for slot in game.slots():
            row[slot] = HIDDEN
        return row

    def show(self, secrets: bool) -> None:
        """Bring every card up to date. Only with `secrets` is anything shown that is private."""
        game, me = self.game, self.me
        viewer = me if secrets else -1
        mine = secrets and game.turn() == me
        for seat, row in self.rows.items():
            if game.out(seat):
                row.x = AWAY
            for slot, card in enumerate(self._row(viewer, seat)):
                card = (
                    _CHANGED
                    if card == HIDDEN and seat * 4 + slot in self.changed
                    else min(card, HIDDEN)
                )
                if row[slot] != card:
                    row[slot] = card
        looked = (0, 3) if game.phase() == LOOKING else (game.peeked(),)
        for slot, card in enumerate(self._row(viewer, me)):
            card = game.row(me)[slot] if mine and slot in looked else card
            self.own[slot].show(NONE if game.out(me) else card)
            x, _y, width, _height = self.own[slot].place
            sign, swapped = self.signs[slot], has_bit(game.touched(me), slot)
            x = x + (width - sign.tile_width) // 2 if swapped or card < PEEK else AWAY
            place(sign, MARK_POINTER if swapped else _verdict(card), x, sign.y)
        if game.phase() < SCORED:  # or they would tell of a Power card that was replaced
            self.piles[0].show(HIDDEN if game.pile() else NONE, game.pile() > 1)
            self.piles[1].show(game.top())

        held = game.held() if game.phase() == HOLDING else NONE
        x, _y, width, _height = self.piles[1].place  # it is a bin while a card can be dropped
        dropping = held != NONE and game.turn() == me and not game.taken()
        self.bin.x = x + (width - self.bin.tile_width) // 2 if dropping else AWAY
        known = held < PEEK and (mine or game.taken())
        x = self.large.place[2] - self.verdict.tile_width - self.scene.u(5) if known else AWAY
        place(self.verdict, _verdict(held if known else 0), x, self.verdict.y)
        if held == NONE:
            self.large.hide()
        elif held >= PEEK:
            self.large.show(LILAC, "", PICTURES, held - _RATS, _POWERS[held - PEEK])
        elif not known:
            self.large.show(word=_("Secret") if game.turn() == me else "")
        elif held >= _RATS:
            self.large.show(ORANGE, str(held), PICTURES, held - _RATS)
        else:
            self.large.show(SKY, str(held), BREEDS, _BREEDS[held])
