"""Whether a carpet that can be read is also a fair one."""

from catgames.core.words import _
from catgames.games.wolle.grid import BLOCK, DOTS, MOUSE, PAW, PLANE, SHADED, SOCK, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.games.wolle.carpet import Carpet, CarpetError

# A kind of dot, the fewest and the most that a carpet has of it, and what to say if it has not.
_AMOUNTS = (
    (SHADED, 12, DOTS, _("a carpet has 12 or more shaded dots (o), not %d")),
    (BLOCK, 8, 14, _("a carpet has 8 to 14 blocks (X), not %d")),
    (MOUSE, 6, 6, _("a carpet has 6 mice (M), not %d")),
    (SOCK, 6, 6, _("a carpet has 6 socks (S), not %d")),
    (PLANE, 6, 6, _("a carpet has 6 planes (P), not %d")),
    (PAW, 1, 1, _("a carpet has 1 paw (*), not %d")),
)
_OUT_OF_REACH = {
    MOUSE: _("this mouse cannot be reached"),
    SOCK: _("this sock cannot be reached"),
    PLANE: _("this plane cannot be reached"),
    PAW: _("this paw cannot be reached"),
}


def _neighbours(dot: int) -> list[int]:
    return [
        dot + step
        for step in (-WIDTH, 1, WIDTH, -1)
        if 0 <= dot + step < DOTS and abs((dot + step) % WIDTH - dot % WIDTH) < 2
    ]


def faults(carpet: "Carpet") -> "list[CarpetError]":
    """Every fault, with its line and column. A missing thing points at the first dot."""
    kinds = carpet.kinds
    found = []
    reached = [carpet.origin]
    for dot in reached:
        reached += [to for to in _neighbours(dot) if kinds[to] != BLOCK and to not in reached]
    for kind, fewest, most, fault in _AMOUNTS:
        dots = [dot for dot in range(DOTS) if kinds[dot] == kind]
        if not fewest <= len(dots) <= most:
            found.append(carpet.fault(dots[most] if len(dots) > most else 0, fault % len(dots)))
        for dot in dots:
            if kind in _OUT_OF_REACH and dot not in reached:
                found.append(carpet.fault(dot, _OUT_OF_REACH[kind]))
            if kind == PAW and len(_neighbours(dot)) == 4:
                found.append(carpet.fault(dot, _("the paw belongs on the edge")))
    return found
