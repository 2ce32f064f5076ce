"""The list of puzzles, with the stars that each has brought."""

from catgames.core.letters import drawable
from catgames.core.match import GUEST, HUMAN, Match
from catgames.core.players import Player, first_person, introduce, next_person
from catgames.core.words import _
from catgames.games import CATALOGUE, ID
from catgames.games.wolle.puzzle_list import OURS, needs, own, path, playing, stars_of
from catgames.hardware.events import SELECT, A
from catgames.ui.menu import Menu
from catgames.ui.picker import Picker
from catgames.ui.routes import PAGES_SCREEN, VIEW_SCREEN, to
from catgames.ui.saver import EVERYTHING, UNSAVED
from catgames.ui.theme import CENTRE, CREAM, END, INK, PURPLE, STRAW, TAN, YELLOW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.games.wolle.puzzles import View as PUZZLES_SCREEN
    from catgames.ui.app import App
    from catgames.ui.routes import Target
else:
    PUZZLES_SCREEN = "wolle.puzzles"

_COLUMNS = 6
_ROWS = 5


class View(Menu):
    """Thirty to a page, with the cursor on `number` or the first that has no star.

    With `begin`, that puzzle is started at once.
    """

    def __init__(
        self, app: "App", back: "Target", who: int = -1, number: int = -1, begin: bool = False
    ) -> None:
        super().__init__(app, back)
        app.saver.close()
        app.game = next(entry for entry in CATALOGUE if entry[ID] == "wolle")
        self.home = back
        if who < 0:
            who = first_person(app.store) if app.settings.players else GUEST
        self.who = who
        if begin:
            self._begin(number)
            return
        self.ahead = needs()
        player = Player(app.store, who)
        stars = [stars_of(player, at) for at in range(OURS)]
        number = (stars + [0]).index(0) % OURS if number < 0 else number
        self.own = own()
        self.first = OURS if number >= OURS and self.own else 0
        self.onward = self._next_page()
        self.more = _("More") if self.onward else ""
        title = _("Puzzles") if who == GUEST else _("%s's puzzles") % player.name
        top = self.bar(_("Your own puzzles") if self.first else title)
        scene = self.scene
        if not self.first:
            y = (top - scene.font.height + 1) // 2
            total = _("{number} of {all}").format(number=sum(stars), all=3 * OURS)
            scene.text(scene.width - scene.u(2), y, total, YELLOW, END, PURPLE)
        self._cells([-1] * len(self.own) if self.first else stars, top)
        self.picker.go(min(number - self.first, len(self.picker.places) - 1))
        self._label()

    def _next_page(self) -> "Target | None":
        """Where SELECT leads: to people's own puzzles, and then to the next player's stars."""
        app = self.app
        if self.own and not self.first:
            return to(PUZZLES_SCREEN, self.home, self.who, OURS)
        who = next_person(app.store, self.who) if app.settings.players else self.who
        return to(PUZZLES_SCREEN, self.home, who) if self.first or who != self.who else None

    def _cells(self, stars: list[int], top: int) -> None:
        """A number for each puzzle, over its stars if they are kept."""
        scene = self.scene
        width, height = scene.width // _COLUMNS, (scene.height - top) // _ROWS
        left = (scene.width - width * _COLUMNS) // 2
        scene.rect(0, top, scene.width, scene.height - top, CREAM)
        cells = []
        for at, count in enumerate(stars):
            x, y = left + at % _COLUMNS * width, top + at // _COLUMNS * height
            cells.append((x + 1, y + 1, width - 1, height - 1))
            if count == 3:
                scene.rect(x, y, width, height, STRAW)
            row = scene.sheet("stars")
            low = y + (height + scene.font.height - row.height) // 2
            scene.text(x + width // 2, low - scene.font.height + 2, str(at + 1), INK, CENTRE)
            if count >= 0:
                scene.sprite("stars", count, x + (width - row.width) // 2 + 1, low)
        for column in range(1, _COLUMNS):
            scene.rect(left + column * width, top, 1, _ROWS * height, TAN)
        for line in range(1, _ROWS + 1):
            scene.rect(0, top + line * height, scene.width, 1, TAN)
        self.picker = Picker(scene, scene.unit - 1)
        self.picker.offer(cells)

    def _label(self) -> None:
        name = drawable(self.own[self.picker.index][:-4])[:12] if self.first else ""
        self.hint(pad=name, a=_("Play"), b=_("Back"), tap=name or _("Tap a puzzle twice"))

    def _begin(self, number: int) -> None:
        from catgames.games.wolle.carpet import CarpetError
        from catgames.games.wolle.puzzle_file import read
        from catgames.games.wolle.puzzle_rules import Rules

        app, file = self.app, path(number)
        try:
            puzzle = read(file)
            match = Match(Rules.of(puzzle), (HUMAN,))
        except (OSError, ValueError) as fault:
            words = _("{file} cannot be read.") if isinstance(fault, OSError) else "{fault}."
            words = _("In {file}, {fault}.") if isinstance(fault, CarpetError) else words
            page = _("Puzzle\n%s") % drawable(words.format(file=file, fault=fault))
            app.go(PAGES_SCREEN, to(PUZZLES_SCREEN, self.home, self.who, number), [page])
            return
        match.names, match.cats, _helps = introduce(app.store, match.levels, (self.who,))
        match.puzzle = (number, self.who, puzzle.best)  # type: ignore[attr-defined]
        app.saver.key, app.saver.match = UNSAVED, match
        app.told, app.view = EVERYTHING, "puzzle"
        app.modules = playing()
        app.log("puzzle %d" % (number + 1))
        app.go(VIEW_SCREEN)

    def choose(self, index: int) -> None:
        self.app.go(PUZZLES_SCREEN, self.home, self.who, self.first + index, True)

    def press(self, event: int) -> None:
        if event == SELECT and self.onward:
            self.app.follow(self.onward)
        else:
            super().press(event)
            self._label()

    def touch(self, x: int, y: int) -> None:
        if self.picker.tap(x, y):
            self.press(A)
        self._label()
