"""Small shows of feeling: points that float up, a face that pops up, and confetti."""

from displayio import Group

from catgames.ui.theme import AWAY, CENTRE, GREEN, INK, RED, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.ui.scene import Place, Scene
    from catgames.ui.screen import Screen, Task

_RISE_STEPS = 6
_FALL_STEPS = 24
_PIECES = 14  # of confetti
_KINDS = 8  # frames of "confetti"


def _rise(scene: "Scene", group: Group, width: int, height: int, place: "Place") -> "Task":
    """Float a group up from a place, and take it away. It is drawn round its top middle."""
    x, y, across, _down = place
    group.x = max(width // 2, min(x + across // 2, scene.width - width // 2))
    top = max(0, y - height - _RISE_STEPS * scene.unit // 2)
    for step in range(_RISE_STEPS, -1, -1):
        group.y = top + step * scene.unit
        yield 60
    yield 250
    scene.into.remove(group)


def float_points(scene: "Scene", picture: tuple[str, int], points: int, place: "Place") -> "Task":
    """A green plus or a red minus, after a sheet's frame that shows whose it is or why."""
    words = "%+d" % points
    title, sheet = scene.sheet("title"), scene.sheet(picture[0])
    width, height = sheet.width + len(words) * title.width + 6, title.height
    colour, ink = (GREEN, INK) if points > 0 else (RED, WHITE)
    with scene.inside(scene.add(Group())) as group:
        scene.rect(-width // 2, 0, width, height, INK)
        scene.rect(1 - width // 2, 1, width - 2, height - 2, colour)
        scene.picture(picture[0], picture[1], 2 - width // 2, (height - sheet.height) // 2)
        scene.title(sheet.width // 2 + 1, scene.unit, words, ink)
    yield from _rise(scene, group, width, height, place)


def float_face(scene: "Scene", frame: int, place: "Place") -> "Task":
    """A frame of "faces", which is a cat plus GLAD or SAD."""
    face = scene.sheet("faces")
    with scene.inside(scene.add(Group())) as group:
        scene.box(-face.width // 2 - 2, 0, face.width + 5, face.height + 4, WHITE)
        scene.picture("faces", frame, 0, 1, CENTRE)
    yield from _rise(scene, group, face.width + 6, face.height + 4, place)


def confetti(screen: "Screen") -> "Task":
    """Let it flutter down over all that has been drawn, until it has gone."""
    scene = screen.scene
    with scene.inside(scene.add(Group())) as group:
        pieces = [scene.sprite("confetti", at % _KINDS, AWAY, 0) for at in range(_PIECES)]
    size = scene.sheet("confetti").height
    for step in range(_FALL_STEPS):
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
