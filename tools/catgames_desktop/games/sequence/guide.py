"""How to play Sequence's screens."""

from collections.abc import Iterator

from catgames.core.match import RANDOM
from catgames.games.sequence.rules import DONE, DRAW, EXCHANGE, PLAY, card_of, space_of
from catgames_desktop.lab.child import Child


def aim(child: Child, move: int) -> None:
    """Preview a card on a space."""
    view = child.view
    child.steer(view.cards.index(card_of(move)))
    if child.by_touch:
        child.touch_place(view.table.place(space_of(move)))
    else:
        child.tap("A")
        child.steer(view.spaces.index(space_of(move)))


def make(child: Child, move: int) -> None:
    view = child.view
    if move in (DRAW, DONE):
        child.pick(0 if move == DRAW else 1)
        return
    if move >= PLAY:
        aim(child, move)
    else:
        child.steer(view.cards.index(move - EXCHANGE))
        if child.by_touch and not view.picker.armed:
            child.pick(view.picker.index)
    if child.goes_round:
        child.tap("A")
    else:
        child.pick(view.picker.index)
    if child.name == "ask":
        child.choose("Play on")


def _dead_cards(child: Child) -> list[int]:
    match = child.match
    moves = match.game.legal() if match else []
    return [move - EXCHANGE for move in moves if EXCHANGE <= move < PLAY]


def tour(child: Child) -> Iterator[str]:
    child.choose("Album")
    yield "album"
    child.tap(*"A" * 22)
    yield "album-long-name"
    child.home()
    child.set_up("Sequence Cats", 3)
    child.pick(4)
    child.pick(0)
    yield "options"
    child.tap("B")
    child.start()
    child.play(7)
    yield "card"
    while (move := child.decide()) < PLAY:
        child.move()
    aim(child, move)
    yield "space"
    child.tap("SELECT")
    if child.name == ".album":
        yield "cat"
        child.tap("A")
    yield "table"
    child.tap("B")
    child.play()
    yield "win"
    child.home()
    child.set_up("Sequence Cats", 6, Edition=1, Loss_of_card=1)
    yield "teams"
    child.start()
    child.play(21)
    yield "draw"
    child.pick(1)
    yield "curtain"
    child.tap("B")
    yield "looking"
    child.tap("B")
    child.open_curtain()
    child.tap("SELECT")
    if child.name == ".album":
        child.tap("A")
    yield "six-table"
    child.tap("B")
    child.play()
    yield "team-win"
    child.home()
    child.set_up("Sequence Cats", Loss_of_card=1)  # which turns it off again
    for seat in (1, 1, 2, 2):  # against Silly the board fills up, and cards die
        child.pick(seat + 2)
    child.start()
    while not (dead := _dead_cards(child)):
        if child.match:
            child.move(RANDOM)
        else:
            child.play_again()
    child.open_curtain()
    child.steer(child.view.cards.index(dead[0]))
    yield "dead-card"
