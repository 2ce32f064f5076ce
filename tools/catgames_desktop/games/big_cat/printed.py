"""BIG CAT on paper."""

from catgames.core.words import N_, _, ngettext
from catgames_desktop.printing.card import Card
from catgames_desktop.printing.inks import GOLD, RUST, WIDTH
from catgames_desktop.printing.pen import Pen

BUTTONS = N_("A turns over a card. Hold A to race!")


def _price(count: int) -> str:
    return ngettext("Pay %d card", "Pay %d cards", count) % count


def rules_card(pen: Pen) -> None:
    """The rules with no options. docs/rules/ has them in full."""
    goal = _("Turn over your top card, and hope for a big cat. Whoever gets all the cards wins!")
    card = Card(pen, "BIG CAT", _("2 to 4 players"), goal, ("portraits", 7), (RUST, GOLD))
    card.section(_("Get ready"))
    card.say(_("All 52 cards are shared out. Keep yours in a stack, face down. No peeking!"))
    card.section(_("How to play"))
    card.steps(
        _("Take turns to put your <b>top card</b> on the pile."),
        _(
            "Is it a <b>big cat</b>? Then the next player must <b>pay</b>. They put cards on the "
            "pile, one at a time. The pictures show how many."
        ),
        _(
            "Did a big cat turn up while you were paying? <b>Stop paying!</b> Now the next player "
            "must pay for your cat."
        ),
        _(
            "All paid, and no new big cat? Whoever played the last big cat <b>takes the pile</b>. "
            "They put it under their stack, and play the next card."
        ),
    )
    card.y += 4
    prices = {_("Jaguar"): 1, _("Wildcat"): 2, _("Tiger"): 3, _("Lion"): 5}
    card.gallery(
        100,
        *[
            (("big-cat/cats", at), f"<b>{name}</b><br/>{_price(price)}")
            for at, (name, price) in enumerate(prices.items())
        ],
    )
    for at, price in enumerate(prices.values()):
        card.row([("big-cat/back", 0)] * price, (at + 0.5) * WIDTH / 4 - (price - 1) * 11, 22, 26)
    card.y += 30
    card.section(_("Who wins?"))
    card.say(
        _(
            "You are <b>out</b> if you must play a card and have none. You are out, too, if you "
            "have none after someone takes the pile."
        )
    )
    card.say(
        _(
            "If you run out while paying, the next player pays the rest. But nobody pays for their "
            "own big cat: they take the pile."
        )
    )
    card.say(_("The <b>last player left</b> wins. A game that goes round and round is a draw."))
    pen.end(_("An unofficial version of The BIG CAT Game. The words and pictures are our own."))
