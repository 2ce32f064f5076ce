"""For the conformance suite: what a seat at BIG CAT may not see."""


def disguise(game, seat, picker):
    """Every stack lies face down, the seat's own too. The remembered position would tell them."""
    cards = list(b"".join(game.stacks[:-1]))
    picker.shuffle(cards)
    stacks = [bytes(cards.pop() for _ in stack) for stack in game.stacks[:-1]]
    game.cards[:] = b"\0".join([*stacks, game.pile()])
    game.remembered[:] = picker.randbytes(len(game.remembered))
    game.chance.words = [picker.randrange(65536) for _ in game.chance.words]
    game.rebuild()
