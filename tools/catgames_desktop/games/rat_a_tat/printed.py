"""Rat-a-Tat Cat on paper."""

from catgames.core.words import N_, _
from catgames_desktop.printing.card import Card
from catgames_desktop.printing.inks import BLUE, SKY, WIDTH
from catgames_desktop.printing.pen import Pen

BUTTONS = N_("Move to a pile or a card, and press A. With friends, hold B to see a secret card.")
_CARDS, _SCENES = "rat-a-tat/cards", "rat-a-tat/pictures"


def rules_card(pen: Pen) -> None:
    """The rules with no options. docs/rules/ has them in full."""
    goal = _("Cats are low cards and rats are high. Get rid of your rats: the lowest score wins!")
    card = Card(pen, "Rat-a-Tat Cat", _("2 to 6 players"), goal, (_SCENES, 0), (BLUE, SKY))
    card.section(_("Get ready"))
    card.row([(_CARDS, at) for at in (1, 13, 13, 8)], WIDTH - 152, 44, 53)
    card.say(
        _(
            "You get <b>four cards</b>, face down. Look at the two outside ones, just once. Try to "
            "remember them! One more card starts the face-up pile."
        ),
        WIDTH - 186,
    )
    card.section(_("On your turn, do one"))
    card.say(
        _("<b>Take the top face-up card</b>, if it is a number. Put it in place of one of yours.")
    )
    card.say(
        _(
            "<b>Or draw a new card.</b> A number can go in place of one of yours. A Power card can"
            " be used. If you don’t want the card, throw it away."
        )
    )
    card.say(_("Old cards go on the face-up pile. These are the <b>Power cards</b>:"))
    card.y += 2
    card.gallery(
        58,
        ((_CARDS, 10), _("<b>Peek</b><br/>Look at one of your own cards. Don’t show anyone!")),
        (
            (_CARDS, 11),
            _("<b>Swap</b><br/>You may swap one of your cards with another player’s. No looking!"),
        ),
        (
            (_CARDS, 12),
            _("<b>Draw Two</b><br/>Draw a card and use it. Or throw it away and draw one more."),
        ),
    )
    card.say(_("A Power card that starts in your row has no power."))
    card.section(_("Knock, knock!"))
    card.row([(_SCENES, 7)], WIDTH - 50, 0, 98)
    card.steps(
        _("Do you think you are lowest? <b>Knock</b> at the end of your turn."),
        _("Everyone else gets <b>one more turn</b>."),
        _(
            "Turn all the cards over. If you have a Power card, draw until you get a number in its "
            "place."
        ),
        _("<b>Add up</b> your four numbers. That is your score."),
        width=WIDTH - 104,
    )
    card.section(_("Who wins?"))
    card.say(
        _("Play <b>five rounds</b>. The <b>lowest total</b> wins. Equal totals share the win.")
    )
    pen.end(
        _("An unofficial version of Rat-a-Tat Cat (Gamewright). The words and pictures are ours.")
    )
