"""Confetti, for a win."""

from displayio import Group

from catgames.ui.theme import AWAY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.ui.screen import Screen, Task

_PIECES = 14
_KINDS = 8  # frames of "confetti"
_STEPS = 24


def confetti(screen: "Screen") -> "Task":
    """Let it flutter down over all that has been drawn, until it has gone."""
    if not screen.lively():
        return
    scene = screen.scene
    yield 100  # so that the screen is seen first
    with scene.inside(scene.add(Group())) as group:
        pieces = [scene.sprite("confetti", at % _KINDS, AWAY, 0) for at in range(_PIECES)]
    size = scene.sheet("confetti").height
    for step in range(_STEPS):
        if not screen.lively():
            break
        for at, piece in enumerate(pieces):
            late = at * 7 % 11  # 7 and 11 only scatter the pieces, the same way each time
            y = (step - late) * scene.height // (11 + at % 3)
            sway = (step + at) // 2 % 2 * scene.unit
            piece.x = at * scene.width // _PIECES + sway if 0 <= y < scene.height - size else AWAY
            piece.y = y
        yield 60
    scene.into.remove(group)
