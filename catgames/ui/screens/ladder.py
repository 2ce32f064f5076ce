"""The computers that can take a seat: the eight rivals, and the three plain levels."""

from catgames.core.match import EASY, FIRST_RIVAL, GUEST, HARD, RANDOM
from catgames.core.numbers import has_bit
from catgames.core.players import RIVALS, STARTERS, Player, cat_of, family, level_name, seated
from catgames.core.words import _
from catgames.games import ID, NUMBER, manifest
from catgames.ui.parts.faces import Faces
from catgames.ui.routes import PEOPLE_SCREEN, SETUP_SCREEN, to
from catgames.ui.seating import sit
from catgames.ui.theme import ICON_ROBOT, MARK_TICK, PURPLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.ui.app import App
    from catgames.ui.parts.faces import Face
    from catgames.ui.seating import Seat

_PLAIN = [RANDOM, EASY, HARD]


class View(Faces):
    """The rivals are numbered from the weakest. The first person's beaten ones are ticked."""

    def __init__(self, app: "App", seat: "Seat") -> None:
        super().__init__(app, to(PEOPLE_SCREEN, seat))
        self.seat = seat
        onward = to(SETUP_SCREEN, seat[0], seat[1])
        rivals = RIVALS if manifest(app.game[ID]).ladder else ()
        items: list[Face] = [
            (("faces", cat_of(STARTERS + breed)), name, onward) for name, breed in rivals
        ]
        for at, level in enumerate(_PLAIN):
            items.append((("icons", ICON_ROBOT + at), level_name(level), onward))
        self.levels = [FIRST_RIVAL + at for at in range(len(rivals))] + _PLAIN
        self.fill(items, 4, _("Who sits here?"))
        scene = self.scene
        (levels, _options), at = seat
        players = seated(family(app.store), levels)
        staying = [who for other, who in enumerate(players) if other != at and not levels[other]]
        player = Player(app.store, (staying + [GUEST])[0], app.game[NUMBER])
        for rung in range(len(rivals)):
            x, y, width, _height = self.places[rung]
            scene.text(x + scene.unit, y + scene.unit + 1, str(rung + 1), PURPLE)
            if has_bit(player.beaten, rung):
                scene.sprite("marks", MARK_TICK, x + width - scene.marks.width - 1, y + scene.unit)
        usual = FIRST_RIVAL + player.rung if rivals else EASY
        self.ready(self.levels.index(levels[at] or usual))

    def choose(self, index: int) -> None:
        (levels, _options), at = self.seat
        sit(self.app, levels, at, self.levels[index])
        super().choose(index)
