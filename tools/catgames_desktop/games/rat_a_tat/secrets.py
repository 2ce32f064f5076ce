"""Watches for a face-up card that the person holding the device may not see."""

from collections.abc import Iterator
from typing import Any

from catgames.core.numbers import has_bit
from catgames.games.rat_a_tat import options, rules
from catgames_desktop.lab.stress.hands import FINGER, Hands
from catgames_desktop.lab.stress.secrets import EVERYONE, NOBODY, on_screen

_SLOTS = 4
_OUTER_SLOTS = (0, 3)

#: A seat and a slot of its row, or None for the drawn card.
_Place = tuple[int, int] | None


def _owner(game: Any, place: _Place, viewer: int) -> int:
    """Who may see a card now: everyone, the viewer or nobody."""
    my_turn = viewer == game.turn()
    if place is None:
        if game.phase() != rules.HOLDING:
            return NOBODY
        if game.held() >= rules.PEEK or game.taken():
            return EVERYONE
        return viewer if my_turn else NOBODY
    seat, slot = place
    outer = slot in _OUTER_SLOTS
    # A bit for each seat that has seen the card. Only Memory help keeps such a card in sight.
    seen = game.seen[_SLOTS * seat + slot] if game.options[options.MEMORY] else 0
    if game.phase() >= rules.SCORED or (outer and game.options[options.YOUNGER]):
        return EVERYONE
    if (seen & rules.ALL) == rules.ALL:
        return EVERYONE
    looks = slot == game.peeked() or (outer and game.phase() == rules.LOOKING)
    known = viewer != NOBODY and has_bit(seen, viewer)
    return viewer if known or (my_turn and seat == viewer and looks) else NOBODY


class Watcher:
    """A watcher who remembers whose each face-up card was in the frame before."""

    def __init__(self, hands: Hands) -> None:
        self.hands = hands
        self._owners: dict[tuple[_Place, object], int] = {}
        self._blanks: list[bytes] = []  # a card's back, and the empty place of a seat that is out

    def _faces(self, table: Any) -> Iterator[tuple[_Place, object]]:
        """Each face-up card's place, and its picture."""
        for seat, row in table.rows.items():
            for slot in range(_SLOTS):
                if on_screen(row) and row[slot] < rules.HIDDEN:
                    yield (seat, slot), row[slot]
        for slot, card in enumerate(table.own):
            if not self._blanks:
                sheet = card.scene.sheet(card.sheet)
                self._blanks = [sheet.read(frame).frozen() for frame in (rules.HIDDEN, rules.NONE)]
            if on_screen(card.picture) and card.picture.bitmap.frozen() not in self._blanks:
                yield (table.me, slot), card.picture.bitmap.frozen()
        large = table.large
        knock = self.hands.sim.module("catgames.core.words")._("Knock!")
        if on_screen(large.group, large.picture) and large.word.words != knock:
            yield None, large.picture.bitmap.frozen()

    def _viewer(self, match: Any) -> int:
        """A lone person may always look. Among friends, one must hold a button in one's turn."""
        if len(match.people) == 1:
            return int(match.people[0])
        seat: int = match.game.turn()
        return seat if seat in match.people and self.hands.grip("A", "B", FINGER) else NOBODY

    def look(self, app: Any, match: Any) -> str:
        if app.name != ".view":
            return ""
        view, viewer = app.screen, self._viewer(match)
        before, self._owners = self._owners, {}
        self.hands.done["frames judged"] += 1
        for face in self._faces(view.table):
            place, _ = face
            owner = _owner(match.game, place, viewer)
            # The picture follows a move by an animation, so a replaced public card lingers.
            if view.task and (owner == NOBODY or before.get(face) == EVERYONE):
                owner = before.get(face, NOBODY)
            self._owners[face] = owner
            if owner == NOBODY or owner not in (EVERYONE, viewer):
                return "Rat-a-Tat's drawn card" if place is None else "a Rat-a-Tat row"
        if len(match.people) > 1 and viewer in self._owners.values():
            self.hands.done["secret frames"] += 1
        return ""
