"""For the conformance suite: what a seat at Rat-a-Tat Cat may not see."""

from catgames.games.rat_a_tat.rules import _HELD, NONE, PEEK


def disguise(game, seat, picker):
    """Deal every card that the seat has not seen again, and change the draws to come."""
    places = [(game.cards, at) for at in range(game.pile())]
    for place, card in enumerate(game.rows):
        if card != NONE and not game.seen[place] >> seat & 1:
            places.append((game.rows, place))
    cards = [table[at] for table, at in places]
    picker.shuffle(cards)
    numbers = [at for at, card in enumerate(cards) if card < PEEK]
    if numbers and seat != game.turn() and game.held() < PEEK and not game.taken():
        cards[numbers[0]], game.table[_HELD] = game.held(), 1 + cards[numbers[0]]
    for (table, at), card in zip(places, cards, strict=True):
        table[at] = card
    game.chance.words = [picker.randrange(65536) for _ in game.chance.words]
