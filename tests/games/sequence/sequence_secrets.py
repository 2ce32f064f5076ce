"""For the conformance suite: what a seat at Sequence Cats may not see."""

from catgames.games.sequence.rules import KINDS


def disguise(game, seat, picker):
    """Deal the deck and the other hands again, and change the draws to come."""
    places = [(game.cards, at) for at in range(game.deck())]
    for other, hand in enumerate(game.hands):
        if other != seat:
            places += [(hand, at) for at, card in enumerate(hand) if card < KINDS]
    cards = [table[at] for table, at in places]
    picker.shuffle(cards)
    for (table, at), card in zip(places, cards, strict=True):
        table[at] = card
    game.chance.words = [picker.randrange(65536) for _ in game.chance.words]
