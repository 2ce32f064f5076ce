"""For the conformance suite: what a seat at Last Treat may not see."""


def disguise(game, seat, picker):
    """The treats lie open. Only the generator is secret."""
    game.chance.words = [picker.randrange(65536) for _ in game.chance.words]
