"""A speech bubble that explains something the first time that it comes up."""

from displayio import Group

from catgames.games import ID, NUMBER, load
from catgames.ui.theme import FLUSH, INK, MARK_POINTER, YELLOW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.ui.app import App
    from catgames.ui.scene import Place

    Tip = tuple[str, int, str]  # a sheet and its frame, and two lines of up to 18 letters


def bubble(app: "App", tip: int, place: "Place") -> Group:
    """Draw one of the game's TIPS, above or below the place that it is about."""
    app.saver.mark_told(app.game[NUMBER], tip)
    name, frame, words = load(app.game[ID], "advice").TIPS[tip]
    lines = words.split("\n")
    scene = app.scene
    sheet, line, edge = scene.sheet(name), scene.font.height, scene.u(3)
    width = sheet.width + max(map(len, lines)) * scene.font.width + 3 * edge
    height = max(sheet.height, 2 * line) + 2 * edge
    middle = place[0] + place[2] // 2
    tail = scene.marks.height * 2 // 3
    above = place[1] >= height + tail
    x = max(1, min(middle - width // 2, scene.width - width - 1))
    y = place[1] - height - tail if above else place[1] + place[3] + tail
    with scene.inside(scene.add(Group(x=x, y=y))) as group:
        pointer = scene.sprite("marks", MARK_POINTER, middle - x - scene.marks.width // 2, 0)
        pointer.flip_y = not above
        pointer.y = height + tail - scene.marks.height if above else -tail
        scene.box(0, 0, width, height, YELLOW)
        scene.picture(name, frame, edge, (height - sheet.height) // 2)
        for at, text in enumerate(lines):
            top = height // 2 + (at - 1) * line + 1
            scene.text(sheet.width + 2 * edge, top, text, INK, FLUSH, YELLOW)
    return group
