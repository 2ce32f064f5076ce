"""The three medals of Sequence Cats."""

from catgames.core.words import _
from catgames.games.sequence.rules import FIVE, SPACES, WIDTH, runs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.games.sequence.rules import Rules

MEDALS = (
    ("sequence/tiles", 45, _("Block a line that\nwould have won")),
    ("sequence/tiles", 44, _("Make five in a row\non a slant")),
    ("sequence/tiles", 42, _("Win with at most\n12 chips down")),
)


def earned(game: "Rules", seat: int) -> tuple[bool, bool, bool]:
    """Which of them a seat, or its team, has earned in a finished game."""
    board, own = game.board, 1 + game.side(seat)
    chips = [space for space in range(SPACES) if board[space] == own]
    others = [chip for chip in range(1, 1 + game.sides()) if chip != own]
    blocked = any(
        len(line) >= FIVE for space in chips for chip in others for line in runs(board, space, chip)
    )
    five = game.line() if seat in (game.winners() or ()) else []
    slanting = any(
        len(line) >= FIVE and line[0] // WIDTH != line[1] // WIDTH and (line[0] - line[1]) % WIDTH
        for space in five
        for line in runs(board, space, own)
    )
    return blocked, slanting, bool(five) and len(chips) <= 12
