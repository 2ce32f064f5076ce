"""Choosing a player's cat: one of the first six, or one that they have adopted."""

from catgames.core.match import GUEST, NAMES
from catgames.core.players import BREED_COUNT, STARTERS, Player, cat_of, known
from catgames.core.words import _
from catgames.ui.parts.cat_grid import CatGrid
from catgames.ui.routes import NAME_SCREEN, PEOPLE_SCREEN, PLAYER_SCREEN, to

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.ui.app import App
    from catgames.ui.seating import Seat

_FEW = 12  # so many cats have room for their large faces
_ON_THEIR_PAGE = 1  # the place of this screen's button there


class View(CatGrid):
    """For a new player, it leads on to their name, and then perhaps to a `seat`."""

    def __init__(self, app: "App", who: int, seat: "Seat | None" = None) -> None:
        everyone = known(app.store)
        self.new = who not in everyone
        back = to(PEOPLE_SCREEN, seat) if self.new else to(PLAYER_SCREEN, who, _ON_THEIR_PAGE)
        super().__init__(app, back)
        self.who, self.seat = who, seat
        self.player = player = Player(app.store, who if everyone else GUEST)
        adopted = [STARTERS + breed for breed in range(BREED_COUNT) if player.has(breed)]
        self.looks = list(range(STARTERS)) + adopted
        worn = [Player(app.store, other).look for other in everyone]
        look = next(it for it in self.looks if it not in worn) if self.new else player.look
        count = len(self.looks)
        sheet, columns = ("heads", 8) if count > _FEW else ("faces", 3 if count <= 9 else 4)
        cursor = self.looks.index(look) if look in self.looks else 0
        cats = [cat_of(it) for it in self.looks]
        self.fill(sheet, cats, columns, self.bar(_("Choose your cat")), cursor)
        self.hint(pad=_("Choose"), a=_("OK"), b=_("Back"), tap=_("Tap a cat twice"))

    def choose(self, index: int) -> None:
        look = self.looks[index]
        if self.new:
            name = NAMES[look] if look < STARTERS else ""
            self.app.go(NAME_SCREEN, self.who, look, name, self.seat)
        elif self.back:
            self.player.look = look
            self.player.keep()
            self.app.saver.changed()
            self.app.follow(self.back)
