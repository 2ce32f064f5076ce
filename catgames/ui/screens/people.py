"""The players' faces: to choose who takes a seat, or whose page to open."""

from catgames.core.match import GUEST, HUMAN
from catgames.core.players import Player, cat_of, family, known, seated
from catgames.core.words import _
from catgames.games import ID, manifest
from catgames.ui.memory import FOR_SET_UP
from catgames.ui.parts.faces import Faces
from catgames.ui.routes import (
    LADDER_SCREEN,
    MEDALS_SCREEN,
    MORE_SCREEN,
    PEOPLE_SCREEN,
    PLAYER_SCREEN,
    SETUP_SCREEN,
    WARDROBE_SCREEN,
    to,
)
from catgames.ui.seating import leave, sit
from catgames.ui.theme import ICON_GUEST, ICON_NO, ICON_PLUS, ICON_ROBOT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.ui.app import App
    from catgames.ui.parts.faces import Face
    from catgames.ui.seating import Seat

_IN_MORE = 3  # the place of this screen's button there


class View(Faces):
    """Each player, the guest and New. For a seat, also the computers and leaving the table."""

    def __init__(self, app: "App", seat: "Seat | None" = None, cursor: int = -1) -> None:
        back = to(SETUP_SCREEN, seat[0], seat[1]) if seat else to(MORE_SCREEN, _IN_MORE)
        super().__init__(app, back)
        self.seat = seat
        self.people = known(app.store) + [GUEST]
        items: list[Face] = []
        for who in self.people[:-1]:
            player = Player(app.store, who)
            items.append((("faces", cat_of(player.look)), player.name, to(PLAYER_SCREEN, who)))
        medals = to(MEDALS_SCREEN, to(PEOPLE_SCREEN, None, GUEST), GUEST)
        items.append((("icons", ICON_GUEST), _("Guest"), medals))
        free = [who for who in range(GUEST) if who not in self.people]
        if free:
            items.append((("icons", ICON_PLUS), _("New"), to(WARDROBE_SCREEN, free[0], seat)))
        index = self.people.index(cursor) if cursor in self.people else 0
        if seat:
            self.ahead = FOR_SET_UP
            (levels, _options), at = seat
            index = self.people.index(seated(family(app.store), levels)[at])
            if levels[at] != HUMAN:
                index = len(items)
            items.append((("icons", ICON_ROBOT + 1), _("Computer"), to(LADDER_SCREEN, seat)))
            if len(levels) > manifest(app.game[ID]).seats[0]:
                items.append((("icons", ICON_NO), _("Nobody"), None))
        self.fill(items, 3, _("Who sits here?") if seat else _("Players"))
        self.ready(index)

    def choose(self, index: int) -> None:
        if self.seat and self.back and (index < len(self.people) or not self.items[index][2]):
            (levels, _options), at = self.seat
            if index < len(self.people):
                sit(self.app, levels, at, HUMAN, self.people[index])
            else:
                leave(self.app, levels, at)
            self.app.follow(self.back)
        else:
            super().choose(index)
