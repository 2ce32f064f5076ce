"""Changes who sits where in a set-up. The people are remembered for every game."""

from catgames.core.match import GUEST, HUMAN
from catgames.core.players import family, known, seated
from catgames.core.saves import FAMILY
from catgames.games import ID, manifest
from catgames.ui.dealing import gather

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from catgames.ui.app import App
    from catgames.ui.dealing import SetUp

    Seat = tuple[SetUp, int]  # a set-up, and the seat of it that is being filled


def _remember(app: "App", levels: "Sequence[int]", players: "Sequence[int]") -> None:
    """Note the people of these seats, unless there are none."""
    people = bytes([who for level, who in zip(levels, players) if level == HUMAN])
    if people and app.settings.players:
        app.store.put(FAMILY, people)
        app.saver.changed()


def _match_up(app: "App", levels: list[int]) -> None:
    """Whoever is now alone with a computer meets their own opponent."""
    if not app.settings.seats:
        levels[:] = gather(app, levels)


def sit(app: "App", levels: list[int], seat: int, level: int, who: int = GUEST) -> None:
    """Put a person or a computer in a seat. A player who had another seat changes places."""
    players = list(seated(family(app.store), levels))
    if who != GUEST and who in players:
        other = players.index(who)
        players[other], levels[other] = players[seat], levels[seat]
    players[seat], levels[seat] = who, level
    _remember(app, levels, players)
    if level == HUMAN:
        _match_up(app, levels)


def join(app: "App", levels: list[int], count: int) -> None:
    """Make the table so large. The new seats go to players who have none, and then to guests."""
    players = list(seated(family(app.store), levels))
    players += [who for who in known(app.store) if who not in players] + [GUEST] * count
    levels += [HUMAN] * (count - len(levels))
    _remember(app, levels, players)


def leave(app: "App", levels: list[int], seat: int) -> None:
    """Take a seat away, and the last ones too if the game cannot have so many."""
    players = list(seated(family(app.store), levels))
    del players[seat], levels[seat]
    del levels[max([count for count in manifest(app.game[ID]).seats if count <= len(levels)]) :]
    _remember(app, levels, players)
    _match_up(app, levels)
