"""How to play BIG CAT's screen."""

from collections.abc import Iterator

from catgames_desktop.lab.child import Child


def make(child: Child, move: int) -> None:
    child.tap("A")


def tour(child: Child) -> Iterator[str]:
    child.set_up("BIG CAT", 4)
    yield "setup"
    child.start()
    yield "start"
    game = child.view.game
    while not (game.owed() and game.pile()[-1] > 11):
        child.move()
    yield "reward"
    while not (game.owed() and game.pile()[-1] < 10 and len(game.pile()) > 4):
        child.move()
    yield "paying"
    child.play()
    yield "win"
