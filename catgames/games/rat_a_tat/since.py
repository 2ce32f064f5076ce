"""Hands the device to a player, and tells on one screen what happened since their turn."""

from catgames.core.match import NAMES
from catgames.games.rat_a_tat.words import recap
from catgames.hardware.events import SELECT, A, B
from catgames.ui.feedback import BAD
from catgames.ui.screen import Screen
from catgames.ui.theme import CENTRE, CREAM, FLUSH, INK, PURPLE, SEAT, SEAT_INK, WHITE, WINE, YELLOW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from catgames.ui.app import App
    from catgames.ui.menu import Target


class View(Screen):
    """All of it is public. A swap that touched the player's row is in yellow, under a warning."""

    more = "Scores"

    def __init__(self, app: "App", back: "Target", seat: int) -> None:
        super().__init__(app, WHITE)
        assert app.saver.match
        self.back, self.seat = back, seat
        game: Any = app.saver.match.game
        scene = self.scene
        line = scene.font.height
        top = line + scene.u(4)
        touched = game.touched(seat)
        title = NAMES[seat] + (", your turn" if game.turn() == seat else "'s news")
        if touched:
            title = NAMES[seat] + ": you were swapped!"
            app.feedback.beep(BAD)
        scene.rect(0, 0, scene.width, top, SEAT + seat)
        scene.sprite("marks", seat, 1, (top - scene.marks.height) // 2)
        scene.text(scene.marks.width + 1, scene.u(3), title, SEAT_INK[seat], FLUSH, SEAT + seat)
        turns = recap(game, seat)
        pitch = min(scene.u(30), (scene.height - top) // max(1, len(turns)))
        head = scene.sheet("heads").width
        left = head + scene.marks.width + scene.unit
        for at, (other, first, second) in enumerate(turns):
            middle = top + at * pitch + pitch // 2
            mine = "YOUR" in first + second
            paper = YELLOW if mine else CREAM if at % 2 else WHITE
            scene.rect(0, top + at * pitch, scene.width, pitch, paper)
            scene.rect(0, top + at * pitch, left, pitch, SEAT + other)
            scene.sprite("marks", other, 1, middle - scene.marks.height // 2)
            scene.picture("heads", other, left - head - 1, middle - head // 2)
            y = middle + 1 - (line if second else line // 2)
            for words in filter(None, (first, second)):
                scene.text(left + scene.unit, y, words, WINE if mine else INK)
                y += line
        top += len(turns) * pitch
        side = scene.sheet("portraits").height
        if scene.height - top >= side + 2 * line:
            y = (scene.height + top - side - 2 * line) // 2
            scene.picture("portraits", seat, scene.width // 2, y, CENTRE)
            scene.text(
                scene.width // 2, y + side + line // 2, "Round %d" % game.round(), PURPLE, CENTRE
            )
        app.feedback.turn(seat)
        self.hint("", "Play", "", "", seat)

    def shown(self) -> None:
        self.app.controls.clear()

    def press(self, event: int) -> None:
        if event in (A, B):
            self.app.go(*self.back)
        elif event == SELECT:
            self.app.go(".info", self.app.saver.match, self.back)
