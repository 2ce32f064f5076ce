"""What the buttons do. It never tells the way back from the lock: children read it."""

from collections.abc import Iterator
from typing import NamedTuple

from catgames.core.words import N_, _, pgettext
from catgames.games import CATALOGUE, ID, TITLE
from catgames_desktop import games
from catgames_desktop.printing.card import Card
from catgames_desktop.printing.inks import HEIGHT, INK, LILAC, MIST, SLATE, VIOLET, WHITE, WIDTH
from catgames_desktop.printing.pen import Pen, Picture


class _Button(NamedTuple):
    """A button, and how its job is done on a touch screen."""

    picture: Picture
    name: str
    job: str
    icon: Picture
    tap: str


_PAD, _A, _B, _START, _SELECT, _TAP = (("marks", at) for at in range(12, 18))
_BACK, _INFO, _PAUSE = (("buttons", at) for at in range(3))
_BUTTONS = (
    _Button(
        _PAD,
        N_("Pad or stick"),
        job=N_("Moves. Hold it to keep moving."),
        icon=_TAP,
        tap=N_("Tap a place"),
    ),
    _Button(_A, "A", job=N_("Chooses."), icon=_TAP, tap=N_("Tap it again")),
    _Button(_B, "B", job=N_("Goes back, or gives a hint."), icon=_BACK, tap=N_("Tap Back")),
    _Button(
        _START, "START", job=N_("Pauses and saves your game."), icon=_PAUSE, tap=N_("Tap Pause")
    ),
    _Button(_SELECT, "SELECT", job=N_("Tells you more."), icon=_INFO, tap=N_("Tap Info")),
)
_FOOTNOTE = N_("Your buttons may sit in other places. On a PicoSystem, X is START and Y is SELECT.")
_GAME_HEIGHT = 41
_LEAST_GAME_HEIGHT = 33
_FOOTNOTE_TOP = HEIGHT - 10
_LETTERS_IN_A_LINE = 80


def _in_each_game() -> Iterator[tuple[Picture, str]]:
    for entry in CATALOGUE:
        if words := games.given(entry[ID], "printed", "BUTTONS", ""):
            yield (f"{entry[ID]}/icon", 0), f"<b>{entry[TITLE]}.</b> {_(words)}"
    yield ("icons", 0), _("<b>Dice.</b> A rolls. Down holds a die, and up lets it go.")


def _handheld(pen: Pen, top: float) -> None:
    x = WIDTH / 2
    pen.box(x - 170, top, 340, 124, VIOLET, weight=2.5, radius=26)
    pen.box(x - 66, top + 12, 132, 100, INK, WHITE, 2)
    pen.picture(("logo", 0), x, top + 42, 48)
    pen.picture(("peek", 0), x, top + 93, 48)
    for picture, across, down, height in (
        (_SELECT, -118, 22, 22),
        (_START, 118, 22, 22),
        (_PAD, -118, 82, 57),
        (_B, 98, 92, 34),
        (_A, 138, 74, 34),
    ):
        pen.picture(picture, x + across, top + down, height)
    pen.text(x - 118, top + 41, "SELECT", 8, bold=True, align=0.5)
    pen.text(x + 118, top + 41, "START", 8, bold=True, align=0.5)


def buttons(pen: Pen) -> None:
    """The button card."""
    goal = _("Not sure what to press? The strip at the bottom of the screen always tells you.")
    card = Card(
        pen, _("The buttons"), _("for every game"), goal, ("portraits", 14), (VIOLET, LILAC)
    )
    _handheld(pen, card.y + 10)
    y = card.y + 152
    for x, words in ((0, _("Button")), (150, _("What it does")), (388, _("On a touch screen"))):
        pen.text(x, y, words, 10, SLATE, bold=True)
    y += 10
    captions = {
        _BACK: pgettext("toolbar", "Back"),
        _INFO: pgettext("toolbar", "Info"),
        _PAUSE: pgettext("toolbar", "Pause"),
    }
    for picture, name, job, icon, tap in _BUTTONS:
        pen.line([(0, y), (WIDTH, y)], MIST)
        pen.picture(picture, 15, y + 18, 27)
        pen.text(38, y + 18, _(name), 13, bold=True, room=108)
        pen.text(150, y + 18, _(job), 12, room=232)
        if icon == _TAP:  # it is white, for the screen's dark strip
            pen.disc(405, y + 18, 15, fill=VIOLET)
        pen.picture(icon, 405, y + 18, 20 if icon == _TAP else 30)
        if icon in captions:
            pen.text(405, y + 25, captions[icon], 7, bold=True, align=0.5, room=28)
        pen.text(430, y + 18, _(tap), 12, room=WIDTH - 430)
        y += 36
    card.y = y
    card.section(_("In each game"))
    lines = list(_in_each_game())
    pitch = max(_LEAST_GAME_HEIGHT, min(_GAME_HEIGHT, (_FOOTNOTE_TOP - card.y) // len(lines)))
    for picture, words in lines:
        if card.y + pitch > _FOOTNOTE_TOP:
            pen.end(_(_FOOTNOTE))
            pen.begin(_("The buttons, continued"))
            card.y = 0
        pen.picture(picture, 16, card.y + 17, 32)
        two_lines = len(words) > _LETTERS_IN_A_LINE
        pen.paragraph(42, card.y if two_lines else card.y + 8, WIDTH - 42, words, 12)
        card.y += pitch
    pen.end(_(_FOOTNOTE))
