"""What the benchmark does in Sequence Cats."""

from catgames_desktop.lab.bench.walk import Walker

MOVES = 2
INFO_KEYS = {".album": "A"}


def other_screens(child: Walker) -> None:
    """The curtain, which needs several people."""
    child.seat("Sequence Cats", 6)
    child.play(2)
