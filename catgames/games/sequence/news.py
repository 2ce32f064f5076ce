"""What the table must be told in Sequence Cats: a forgotten card, and a dead one."""

from catgames.core.words import _
from catgames.games.sequence.rules import CLAIM, EXCHANGED, PASSED
from catgames.ui.routes import ASK_SCREEN, VIEW_SCREEN, to
from catgames.ui.theme import ICON_NO, ICON_YES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.core.match import Match
    from catgames.games.sequence.rules import Rules
    from catgames.ui.routes import Target


def dead_cards(game: "Rules") -> dict[int, int]:
    """For each seat that turned in a dead card in its latest turn, that card."""
    found: dict[int, int] = {}
    swapped: dict[int, int] = {}  # in a turn whose move has not come yet
    for event in game.events(game.LOG):
        kind, seat, card = event[:3]
        if kind == EXCHANGED:
            swapped[seat] = card
        elif kind <= PASSED and seat in swapped:
            found[seat] = swapped.pop(seat)
        elif kind <= PASSED:
            found.pop(seat, None)
    found.update(swapped)
    return found


def claims(game: "Rules", match: "Match") -> "Target":
    """Ask each seat that forgot to draw, in turn. Whoever forgot first is asked first."""
    back = onward = to(VIEW_SCREEN)
    for step in range(1, game.seats + 1):
        seat = (game.turn() - step) % game.seats
        if seat in game.forgot():
            take = to(VIEW_SCREEN, CLAIM + seat)
            answers = ((ICON_YES, _("Take it"), take), (ICON_NO, _("No"), onward))
            question = _("%s, you forgot to draw. Take your card now?") % match.names[seat]
            onward = to(ASK_SCREEN, question, answers, back, match.cats[seat])
    return onward


def notice(game: "Rules", match: "Match") -> "tuple[str, Target | None] | None":
    """A line for the curtain's sign, and where SELECT leads from there."""
    forgot = game.forgot()
    if len(forgot) > 1:
        return _("%d cats forgot a card!") % len(forgot), claims(game, match)
    if forgot:
        return _("%s forgot a card!") % match.names[forgot[0]], claims(game, match)
    dead = dead_cards(game)
    for step in range(1, game.seats):
        seat = (game.turn() - step) % game.seats
        if seat in dead:
            return _("%s had a dead card") % match.names[seat], None
    return None
