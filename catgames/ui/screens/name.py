"""Typing a player's name, or taking one from a list."""

from catgames.core.letters import next_accent
from catgames.core.match import GUEST, HUMAN
from catgames.core.players import NAME_LETTERS, Player, cat_of, family, known
from catgames.core.saves import FAMILY, PLAYER
from catgames.core.words import N_, _
from catgames.hardware.events import A, B
from catgames.ui.menu import Menu
from catgames.ui.picker import Picker
from catgames.ui.routes import NAME_SCREEN, PLAYER_SCREEN, SETUP_SCREEN, WARDROBE_SCREEN, to
from catgames.ui.saver import URGENT
from catgames.ui.scene import Text
from catgames.ui.seating import sit
from catgames.ui.theme import (
    CENTRE,
    CREAM,
    FLUSH,
    GREEN,
    ICON_NO,
    ICON_SHEET,
    ICON_UNDO,
    ICON_YES,
    INK,
    PINK,
    PURPLE,
    SKY,
    TAN,
    YELLOW,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from catgames.ui.app import App
    from catgames.ui.seating import Seat

_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ-é"
_DASH = 26  # a second press makes it a space
_ACCENT = 27  # gives the last letter its next accent
_RUB_OUT = 28
_LIST = 29
_CANCEL = 30
_DONE = 31
_TOOLS = ((ICON_UNDO, PINK), (ICON_SHEET, SKY), (ICON_NO, CREAM), (ICON_YES, GREEN))
_JOBS = (N_("Accent"), N_("Rub out"), N_("Names"), N_("Cancel"), N_("Done"))  # from _ACCENT on
_NAMES = _("Mum Dad Gran Grandpa Biscuit Cookie Ginger Socks Shadow Sunny Pepper Comet")
_ON_THEIR_PAGE = 2  # the place of this screen's button there


class View(Menu):
    """A keyboard, or with `listing` a list. The first letter that is typed replaces the name."""

    has_toolbar = False

    def __init__(
        self,
        app: "App",
        who: int,
        look: int,
        name: str,
        seat: "Seat | None" = None,
        listing: bool = False,
    ) -> None:
        self.new = who not in known(app.store)
        back = (
            to(WARDROBE_SCREEN, who, seat) if self.new else to(PLAYER_SCREEN, who, _ON_THEIR_PAGE)
        )
        super().__init__(app, to(NAME_SCREEN, who, look, name, seat) if listing else back)
        self.who, self.look, self.name, self.seat = who, look, name, seat
        self.listing, self.typed = listing, False
        scene = self.scene
        top = self.bar("")
        head = scene.picture("heads", cat_of(look), scene.u(3), 0)
        head.y = (top - head.tile_height) // 2
        low = (top - scene.font.height + 1) // 2
        self.line = Text(scene, head.tile_width + scene.u(7), low, FLUSH, PURPLE)
        self._show()
        if listing:
            self._keys(_NAMES.split(), 3, top)
        else:
            self._keys(list(_LETTERS) + [""] * len(_TOOLS), 8, top)
        self.picker = Picker(scene, scene.unit - 1)
        self.picker.offer(self.places, _DONE if name and not listing else 0)
        self._label()

    def _keys(self, labels: "Sequence[str]", columns: int, top: int) -> None:
        """Four rows of keys. They are ruled with lines, since so many boxes would fill the heap."""
        scene = self.scene
        self.items = list(labels)
        width, height = scene.width // columns, (scene.height - top) // 4
        scene.rect(0, top, scene.width, scene.height - top, CREAM)
        for at, label in enumerate(labels):
            x, y = at % columns * width, top + at // columns * height
            self.places.append((x, y, width, height))
            if len(label) > 1:
                low = y + (height - scene.font.height) // 2 + 1
                scene.text(x + width // 2, low, label, INK, CENTRE, CREAM)
            elif label:
                low = y + (height - scene.sheet("title").height * 3 // 4) // 2
                paper = YELLOW if at == _ACCENT else CREAM
                if at == _ACCENT:
                    scene.rect(x, y, width, height, paper)
                scene.title(x + width // 2, low, label, INK, paper)
            else:
                icon, colour = _TOOLS[at - _RUB_OUT]
                scene.rect(x, y, width, height, colour)
                low = y + (height - scene.sheet("icons").height) // 2
                scene.picture("icons", icon, x + width // 2, low, CENTRE)
        for column in range(1, columns):
            scene.rect(column * width, top, 1, scene.height - top, TAN)
        for row in range(1, 4):
            scene.rect(0, top + row * height, scene.width, 1, TAN)

    def _show(self) -> None:
        self.line.set(self.name + "_" * (NAME_LETTERS - len(self.name)), YELLOW)

    def _label(self) -> None:
        tool = -1 if self.listing else self.picker.index - _ACCENT
        a = _(_JOBS[tool]) if tool >= 0 else _("OK")
        rubs = self.typed and self.name
        self.hint(a=a, b=_("Rub out") if rubs else _("Back"), tap=_("What is your name?"))

    def choose(self, index: int) -> None:
        if self.listing:
            self.app.go(NAME_SCREEN, self.who, self.look, self.items[index], self.seat)
        elif index == _LIST:
            self.app.go(NAME_SCREEN, self.who, self.look, self.name, self.seat, True)
        elif index == _CANCEL and self.back:
            self.app.follow(self.back)
        elif index == _DONE:
            self._finish()
        elif index == _RUB_OUT:
            self.name, self.typed = self.name[:-1], True
        elif index == _ACCENT and not self.name:
            self.refuse(_("Type a letter first"))
        elif index == _ACCENT:
            self.name, self.typed = self.name[:-1] + next_accent(self.name[-1]), True
        elif index == _DASH and self.typed and self.name.endswith("-"):
            self.name = self.name[:-1] + " "
        else:
            self._type(_LETTERS[index])
        self._show()

    def _type(self, letter: str) -> None:
        name = self.name if self.typed else ""
        if len(name) == NAME_LETTERS:
            self.refuse(_("Eight letters at most"))
        else:
            begins_a_word = not name or name[-1] in "- "
            self.name = (name + (letter if begins_a_word else letter.lower())).lstrip("- ")
            self.typed = True

    def _finish(self) -> None:
        app, store = self.app, self.app.store
        name, everyone = self.name.strip(), known(store)
        if not name:
            self.refuse(_("Type a name first"))
            return
        if name in [Player(store, other).name for other in everyone if other != self.who]:
            self.refuse(_("That name is taken"))
            return
        if not everyone and (guest := store.get(PLAYER + GUEST)):
            store.put(PLAYER + self.who, guest)  # the first player takes what they won as a guest
            store.drop(PLAYER + GUEST)
        player = Player(store, self.who)
        player.name, player.look = name, self.look
        player.keep()
        app.saver.save(URGENT)
        if self.seat:
            (levels, _options), at = self.seat
            sit(app, levels, at, HUMAN, self.who)
            app.go(SETUP_SCREEN, *self.seat)
            return
        people = family(store) or [GUEST]
        if self.new and GUEST in people:  # most likely they are that guest
            people[people.index(GUEST)] = self.who
            store.put(FAMILY, bytes(people))
        app.go(PLAYER_SCREEN, self.who, 0 if self.new else _ON_THEIR_PAGE)

    def press(self, event: int) -> None:
        if event == B and self.typed and self.name:
            self.choose(_RUB_OUT)
        else:
            super().press(event)
        if event != A or not self.app.strip.saying:  # or a refusal would be wiped away
            self._label()
