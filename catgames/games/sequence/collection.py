"""The album at a glance: which of the 42 cats a player has adopted."""

from displayio import Palette

from catgames.core.match import GUEST
from catgames.core.players import BREED_COUNT, STARTERS, Player, cat_of, first_person, next_person
from catgames.core.progress import RARE
from catgames.core.words import _
from catgames.hardware.events import SELECT
from catgames.ui.parts.cat_grid import CatGrid
from catgames.ui.routes import to
from catgames.ui.theme import END, GOLD, PURPLE, RGB, VIOLET, YELLOW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.games.sequence.album import View as ALBUM_SCREEN
    from catgames.games.sequence.collection import View as COLLECTION_SCREEN
    from catgames.ui.app import App
    from catgames.ui.routes import Target
else:
    ALBUM_SCREEN = "sequence.album"
    COLLECTION_SCREEN = "sequence.collection"

_COLOURS = 16  # of a cat's picture


def _shadow(colour: int) -> Palette:
    """The colours that turn a cat into its outline."""
    palette = Palette(_COLOURS)
    for at in range(_COLOURS):
        palette[at] = RGB[colour]
    palette.make_transparent(0)
    return palette


class View(CatGrid):
    """A cat that is still to come is a shadow, and a rare one a golden shadow. A opens its page."""

    def __init__(self, app: "App", back: "Target", who: int = -1, cursor: int = 0) -> None:
        super().__init__(app, back)
        if not app.settings.players:  # then nobody adopts
            app.go(ALBUM_SCREEN, back)
            return
        self.home = back
        self.who = who = first_person(app.store) if who < 0 else who
        self.more = _("Who") if next_person(app.store, who) != who else ""
        scene, player = self.scene, Player(app.store, who)
        top = self.bar(_("Guest's cats") if who == GUEST else _("%s's cats") % player.name)
        cats = [cat_of(STARTERS + breed) for breed in range(BREED_COUNT)]
        usual, rare = _shadow(VIOLET), _shadow(GOLD)
        count = 0
        for breed, picture in enumerate(self.fill("heads", cats, 7, top, cursor)):
            if player.has(breed):
                count += 1
            else:
                picture.pixel_shader = rare if breed in RARE else usual
        words = _("{number} of {all}").format(number=count, all=BREED_COUNT)
        y = (top - scene.font.height + 1) // 2
        scene.text(scene.width - scene.u(3), y, words, YELLOW, END, PURPLE)
        self.hint(a=_("Read"), b=_("Back"), tap=_("Tap a cat twice"))

    def choose(self, index: int) -> None:
        self.app.go(ALBUM_SCREEN, to(COLLECTION_SCREEN, self.home, self.who, index), index)

    def press(self, event: int) -> None:
        if event == SELECT and self.more:
            self.app.go(COLLECTION_SCREEN, self.home, next_person(self.app.store, self.who))
        else:
            super().press(event)
