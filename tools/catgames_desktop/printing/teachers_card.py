"""How to open a locked board, clear it, and give it back. It is not for the class to read."""

from catgames.core.words import N_, _
from catgames_desktop.printing.card import Card
from catgames_desktop.printing.inks import GOLD, MIST, RUST, WIDTH
from catgames_desktop.printing.pen import Pen

_WHAT_TO_HOLD = (
    (N_("Most boards"), N_("START and SELECT")),
    ("PyPortal, Titano", N_("a finger in any corner of the screen")),
    ("Sprig", N_("the buttons I and J")),
    ("Waveshare 1.3", N_("the buttons X and Y")),
    ("Waveshare 2, Pico Display 2", N_("the buttons A and B, or KEY0 and KEY1")),
    ("PicoSystem", N_("Y, and also X from two seconds after switching on")),
)
_ROW = 19


def _what_to_hold(card: Card) -> None:
    for boards, what in _WHAT_TO_HOLD:
        card.pen.line([(25, card.y), (WIDTH, card.y)], MIST)
        card.pen.text(25, card.y + _ROW / 2, _(boards), 10.5, bold=True, room=175)
        card.pen.text(210, card.y + _ROW / 2, _(what), 10.5, room=WIDTH - 210)
        card.y += _ROW
    card.pen.line([(25, card.y), (WIDTH, card.y)], MIST)
    card.y += 4


def teachers_card(pen: Pen) -> None:
    """The card."""
    goal = _("Keep this card from the class. It tells how to open a locked board.")
    note = _("for locked boards")
    card = Card(pen, _("Teacher's card"), note, goal, ("portraits", 14), (RUST, GOLD))
    card.section(_("The way back"))
    card.steps(
        _("Switch the board off, and connect it to a computer."),
        _("Hold down what the table says, and switch it on. Let go when the cats appear."),
        _("The drive CIRCUITPY is there now, until the board is next switched off."),
        _(
            "To unlock it for good, open <b>settings.toml</b> on that drive. "
            'Change the line with CATGAMES_LOCK from "on" to "off".'
        ),
    )
    _what_to_hold(card)
    card.section(_("A broken button"))
    card.say(
        _(
            "Press reset, and press it again half a second later. On a Pico or a Sprig, press "
            "BOOTSEL just after plugging it in. The drive appears, and no game starts. It may "
            "take a few tries."
        )
    )
    card.section(_("Between classes"))
    card.steps(
        _("Choose <b>More</b>, and then <b>Settings</b>."),
        _("When the board asks for you, hold down what the table says for three seconds."),
        _(
            "Choose <b>More</b>, <b>Next class</b> and <b>Erase all</b>. "
            "That erases the players, the saved games and the records."
        ),
    )
    card.section(_("At the end of the year"))
    card.say(
        _(
            "Open each board as above, on the computer that installed the games. Then run "
            "<b>catgames uninstall --all</b> in the way that you ran the install. It gives each "
            "board its own files back."
        )
    )
    pen.end(_("Installing CircuitPython again does not unlock a board."))
