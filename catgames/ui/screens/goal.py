"""How a game is won, in pictures, and the offer of its lesson."""

from displayio import Group

from catgames.core.words import _, pgettext
from catgames.games import ID, NUMBER, manifest, module_name
from catgames.hardware.events import A, B
from catgames.ui.memory import FOR_LESSON
from catgames.ui.picker import Picker
from catgames.ui.routes import LEARN, SETUP_SCREEN, to
from catgames.ui.saver import LESSON
from catgames.ui.screen import Screen
from catgames.ui.sounds import CLICK, MEOW
from catgames.ui.theme import (
    CENTRE,
    CREAM,
    FELT,
    FLUSH,
    FOREST,
    ICON_NO,
    ICON_PLAY,
    INK,
    KEY_A,
    KEY_B,
    ORANGE,
    PURPLE,
    TAN,
    WHITE,
    YELLOW,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from catgames.core.options import Picture
    from catgames.ui.app import App
    from catgames.ui.dealing import SetUp


class View(Screen):
    """The goal. A starts the lesson, and B goes on to the set-up, as it was `chosen`."""

    has_toolbar = False

    def __init__(self, app: "App", chosen: "SetUp | None" = None) -> None:
        super().__init__(app, FELT)
        self.onward = to(SETUP_SCREEN, chosen)
        app.saver.mark_told(app.game[NUMBER], LESSON)
        about = manifest(app.game[ID])
        if not about.goal:  # then it has no lesson
            app.follow(self.onward)
            return
        parts = list(about.fetch_modules) + list(about.modules) + ["view", "lesson"]
        own = [module_name(app.game[ID], part) for part in parts if part != "bot"]
        self.ahead = list(FOR_LESSON) + own
        scene = self.scene
        top = scene.font.height + scene.u(3)
        scene.rect(0, 0, scene.width, top, PURPLE)
        scene.text(scene.width // 2, scene.u(2), about.goal, WHITE, CENTRE, PURPLE)
        high = scene.by(small=24, square=42, wide=46, large=60)
        floor = scene.height - high
        pitch = (floor - top) // len(about.goal_rows)
        scene.rect(0, top + pitch, scene.width, pitch, FOREST)
        for at, row in enumerate(about.goal_rows):
            self._row(row, top + at * pitch, pitch)
        split = scene.width * 5 // 9
        self.places = [
            (2, floor + 1, split - 3, high - 2),
            (split + 1, floor + 1, scene.width - split - 3, high - 2),
        ]
        skip = pgettext("lesson", "Skip")
        self._button(0, KEY_A, ICON_PLAY, _("Learn"), (YELLOW, ORANGE))
        self._button(1, KEY_B, ICON_NO, skip, (CREAM, TAN))
        self.hint(a=_("Learn"), b=skip, tap=_("Tap a button"))
        if app.controls.steps:  # then the cursor visits the two buttons
            self.picker = Picker(scene)
            self.picker.offer(self.places)
            self.point_at_choice(0)
        app.feedback.play(MEOW)

    def _row(self, row: "Sequence[Picture]", top: int, height: int) -> None:
        """Pictures and numbers side by side. The pictures are doubled where there is room."""
        scene = self.scene
        title = scene.sheet("title")
        widths, doubled = [], []
        for picture in row:
            sheet = title if isinstance(picture, str) else scene.sheet(picture[0])
            width = sheet.width * (len(picture) if sheet is title else 1)
            small = sheet.height < scene.u(18)
            widths.append(width + 1)
            doubled.append(2 * width + 1 if small and sheet is not title else width + 1)
        chosen = doubled if sum(doubled) < scene.width else widths
        x, middle = (scene.width - sum(chosen)) // 2, top + height // 2
        for picture, width, plain in zip(row, chosen, widths):
            if isinstance(picture, str):
                scene.title(x + width // 2, middle - title.height * 3 // 8, picture, WHITE)
            else:
                with scene.inside(scene.add(Group(scale=2 if width > plain else 1, x=x, y=middle))):
                    scene.picture(picture[0], picture[1], 0, -(scene.sheet(picture[0]).height // 2))
            x += width

    def _button(self, at: int, key: int, icon: int, label: str, colours: tuple[int, int]) -> None:
        scene = self.scene
        x, y, width, height = self.places[at]
        scene.box(x, y, width, height, *colours)
        has_keys = self.app.controls.keys and not self.app.adapter
        pictures = [("keys", key), ("icons", icon)] if has_keys else [("icons", icon)]
        needed = len(label) * scene.font.width + sum(
            [scene.sheet(it[0]).width + 2 for it in pictures]
        )
        x += (width - needed) // 2
        for name, frame in pictures:
            sheet = scene.sheet(name)
            scene.picture(name, frame, x, y + (height - sheet.height) // 2)
            x += sheet.width + 2
        scene.text(x, y + (height - scene.font.height + 1) // 2, label, INK, FLUSH, colours[0])

    def point_at_choice(self, choice: int) -> None:
        self.picker.go(choice)
        self.hint(a=pgettext("lesson", "Skip") if choice else _("Learn"))

    def press(self, event: int) -> None:
        if event == A and not (self.picker and self.picker.index):
            self.app.feedback.play(CLICK)
            self.app.go(LEARN)
        elif event in (A, B):
            self.app.follow(self.onward)

    def touch(self, x: int, y: int) -> None:
        left, top = self.places[1][:2]
        self.press(B if x >= left and y >= top else A)
