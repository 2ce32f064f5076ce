"""Who plays with whom. The set-up and the rules both ask, and play has no room for the options."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


def sides(seats: int, options: "Sequence[int]") -> int:
    """How many colours are in play. Seats take them in turn."""
    edition, three_teams = options[:2]
    return 3 if seats == 3 or (seats == 6 and three_teams and not edition) else 2
