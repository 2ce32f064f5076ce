"""How to play Wolle's screens."""

from collections.abc import Iterator
from itertools import pairwise

from catgames.games.wolle import puzzle_file, puzzle_list
from catgames.games.wolle.grid import WIDTH
from catgames.games.wolle.rules import PASS, ROLL, THREAD, stops
from catgames_desktop import paths
from catgames_desktop.games.wolle.solver import solve
from catgames_desktop.lab.child import Child

_KEYS = {-WIDTH: "UP", WIDTH: "DOWN", -1: "LEFT", 1: "RIGHT"}


def draw(child: Child, move: int, short: int = 0) -> None:
    """Draw a thread move without confirming it; by pad, `short` steps less."""
    view = child.view
    route = next(route for route, other in view.routes if other == move)
    if child.goes_round:
        child.steer(view._paths().index(route))
    elif child.by_touch:
        for _ in range(2):
            if view.path != route:
                child.touch_place(view.table.places(route[-1:])[0])
    else:
        child.tap(*[_KEYS[to - at] for at, to in pairwise(route[: len(route) - short])])


def _ask_to_pass(child: Child) -> None:
    """By touch there is no big button for it."""
    if child.goes_round:
        child.pick(0)
    elif not child.by_touch:
        child.tap("A")
    elif child.view.routes:
        child.tap("START")
        child.choose("Pass")
    else:
        child.touch(60, 60)


def make(child: Child, move: int) -> None:
    if move >= THREAD:
        draw(child, move)
    elif move not in (ROLL, PASS):
        child.steer(child.view.game.legal().index(move))
    if move == PASS:
        _ask_to_pass(child)
    else:
        child.tap("A")
    if child.name == "ask":
        child.choose("Pass" if move == PASS else "Stop here" if stops(move) else "Keep going")


def solve_puzzle(child: Child) -> None:
    """Make the best moves of the puzzle that has just begun."""
    number = child.match.puzzle[0]
    for move in solve(puzzle_file.read(str(paths.DRIVE / puzzle_list.path(number)))).moves:
        make(child, move)


def tour(child: Child) -> Iterator[str]:
    child.set_up("Wolle")
    yield "setup"
    child.pick(0)
    yield "options"
    child.tap("SELECT")
    yield "option"
    child.tap("B")
    child.dial("No cup penalty")
    yield "each-seat"
    child.tap("B", "B")
    child.start()
    yield "roll"
    child.play(11)
    _ask_to_pass(child)
    yield "pass"
    child.tap("B")
    draw(child, child.decide(), short=1)
    yield "draw"
    child.tap("START")
    yield "pause"
    child.choose("Play on")
    child.tap("SELECT")
    yield "scores"
    for _ in range(2):
        if child.by_touch:
            child.touch(60, 60)
        else:
            child.tap("RIGHT")
    yield "rival"
    child.tap("B")
    child.play()
    yield "win"
    child.tap("A")
    yield "final-scores"
    child.home()
    child.set_up("Wolle", 6, Carpet=1, Cups=1)
    yield "six-seats"
    child.start()
    child.play(3)
    yield "cups"
    child.home()
    child.choose("Wolle")
    yield "saved"
    child.choose("Continue")
    child.play()
    yield "six-win"
    child.tap("A")
    yield "six-scores"
    child.home()
    child.set_up("Wolle", Paper_play=1)
    child.start()
    child.pick(0)
    child.pick(1)
    child.choose("Yes")
    child.pick(0)
    yield "paper"
    child.home()
    child.choose("Puzzles")
    yield "puzzles"
    child.pick_cell(3)
    yield "puzzle"
    solve_puzzle(child)
    yield "solved"
    child.tap("B")
    yield "stars"
    child.home()
    # No carpet on this drive has a fault, so the page about one is opened directly.
    fault = "Carpet\nIn garden.txt, line 12, column 11: this paw cannot be reached."
    child.app.go("pages", ("home",), (fault,))
    child.settle()
    yield "carpet-fault"
