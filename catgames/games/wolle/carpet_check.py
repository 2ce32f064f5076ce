"""Whether a carpet that can be read is also a fair one."""

from catgames.games.wolle.rules import BLOCK, DOTS, MOUSE, PAW, SHADED, STEPS, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.games.wolle.carpet import Carpet, CarpetError

# From SHADED on: the name, its plural with the sign, and the fewest and most that a carpet has.
_KINDS = (
    ("", "shaded dots (o)", 12, DOTS),
    ("", "blocks (X)", 8, 14),
    ("mouse", "mice (M)", 6, 6),
    ("sock", "socks (S)", 6, 6),
    ("plane", "planes (P)", 6, 6),
    ("paw", "paw (*)", 1, 1),
)


def _neighbours(dot: int) -> list[int]:
    return [
        dot + step
        for step in STEPS
        if 0 <= dot + step < DOTS and abs((dot + step) % WIDTH - dot % WIDTH) < 2
    ]


def faults(carpet: "Carpet") -> "list[CarpetError]":
    """Every fault, with its line and column. A missing thing points at the first dot."""
    kinds = carpet.kinds
    found = []
    reached = [carpet.origin]
    for dot in reached:
        reached += [to for to in _neighbours(dot) if kinds[to] != BLOCK and to not in reached]
    for kind, (name, plural, fewest, most) in enumerate(_KINDS, SHADED):
        dots = [dot for dot in range(DOTS) if kinds[dot] == kind]
        if not fewest <= len(dots) <= most:
            amount = "%d or more" % fewest if most == DOTS else "%d to %d" % (fewest, most)
            fault = "a carpet has %s %s, not %d"
            fault %= (fewest if fewest == most else amount, plural, len(dots))
            found.append(carpet.fault(dots[most] if len(dots) > most else 0, fault))
        for dot in dots:
            if kind >= MOUSE and dot not in reached:
                found.append(carpet.fault(dot, "this %s cannot be reached" % name))
            if kind == PAW and len(_neighbours(dot)) == 4:
                found.append(carpet.fault(dot, "the paw belongs on the edge"))
    return found
