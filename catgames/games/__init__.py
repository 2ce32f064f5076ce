"""The catalogue. A game is one folder here and one line below.

Its folder holds `options` (SEATS, DEFAULT_SEATS, OPTIONS), `rules` (Rules), `bot` (choose),
`words` (tell) and `view` (View).
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# Game id, title, and the number of its saves. A number is never changed or used again.
CATALOGUE = (
    ("sequence", "Sequence Cats", 0),
    ("rat-a-tat", "Rat-a-Tat Cat", 1),
    ("big-cat", "BIG CAT", 2),
    ("wolle", "Wolle", 3),
)


def load(game: str, part: str) -> "Any":
    """Import one module of a game's folder."""
    return __import__("catgames.games.%s.%s" % (game.replace("-", "_"), part), None, None, (part,))
