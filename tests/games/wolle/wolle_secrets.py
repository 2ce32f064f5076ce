"""For the conformance suite: what a seat at Wolle may not see."""


def disguise(game, seat, picker):
    """Every sheet lies open. Only the rolls to come, and the deal of the sheets, are secret."""
    game.chance.words = [picker.randrange(65536) for _ in game.chance.words]
