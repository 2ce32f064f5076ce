"""Who is playing: a card for each seat, the lesson or a series, the options, and Play."""

from catgames.core.match import EASY, FIRST_RIVAL, GUEST, HARD, HUMAN, RANDOM
from catgames.core.players import introduce, level_name, seated
from catgames.core.records import recall, remember
from catgames.core.words import _, pgettext
from catgames.games import ID, NUMBER, manifest
from catgames.hardware.events import SELECT
from catgames.ui.dealing import (
    default_setup,
    fits,
    gather,
    lone_player,
    needs,
    people,
    set_options,
)
from catgames.ui.menu import Menu
from catgames.ui.routes import (
    ASK_SCREEN,
    BEGIN,
    GOAL_SCREEN,
    HELP_SCREEN,
    HOME_SCREEN,
    OPTIONS_SCREEN,
    PAGES_SCREEN,
    PEOPLE_SCREEN,
    SAVED_SCREEN,
    SERIES_SCREEN,
    SETUP_SCREEN,
    to,
)
from catgames.ui.scene import Text, place
from catgames.ui.theme import (
    CENTRE,
    CREAM,
    FLUSH,
    GREEN,
    ICON_AGAIN,
    ICON_BOOKMARK,
    ICON_PAW,
    ICON_PLAY,
    ICON_SLIDERS,
    ICON_TROPHY,
    INK,
    MARK_CROWN,
    MARK_PERSON,
    MARK_PLAY,
    MARK_ROBOT,
    MARK_SELECT,
    MARK_SLIDERS,
    MIST,
    PURPLE,
    SAGE,
    SEAT,
    TAN,
    VIOLET,
    WHITE,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import TileGrid

    from catgames.ui.app import App
    from catgames.ui.dealing import SetUp

_ROLE_LETTERS = max([len(level_name(level)) for level in range(FIRST_RIVAL)])
_NEXT = bytes((EASY, HUMAN, HARD, RANDOM))  # the level that a press gives, after each level
# The first two buttons, numbered so that the seats' buttons after them count from 0.
_OPTIONS = -2
_PLAY = -1
_LEARN = -3  # this one comes last, after the seats
_SERIES = -4  # it takes that one's place when only computers play
_BUTTONS = {
    _SERIES: (pgettext("set-up", "Series"), ICON_TROPHY, MARK_CROWN),
    _LEARN: (pgettext("set-up", "Learn"), ICON_PAW, MARK_SELECT),
    _OPTIONS: (_("Options"), ICON_SLIDERS, MARK_SLIDERS),
    _PLAY: (pgettext("set-up", "Play"), ICON_PLAY, MARK_PLAY),
}


class View(Menu):
    """The set-up. It opens on Play, with the seats and options that were chosen last."""

    more = _("Rules")

    def __init__(self, app: "App", chosen: "SetUp | None" = None, cursor: int = _PLAY) -> None:
        super().__init__(app, to(HOME_SCREEN))
        if not chosen:  # trying out seats and options must not use up the writes
            app.saver.close()
        self.about = manifest(app.game[ID])
        self.chosen = chosen or self._last()
        self.levels, self.options = self.chosen
        for at, option in enumerate(self.about.options):
            if page := option.missing(self.options[at]):
                self.options[at] = option.default
                app.go(PAGES_SCREEN, to(SETUP_SCREEN, self.chosen), [page])
                return
        self.ahead = needs(app, True)
        self.players = seated(people(app), self.levels)
        self.names, self.cats, _helps = introduce(app.store, self.levels, self.players)
        self.roles: list[tuple[TileGrid, Text]] = []
        scene = self.scene
        width = scene.width
        seats = max(self.about.seats)
        columns = 3 if seats > 4 else 2
        if scene.wide:
            top, side, high = 0, scene.u(56), scene.height // 3
            width -= side + 1
            learn, options, play = [
                (width + 1, 1 + at * high, side - 2, high - 2) for at in range(3)
            ]
        else:
            top = self.bar("")
            learn, options, play = [
                (scene.u(x), 1, scene.u(across), top - 2)
                for x, across in ((1, 50), (53, 62), (117, 42))
            ]
        self.button(_OPTIONS, options)
        self.button(_PLAY, play)
        self.buttons(range(seats), 1, top + 1, width - 1, scene.height - top - 1, columns)
        if HUMAN not in self.levels:
            self.button(_SERIES, learn)
        elif self.about.goal:
            self.button(_LEARN, learn)
        self.ready(cursor - _OPTIONS)

    def _last(self) -> "SetUp":
        levels, options = default_setup(self.app)
        last = recall(self.app.store, self.app.game[NUMBER])
        if last and fits(self.app, last[1], last[2]):
            options[: len(last[2])] = last[2]
            if last[0] != self.app.settings.stamp:  # the teacher's new defaults come first
                set_options(self.app, options)
            if not self.app.settings.seats:
                levels = gather(self.app, last[1])
            elif last[0] == self.app.settings.stamp:
                levels = last[1]
        return levels, options

    def face(self, seat: int, x: int, y: int, width: int, height: int) -> None:
        scene = self.scene
        line = scene.font.height
        middle = x + width // 2
        if seat < 0:
            self._button(seat, x, y, width, height)
        elif seat >= len(self.levels):
            scene.box(x, y, width, height, VIOLET, edge=PURPLE)
            scene.text(middle, y + height // 2 - line, "+", PURPLE, CENTRE, VIOLET)
            scene.text(middle, y + height // 2, _("Join"), PURPLE, CENTRE, VIOLET)
        else:
            band = (line + 1) if scene.small else line + scene.u(3)
            low = y + height - band - 1
            sides = self.about.sides
            side = seat % sides(len(self.levels), self.options) if sides else seat
            scene.box(x, y, width, height, SEAT + side)
            scene.rect(x + 1, low - band + 1, width - 2, band - 1, WHITE)
            scene.rect(x + 1, low, width - 2, band, MIST)
            sheet = scene.sheet("faces")
            top = y + (low - band + 3 - y - sheet.height) // 2
            scene.picture("faces", self.cats[seat], middle + scene.u(3), top, CENTRE)
            scene.sprite("marks", side, x + scene.unit + 1, y + scene.unit + 1)
            inset = (band - line + 1) // 2
            scene.text(middle, low - band + inset + 1, self.names[seat], INK, CENTRE, WHITE)
            left = middle - (scene.marks.width + _ROLE_LETTERS * scene.font.width) // 2
            mark = scene.sprite("marks", 0, left - 1, low + (band - scene.marks.height) // 2)
            self.roles.append((mark, Text(scene, left + mark.tile_width, low + inset, FLUSH, MIST)))
            self._role(seat)

    def _button(self, which: int, x: int, y: int, width: int, height: int) -> None:
        """One that is no seat. Its picture is above its word if there is room, or beside it."""
        scene = self.scene
        label, icon, mark = _BUTTONS[which]
        fill, shade = (GREEN, SAGE) if which == _PLAY else (CREAM, TAN)
        scene.box(x, y, width, height, fill, shade)
        line, marks = scene.font.height, scene.marks
        if scene.wide:
            top = y + (height - line - scene.sheet("icons").height) // 2
            scene.picture("icons", icon, x + width // 2, top, CENTRE)
            scene.text(x + width // 2, y + height - line - scene.u(5), label, INK, CENTRE, fill)
        else:
            x += (width - marks.width - len(label) * scene.font.width) // 2
            scene.sprite("marks", mark, x, y + (height - marks.height) // 2)
            scene.text(x + marks.width + 2, y + (height - line + 2) // 2, label, INK, FLUSH, fill)

    def _role(self, seat: int) -> None:
        mark, text = self.roles[seat]
        level = self.levels[seat]
        place(mark, MARK_PERSON if level == HUMAN else MARK_ROBOT, mark.x, mark.y)
        if level == HUMAN and self.app.settings.players and self.players[seat] == GUEST:
            text.set(_("Guest"))
        else:
            text.set(level_name(level))

    def choose(self, index: int) -> None:
        seat = self.items[index]
        levels = self.levels
        counts = self.about.seats
        if seat == _OPTIONS:
            self.app.go(OPTIONS_SCREEN, self.chosen)
        elif seat == _PLAY:
            self._play()
        elif seat == _LEARN:
            self.app.go(GOAL_SCREEN, self.chosen)
        elif seat == _SERIES:
            self._remember()
            self.app.go(SERIES_SCREEN, self.chosen)
        elif seat >= len(levels):
            from catgames.ui.seating import join

            join(self.app, levels, min([n for n in counts if n > seat]))
            self.app.go(SETUP_SCREEN, self.chosen, seat)
        elif self.app.settings.players:
            self.app.go(PEOPLE_SCREEN, (self.chosen, seat))
        elif levels[seat] == RANDOM and seat == len(levels) - 1 and seat >= counts[0]:
            # The last seat's round of choices ends with leaving the table.
            del levels[max([n for n in counts if n <= seat]) :]
            self.app.go(SETUP_SCREEN, self.chosen, seat)
        else:
            was_a_rival, had_people = levels[seat] > HARD, HUMAN in levels
            levels[seat] = HUMAN if was_a_rival else _NEXT[levels[seat]]
            self._role(seat)
            if was_a_rival or had_people != (HUMAN in levels):  # a face or a button changes too
                self.app.go(SETUP_SCREEN, self.chosen, seat)

    def _remember(self) -> None:
        app = self.app
        remember(app.store, app.game[NUMBER], app.settings.stamp, self.levels, self.options)

    def _play(self) -> None:
        app = self.app
        self._remember()
        player = lone_player(app, self.levels)
        plain = max(self.levels) if max(self.levels) <= HARD else 0
        if player and player.plain != plain:
            player.plain = plain
            player.keep()
        begin = to(BEGIN, self.levels, self.options)
        if app.store.has(app.game[NUMBER]):
            question = _("Start over? Your saved game will be lost.")
            answers = (
                (ICON_BOOKMARK, _("Keep it"), to(SAVED_SCREEN)),
                (ICON_AGAIN, _("Start over"), begin),
            )
            app.go(ASK_SCREEN, question, answers, to(SETUP_SCREEN), 1, self.ahead)
        else:
            app.follow(begin)

    def press(self, event: int) -> None:
        if event == SELECT:
            self.app.go(HELP_SCREEN, to(SETUP_SCREEN, self.chosen))
        else:
            super().press(event)
