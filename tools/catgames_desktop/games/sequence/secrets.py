"""Watches for a card of a hand that the person holding the device may not see."""

from typing import Any

from catgames.games.sequence.rules import PURRR
from catgames_desktop.lab.stress.hands import FINGER, Hands
from catgames_desktop.lab.stress.secrets import NOBODY, on_screen

_CURTAIN_MS = 450
# Among the tiles: a card's back, and the first of the other edition's wild cards.
_BACK = 47
_ADD = 48


def _card(tile: int) -> int:
    return tile if tile < _ADD else tile - _ADD + PURRR


class Watcher:
    """A watcher who knows who has held the curtain open."""

    def __init__(self, hands: Hands) -> None:
        self.hands = hands
        self.opener = NOBODY
        self._curtain: tuple[int, float] | None = None  # for whom it is up, and since when

    def _viewer(self, match: Any) -> int:
        """The seat whose cards may be shown, now that there is no curtain."""
        if self._curtain:
            seat, since = self._curtain
            was_up = self.hands.sim.machine.now - since
            if min(was_up, self.hands.grip("A", FINGER)) >= _CURTAIN_MS:
                self.opener = seat
            self._curtain = None
        if self.opener != match.game.turn():
            self.opener = NOBODY
        return int(match.people[0]) if len(match.people) == 1 else self.opener

    def look(self, app: Any, match: Any) -> str:
        game, done = match.game, self.hands.done
        if app.name == "curtain":
            self.opener = NOBODY
            self._curtain = self._curtain or (game.turn(), self.hands.sim.machine.now)
            return ""
        viewer = self._viewer(match)
        if app.name == ".album" and viewer == NOBODY:
            return "the album is open at a card of a hand"
        if app.name != ".view":
            return ""
        done["frames judged"] += 1
        table = app.screen.table
        hand = [] if viewer == NOBODY else game.hand(viewer)
        for at, (group, _, tile, _) in enumerate(table.cards):
            if on_screen(table.hand, group, tile) and tile[0] != _BACK:
                if at == 0 and len(match.people) > 1:
                    done["secret frames"] += 1
                if _card(tile[0]) not in hand:
                    return "a card of a Sequence hand"
        lit = any(map(on_screen, table.lit)) and game.turn() in match.people
        lit = lit or len(table.reachable) > 0 or (bool(table.name) and on_screen(table.large))
        if viewer == NOBODY and (lit or any(text.words.strip() for text in table.name)):
            return "the name or the spaces of a Sequence card"
        return ""
