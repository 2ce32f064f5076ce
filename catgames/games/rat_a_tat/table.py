"""The table as one seat sees it: rivals along the top, the piles, and the seat's own row."""

from catgames.core.match import CATS, NAMES
from catgames.core.numbers import has_bit
from catgames.core.words import _
from catgames.games.rat_a_tat.rules import HIDDEN, HOLDING, LOOKING, NONE, PEEK, SCORED
from catgames.ui.scene import place
from catgames.ui.theme import (
    AWAY,
    BREEDS,
    LILAC,
    MARK_BAD,
    MARK_GOOD,
    MARK_POINTER,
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
        from catgames.games.rat_a_tat import layout

        self.scene, self.game, self.me, self.helped = scene, game, me, helped
        self.changed: list[int] = []  # the place of each rival's card that is to stay marked
        rivals = [(me + step) % game.seats for step in range(1, game.seats)]
        self.seats, self.rows = layout.rivals(scene, _TINY, rivals, names, cats)
        self.large, self.verdict = layout.large_card(scene, cats[me])
        self.piles, self.bin, self.lines = layout.piles(scene, CARDS, self.large.place)
        self.own, self.signs = layout.own_row(scene, CARDS)
        self.flying = scene.sprite(_TINY, _CHANGED, AWAY, 0)
        self.buttons, self.closing = layout.buttons(scene, self.large.place)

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
