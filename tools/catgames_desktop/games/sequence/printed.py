"""Sequence Cats on paper."""

from catgames.core.words import N_, _
from catgames_desktop.printing.card import Card
from catgames_desktop.printing.inks import CREAM, GREEN, GREY, INK, MINT, WIDTH
from catgames_desktop.printing.pen import Pen

BUTTONS = N_(
    "A picks a card. Move to a space, and A puts your chip there. At the curtain, hold A to see "
    "your cards."
)
_TILES = "sequence/tiles"
GROUND_COLOURS = {_TILES: 1}
_HEART, _RIVAL = 44, 45  # two chips among the tiles


def _five_in_a_row(pen: Pen, left: float, top: float) -> None:
    chips = dict.fromkeys((4, 8, 12, 16, 20), _HEART) | dict.fromkeys((6, 7, 13, 18), _RIVAL)
    for at in range(25):
        x, y = left + at % 5 * 33, top + at // 5 * 30
        wins = chips.get(at) == _HEART
        edge, fill, weight = (INK, CREAM, 1.6) if wins else (GREY, None, 0.5)
        pen.box(x, y, 31, 28, edge, fill, weight, 4)
        pen.picture((_TILES, chips.get(at, at * 5 % 42)), x + 15.5, y + 14, 25)
    pen.text(left + 82, top + 160, _("The hearts have five!"), 10, bold=True, align=0.5)


def rules_card(pen: Pen) -> None:
    """The rules with no options. docs/rules/ has them in full."""
    goal = _("Play a cat card and put a chip on that cat. Be the first with five chips in a row!")
    cat = "cats/breeds", 5
    card = Card(pen, "Sequence Cats", _("2, 3, 4 or 6 players"), goal, cat, (GREEN, MINT))
    card.section(_("Get ready"))
    card.say(
        _(
            "Every cat is on the board twice. With 2 or 3 players, you get <b>5 cards</b>. With 4 "
            "or 6, you get <b>4 cards</b> and play in teams. A team shares its chips. Keep your "
            "cards secret, even from your team."
        )
    )
    card.section(_("On your turn"))
    card.steps(
        _("Have you got a dead card? You may swap one for a new card."),
        _("<b>Play a card.</b> The pictures show what each one does."),
        _("You get a new card. Now it is the next player’s turn."),
    )
    card.y += 4
    card.gallery(
        58,
        ((_TILES, 14), _("<b>A cat</b><br/>Put your chip on that cat, on a space with no chip.")),
        ((_TILES, 42), _("<b>PURRR</b><br/>Put your chip on any space with no chip.")),
        ((_TILES, 43), _("<b>MEOW</b><br/>Take away one chip that is not yours or your team’s.")),
        (
            ("sequence/over", 5),
            _("<b>A dead card</b><br/>Both spaces of its cat have chips on them."),
        ),
    )
    card.say(
        _("Nothing to play? Swap a dead card, if you have not yet. Still stuck? Then you pass.")
    )
    card.section(_("Who wins?"))
    _five_in_a_row(pen, WIDTH - 164, card.y)
    for words in (
        _("The first player or team with <b>five chips in a row</b> wins at once."),
        _(
            "The row can go <b>across</b>, <b>down</b> or <b>on a slant</b>. It must be straight, "
            "with no gaps."
        ),
        _(
            "Is the board full? A MEOW can open it again. Or you can all agree to stop, and then "
            "it is a draw. It is a draw after 300 turns, too."
        ),
    ):
        card.say(words, WIDTH - 186)
        card.y += 6
    pen.end(_("An unofficial version of Sequence Cats (Jax). The words and pictures are our own."))
