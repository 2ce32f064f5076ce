"""Looks at every frame for a card that the person holding the device may not see.

Who holds it is worked out from the hands on the controls, never from what the view believes.
"""

from collections.abc import Iterator
from typing import Any

from catgames.games.rat_a_tat import options, rules
from catgames.games.sequence.rules import PURRR
from catgames_desktop.stress.hands import FINGER, Hands

_CURTAIN_MS = 450
_BACK = 47  # of Sequence's tiles
_ADD = 48
_EVERYONE, _NOBODY = -1, -2


def _on(*layers: Any) -> bool:
    """Whether a layer, given with the groups that it is in, is on the glass."""
    return all(layer.x > -500 and not layer.hidden for layer in layers)


class Secrets:
    """`leak` tells of the first card that was wrongly shown."""

    def __init__(self, hands: Hands) -> None:
        self.hands = hands
        self.leak = ""
        self.opener = _NOBODY  # who has held Sequence's curtain open
        self._curtain: tuple[int, float] | None = None  # for whom it is up, and since when
        self._owners: dict[tuple[object, object], int] = {}  # of each face in the last frame
        self._blanks: list[bytes] = []  # a card's back, and the empty place of a seat that is out

    def look(self, app: Any) -> None:
        """Judge the frame that has just reached the glass."""
        match, machine = app.saver.match, self.hands.sim.machine
        if not match or not machine.scene or app.name in ("pause", "home"):
            self.opener, self._curtain, self._owners = _NOBODY, None, {}
        elif app.game[0] == "sequence":
            self._sequence(app, match)
        elif app.game[0] == "rat-a-tat" and app.name == ".view":
            self._rat_a_tat(app.screen, match)

    def _found(self, what: str) -> None:
        self.leak = self.leak or f"a hidden card is shown: {what}"

    def _sequence(self, app: Any, match: Any) -> None:
        game, now = match.game, self.hands.sim.machine.now
        if app.name == "curtain":
            self.opener, self._curtain = _NOBODY, self._curtain or (game.turn(), now)
            return
        if self._curtain:
            seat, since = self._curtain
            if min(now - since, self.hands.grip("A", FINGER)) >= _CURTAIN_MS:
                self.opener = seat
            self._curtain = None
        if self.opener != game.turn():
            self.opener = _NOBODY
        viewer = match.people[0] if len(match.people) == 1 else self.opener
        hand = game.hand(viewer) if viewer >= 0 else []
        if app.name == ".album" and viewer < 0:
            self._found("the album is open at a card of a hand")
        if app.name != ".view":
            return
        table = app.screen.table
        self.hands.done["frames judged"] += 1
        for group, _, tile, _ in table.cards:
            if _on(table.hand, group, tile) and tile[0] != _BACK:
                self.hands.done["secret frames"] += (
                    len(match.people) > 1 and group is table.cards[0][0]
                )
                if (tile[0] if tile[0] < _ADD else tile[0] - _ADD + PURRR) not in hand:
                    self._found("a card of a Sequence hand")
        lit = any(map(_on, table.lit)) and game.turn() in match.people
        if viewer < 0 and (lit or any(text.words.strip() for text in table.name)):
            self._found("the name or the spaces of a Sequence card")

    def _faces(self, table: Any) -> Iterator[tuple[Any, object]]:
        """Each face-up card's place, which is None for the drawn card, and its picture."""
        for seat, row in table.rows.items():
            for slot in range(4):
                if _on(row) and row[slot] < rules.HIDDEN:
                    yield (seat, slot), row[slot]
        for slot, card in enumerate(table.own):
            if not self._blanks:
                sheet = card.scene.sheet(card.sheet)
                self._blanks = [sheet.read(frame).frozen() for frame in (rules.HIDDEN, rules.NONE)]
            if _on(card.picture) and card.picture.bitmap.frozen() not in self._blanks:
                yield (table.me, slot), card.picture.bitmap.frozen()
        if _on(table.large.group, table.large.picture) and table.large.word.words != "Knock!":
            yield None, table.large.picture.bitmap.frozen()

    @staticmethod
    def _owner(game: Any, place: tuple[int, int] | None, viewer: int) -> int:
        """Who may see a card now: everyone, the viewer or nobody."""
        mine = viewer == game.turn()
        if place is None:
            if game.phase() != rules.HOLDING:
                return _NOBODY
            public = game.held() >= rules.PEEK or game.taken()
            return _EVERYONE if public else viewer if mine else _NOBODY
        seat, slot = place
        outer = slot in (0, 3)
        seen = game.seen[4 * seat + slot] * game.options[options.MEMORY]
        if game.phase() >= rules.SCORED or (outer and game.options[options.YOUNGER]):
            return _EVERYONE
        if seen & rules.ALL == rules.ALL:
            return _EVERYONE
        looks = slot == game.peeked() or (outer and game.phase() == rules.LOOKING)
        known = viewer >= 0 and seen >> viewer & 1
        return viewer if known or (mine and seat == viewer and looks) else _NOBODY

    def _rat_a_tat(self, view: Any, match: Any) -> None:
        game, people = match.game, match.people
        held = game.turn() in people and self.hands.grip("A", "B", FINGER)
        viewer = people[0] if len(people) == 1 else game.turn() if held else _NOBODY
        before, self._owners = self._owners, {}
        self.hands.done["frames judged"] += 1
        for face in self._faces(view.table):
            owner = self._owner(game, face[0], viewer)
            # The picture follows a move by an animation, so a replaced public card lingers.
            if view.task and (owner == _NOBODY or before.get(face) == _EVERYONE):
                owner = before.get(face, _NOBODY)
            self._owners[face] = owner
            if owner == _NOBODY or owner not in (_EVERYONE, viewer):
                self._found("Rat-a-Tat's drawn card" if face[0] is None else "a Rat-a-Tat row")
        self.hands.done["secret frames"] += len(people) > 1 and viewer in self._owners.values()
