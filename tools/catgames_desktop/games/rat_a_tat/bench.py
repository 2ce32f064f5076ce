"""What the benchmark does in Rat-a-Tat Cat."""

from catgames_desktop.lab.bench.walk import Walker

INFO_KEYS = {".since": "SELECT"}
LONG_MATCH = ("rounds", 50)


def other_screens(child: Walker) -> None:
    """The end of a round, and its scores."""
    child.choose("Rat-a-Tat Cat", "Continue")
    while child.name != ".showdown":
        child.move()
    child.tap("A", "A")


def play_on(child: Walker) -> None:
    """A new game for all six players."""
    child.home()
    child.seat("Rat-a-Tat Cat", 6)
    child.play(7)
