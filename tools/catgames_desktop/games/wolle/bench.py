"""What the benchmark does in Wolle."""

from catgames_desktop.games.wolle.guide import solve_puzzle
from catgames_desktop.lab.bench.walk import Walker

MOVES = 6


def other_screens(child: Walker) -> None:
    """A puzzle, then the options, which look for carpets on the drive, and one option's page."""
    child.choose("Puzzles")
    child.tap("DOWN", "A")
    solve_puzzle(child)
    child.home()
    child.choose("Wolle", "New game")
    child.pick(0)
    child.tap("DOWN", "SELECT", "B", "B")


def play_on(child: Walker) -> None:
    """The question about passing, the rest of the game, and the final scores."""
    child.tap("A", "A")
    if child.name == "ask":
        child.tap("B")
    child.play()
    child.tap("A")
