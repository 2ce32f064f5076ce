"""A board that has a pad and A, but lacks B, START or SELECT. A held arrow does that job."""

from catgames.core.words import _
from catgames.hardware.events import DOWN, LEFT, NOTHING, SELECT, START, UP, B, elapsed
from catgames.ui.access.adapter import Adapter
from catgames.ui.theme import (
    DOWN_ARROW,
    HOURGLASS,
    LEFT_ARROW,
    MARK_A,
    MARK_B,
    MARK_PAD,
    MARK_SELECT,
    MARK_START,
    UP_ARROW,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.ui.access.adapter import Legend
    from catgames.ui.app import App

HOLD_MS = 500
# A button and its mark, and the arrow that stands in for it with its letter.
_STAND_INS = (
    (B, MARK_B, LEFT, LEFT_ARROW),
    (START, MARK_START, UP, UP_ARROW),
    (SELECT, MARK_SELECT, DOWN, DOWN_ARROW),
)


class HeldArrows(Adapter):
    """An arrow that has a second job moves the cursor as it comes up, and does not repeat."""

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        lacking = [row for row in _STAND_INS if row[0] not in list(app.device.few_buttons)]
        self.jobs = {arrow: button for button, _mark, arrow, _letter in lacking}
        self.letters = {mark: letter for _button, mark, _arrow, letter in lacking}
        self.waiting = NOTHING  # the arrow that is down, and may yet become a hold
        self.since = 0
        self.later = NOTHING  # a press that came before that arrow was up

    def poll(self, now: int) -> int:
        event, self.later = self.later or self.real.poll(now), NOTHING
        self.repeated = self.real.repeated
        if event in self.jobs and self.repeated:
            event = NOTHING
        arrow = self.waiting
        if arrow and (event or not self.real.held(arrow)):
            self.waiting, self.later, self.repeated = NOTHING, event, False
            return arrow
        if arrow and elapsed(self.since, now) >= HOLD_MS:
            self.waiting, self.repeated = NOTHING, False
            return self.jobs[arrow]
        if event in self.jobs:
            self.waiting, self.since = event, now
            return NOTHING
        return event

    def held(self, event: int) -> bool:
        for arrow, button in self.jobs.items():
            if button == event:
                return self.real.held(arrow)
        return self.real.held(event)

    def clear(self) -> None:
        self.waiting = self.later = NOTHING
        self.real.clear()

    def legend(self, parts: "Legend", room: int) -> "tuple[Legend, int]":
        """Beside A's hint the pad's own comes last, since nobody could guess the holds."""
        told = [
            (MARK_PAD, HOURGLASS + self.letters[mark] + words)
            if mark in self.letters
            else (mark, words)
            for mark, words in parts
            if words and mark != MARK_PAD
        ]
        pad = [part for part in parts if part[0] == MARK_PAD]
        return told + pad if told and told[0][0] == MARK_A else pad + told, room

    def page(self) -> str:
        return "%s | keys 4 2 3\n%s" % (
            _("Buttons"),
            _(
                "The pad moves, and A says yes. For a button that is not there, hold the pad: "
                "left to go back, up to pause, down to learn more."
            ),
        )
