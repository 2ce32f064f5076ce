"""Wolle on paper: its carpets, and its rules."""

import unicodedata
from pathlib import Path

from catgames.core.words import N_, _
from catgames.games.wolle import carpet
from catgames.games.wolle.grid import BLOCK, MOUSE, PAW
from catgames_desktop import paths
from catgames_desktop.errors import UserError
from catgames_desktop.games.wolle import carpet_pages, checker
from catgames_desktop.printing.card import Card
from catgames_desktop.printing.inks import GOLD, GREY, PINK, RED, SKY, WIDTH
from catgames_desktop.printing.pen import Pen, can_write

BUTTONS = N_(
    "Steer your thread to a ring, then press A. B takes a step back. To pass, press A before "
    "your first step."
)
OWN_FILE = "carpet"
GROUND_COLOURS = {"wolle/carpet": 2}
_LONGEST_NAME = 28

_Dot = tuple[int, int]


def _name(path: Path) -> str:
    """A carpet's name on its page, as far as the font can write it."""
    name = "".join(
        letter if can_write(letter) else unicodedata.normalize("NFKD", letter)[0]
        for letter in unicodedata.normalize("NFC", path.stem)
    ).strip()
    if not name or not all(map(can_write, name)):
        return _("Your own carpet")
    return name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1] + "…"


def _read(path: Path) -> carpet.Carpet:
    faults = checker.faults(str(path))
    if faults:
        more = f" (`catgames check` lists all {len(faults)} faults)" if faults[1:] else ""
        raise UserError(faults[0] + more)
    return carpet.read(str(path))


def _our_carpets(pen: Pen) -> None:
    folder = paths.DRIVE / carpet.FOLDER
    carpet_pages.playing_page(pen, _read(folder / "a.txt"), _("Carpet A: Yellow"), GOLD, cat=1)
    carpet_pages.playing_page(pen, _read(folder / "b.txt"), _("Carpet B: Blue"), SKY, cat=4)


PAGES = {"carpets": _our_carpets, "design": carpet_pages.design_page}


def own_page(pen: Pen, path: Path) -> None:
    """A carpet of one's own, to play on."""
    carpet_pages.playing_page(pen, _read(path), _name(path), PINK, cat=0)


def _moves_of_four(card: Card) -> None:
    pen, pitch = card.pen, 22
    examples: tuple[tuple[bool, str, list[_Dot], dict[_Dot, int]], ...] = (
        (True, _("Yes: straight"), [(0, 1), (4, 1)], {(2, 1): MOUSE}),
        (True, _("Yes: one bend"), [(0, 0), (0, 2), (2, 2)], {(2, 2): MOUSE + 1}),
        (False, _("No: two bends"), [(0, 0), (2, 0), (2, 1), (3, 1)], {}),
        (False, _("No: a block"), [(0, 1), (4, 1)], {(2, 1): BLOCK}),
    )
    for at, (allowed, words, corners, things) in enumerate(examples):
        left, top = at * 134 + 1, card.y
        pen.box(left, top, 124, 94, GOLD, weight=1.5, radius=8)
        places = {
            (i, j): (left + 18 + i * pitch, top + 15 + j * pitch)
            for i in range(5)
            for j in range(3)
        }
        thread = [places[corner] for corner in corners]
        pen.line(thread, RED if allowed else GREY, 3, () if allowed else (3, 5))
        for place, (x, y) in places.items():
            carpet_pages.dot(pen, things.get(place, 0), x, y, 30)
        pen.picture(carpet_pages.WOOL, *thread[0], 17)
        pen.picture(("icons", 10 if allowed else 11), left + 15, top + 80, 16)
        pen.text(left + 27, top + 80, words, 10, bold=True, room=94)
    card.y += 96


def rules_card(pen: Pen) -> None:
    """The rules with no options. docs/rules/ has them in full."""
    goal = _("Lead your thread to mice, socks and paper planes. Keep away from the cups!")
    card = Card(
        pen, "Wolle", _("1 to 6 players, or any number on paper"), goal, ("mascot", 0), (RED, PINK)
    )
    card.section(_("Every turn"))
    card.steps(
        _("One player <b>rolls the die</b>. That number is for everyone."),
        _(
            "Your thread starts under the wool. Make it <b>exactly that many steps</b> longer. Or "
            "you can pass, and wait for the next roll."
        ),
        _(
            "Go up, down, left or right. You may <b>bend once</b>. Stay on the carpet, and off the "
            "blocks. You may cross your thread, but never go along it."
        ),
        _("You get each thing that your thread touches, once. Cups that it touches fall."),
    )
    card.say(_("If you roll a <b>4</b>:"))
    _moves_of_four(card)
    card.section(_("Points"))
    card.gallery(
        32,
        (carpet_pages.thing(MOUSE), _("<b>1 point</b> for each mouse, sock and plane.")),
        (
            ("wolle/over", 3),
            _("One of each is a <b>set</b>. Sets give 2, 3, 4, 5, 6, then 7 more."),
        ),
        (carpet_pages.thing(PAW), _("<b>5 points</b> if you stop for good at the paw.")),
        (("wolle/over", 4), _("<b>Lose 2 points</b> for each cup that falls.")),
    )
    card.say(_("You may stop at the paw with steps left over. Then you draw no more."))
    card.section(_("The end"))
    card.row([carpet_pages.HOURGLASS], WIDTH - 18, 0, 36)
    card.say(
        _(
            "When anyone has a set, the <b>timer</b> starts with the next roll. Is the roll as big"
            " as the timer’s next number, or bigger? Cross off that one number."
        ),
        WIDTH - 40,
    )
    card.say(
        _(
            "When the last number is crossed off, finish that turn and stop. Stop, too, if nobody "
            "draws in a turn, or if everyone has stopped at the paw."
        )
    )
    card.say(_("<b>Most points win.</b> A tie? Most things win. Still a tie? You share the win."))
    pen.end(_(carpet_pages.CREDIT))
