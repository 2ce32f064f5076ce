"""A roll of the dice, on the screen and on the lights."""

from catgames.ui.sounds import RATTLE
from catgames.ui.theme import DIE_TUMBLING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from displayio import TileGrid

    from catgames.ui.app import App
    from catgames.ui.screen import Task


def tumble(app: "App", dice: "Sequence[TileGrid]", sheet: str, faces: list[int]) -> "Task":
    """Tumble some pictures of a sheet of dice, and let them settle on their faces."""
    app.feedback.tumble()
    app.feedback.play(RATTLE)
    for frame in range(6):
        for at, die in enumerate(dice):
            turning = DIE_TUMBLING + (frame + at + 1) % 4
            app.scene.change(die, sheet, turning if frame < 5 else faces[at] - 1)
        if frame < 5:
            yield 85
    app.feedback.count(faces)
