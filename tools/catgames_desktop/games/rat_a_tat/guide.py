"""How to play Rat-a-Tat Cat's screens."""

from collections.abc import Callable, Iterator

from catgames.games.rat_a_tat.rules import (
    CLOSING,
    HOLDING,
    KNOCK,
    PEEK,
    SCORED,
    SWAP,
    TRADE,
    swap_parts,
)
from catgames_desktop.lab.child import Child


def arrive(child: Child) -> None:
    """Press on through the news, to the table."""
    while child.name == ".since":
        child.tap("A")


def make(child: Child, move: int) -> None:
    if child.name == ".showdown":
        child.tap("A", "A")
        return
    view = child.view
    if not view._ready():
        child.hold(400)
    if move >= TRADE and view.giving < 0:
        _give(child, move)
    if view.picker.places:
        child.steer(view.moves.index(move))
    child.tap("A")
    if move == KNOCK:
        child.choose("Knock!")


def _give(child: Child, move: int) -> None:
    view = child.view
    child.steer(view.picker.places.index(view.table.place(view.me, swap_parts(move)[0])))
    child.tap("A")


def _until(child: Child, there: Callable[[], object]) -> None:
    while not there():
        child.move()
    arrive(child)


def tour(child: Child) -> Iterator[str]:
    child.set_up("Rat-a-Tat Cat")
    child.pick(0)
    yield "options"
    child.dial("Rounds")
    yield "number"
    child.tap("B", "B")
    child.start()
    yield "look"
    game = child.view.game
    _until(child, lambda: game.phase() == HOLDING and game.held() < 6)
    yield "cat"
    _until(child, lambda: game.phase() == CLOSING)
    yield "knock"
    _until(child, lambda: game.phase() == HOLDING and 6 <= game.held() < PEEK)
    yield "rat"
    _until(child, lambda: game.phase() == SCORED)
    yield "showdown"
    child.play()
    yield "win"
    child.tap("A")
    yield "scores"
    child.home()
    child.set_up("Rat-a-Tat Cat", 6, Younger=1)
    child.start()
    yield "handover"
    game = child.match.game
    _until(child, lambda: game.phase() == HOLDING and game.held() < PEEK and not game.taken())
    yield "secret"
    _until(child, lambda: game.phase() == HOLDING and game.held() == SWAP)
    _give(child, game.legal()[-1])
    yield "swap"
    make(child, game.legal()[-1])
    while not (child.name == ".since" and game.touched(game.turn())):
        child.move()
    yield "swapped"
    child.tap("A")
    yield "marked"
    _until(child, lambda: game.phase() == SCORED)
    yield "six-showdown"
    child.tap("A")
    yield "six-scores"
    child.tap("A")
    child.home()
    child.set_up("Rat-a-Tat Cat", Game_ends_by=1)
    for seat in range(2, 6):  # computers take these seats, since ten rounds by hand are slow
        child.pick(seat + 2)
    child.start()
    game = child.match.game
    _until(child, lambda: game.phase() == SCORED and game.round() == 10)
    child.tap("A")
    yield "ten-rounds"
