"""A round is all that can be chosen on a screen, one stop after another.

First come the screen's own choices, and then the jobs of the buttons that the strip names. Many
choices are offered a row at a time. No screen has to know any of this.
"""

from catgames.core.words import _
from catgames.hardware.events import DOWN, LEFT, NOTHING, RIGHT, SELECT, START, UP, A, B
from catgames.ui.access.adapter import Adapter
from catgames.ui.access.job_bar import JobBar
from catgames.ui.theme import BULB, MARK_A, MARK_TAP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.ui.access.adapter import Legend
    from catgames.ui.app import App

    Stop = tuple[int, int, int]  # an event or _ROW, and its first and last choice, or _NO_CHOICE

_ROW = NOTHING
_NO_CHOICE = -1
_MANY = 12  # more choices than this are offered by rows
_ARROWS = (UP, DOWN, LEFT, RIGHT)
_LONGEST_WORD = 10  # letters, for the job that the frame is on
# The places of words among the strip's hints.
_WORDS = {A: 1, B: 2, SELECT: 4, START: 5}
_PAD = 0


class Round(Adapter):
    """A subclass says when to `step` and when to `choose`."""

    steps = True

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.bar = JobBar(app.strip)
        self.stops: list[Stop] = []  # none while a task runs, and until the round has begun
        self.at = 0
        self.start = 0  # the choice that the cursor was on as the round began
        self.in_a_row = False
        self.sent = NOTHING  # the event of the last stop that was chosen

    def attend(self, screen: object) -> None:
        self.stops, self.sent = [], NOTHING
        self.bar.hide(True)
        super().attend(screen)

    def retire(self) -> None:
        self.app.strip.group.remove(self.bar.group)
        super().retire()

    def wanted(self) -> int:
        """The one press that a lesson is waiting for, or NOTHING."""
        coach = self.app.screen.coach
        return coach.wanted if coach else NOTHING

    def _choice_stops(self) -> "list[Stop]":
        """Each choice from the cursor's on. With many, the cursor's and then each row."""
        screen = self.app.screen
        self.start, count = screen.cursor_choices()
        stops = [(A, at % count, at % count) for at in range(self.start, self.start + count)]
        places = screen.picker.places if screen.picker else ()
        if count <= _MANY or count != len(places):
            return stops
        firsts = [at for at in range(count) if at == 0 or places[at][1] != places[at - 1][1]]
        rows = [(_ROW, first, end - 1) for first, end in zip(firsts, firsts[1:] + [count])]
        return stops[:1] + rows if 1 < len(rows) < count else stops

    def _job_stops(self, has_choices: bool) -> "list[Stop]":
        hints, arrows = self.app.strip.hints, self.app.screen.extra_arrows
        if arrows is None:
            arrows = _ARROWS if hints[_PAD] and not has_choices else ()
        jobs = [A] if hints[_WORDS[A]] and not has_choices else []
        jobs += list(arrows) + [job for job in (B, SELECT, START) if hints[_WORDS[job]]]
        return [(job, _NO_CHOICE, _NO_CHOICE) for job in jobs]

    def begin(self) -> None:
        """Begin a round. After an arrow it begins there, since one is often wanted again."""
        if self.wanted():
            stops = [(self.wanted(), _NO_CHOICE, _NO_CHOICE), (START, _NO_CHOICE, _NO_CHOICE)]
        else:
            stops = self._choice_stops()
            stops += self._job_stops(bool(stops))
        self.stops = stops or [(A, _NO_CHOICE, _NO_CHOICE)]
        again = (self.sent, _NO_CHOICE, _NO_CHOICE)
        self.at = stops.index(again) if self.sent in _ARROWS and again in stops else 0
        self.in_a_row = False
        screen = self.app.screen
        to_read = self.app.strip.saying or screen.paw_or_bubble
        choices = len([stop for stop in stops if stop[1] != _NO_CHOICE])
        if choices > 1 and self.start == screen.last_choice and not to_read:
            stops.insert(choices - 1, stops.pop(0))
            self.step(0)
        else:
            self.show(keep_message=True)

    def step(self, way: int = 1) -> None:
        """Go to the next stop, or with -1 to the one before. Past a row's end, it begins anew."""
        screen = self.app.screen
        self.at += way
        if self.in_a_row and not 0 <= self.at < len(self.stops):
            self.begin()
            return
        self.at %= len(self.stops)
        event, choice, _last = self.stops[self.at]
        if event != A or choice == _NO_CHOICE:
            choice = self.start  # so that the other buttons do what they did there
        index, count = screen.cursor_choices()
        if index != choice and choice < count and not self.wanted():
            screen.point_at_choice(choice)
        self.show()

    def choose(self) -> int:
        """The event for the stop that the round is on. A row has none, and is stepped into."""
        app = self.app
        if not self.stops:  # a press skips a task, but computers alone would never stop for it
            match = app.screen.match
            self.sent = START if match and not match.people and app.screen.pause else A
            return self.sent
        event, first, last = self.stops[self.at]
        if event == _ROW:
            self.stops = [(A, at, at) for at in range(first, last + 1)]
            self.in_a_row, self.at = True, -1
            self.step()
        else:
            self.stops, self.sent = [], event
        return event

    def keep_up(self) -> bool:
        """Begin a round when one is due. Returns whether it has just begun."""
        if self.app.screen.task or self.app.screen.holding:  # either can change the choices
            self.stops = []
        elif not self.stops:
            self.begin()
            return True
        return False

    def show(self, keep_message: bool = False) -> None:
        """Bring the frames and the strip up to date."""
        app, strip, picker = self.app, self.app.strip, self.app.screen.picker
        event, first, _last = self.stops[self.at]
        elsewhere = first == _NO_CHOICE or event == _ROW
        if picker and picker.places and app.screen.cursor_choices()[1] and not self.wanted():
            picker.group.hidden = elsewhere
        if not (keep_message and strip.saying):
            strip.saying = True  # or it would take its hints for unchanged
            strip.show(strip.seat, strip.hints)
        app.marked = True

    def hush(self) -> None:
        self.bar.hide(True)

    def word(self, event: int) -> str:
        """What a press would do on a stop."""
        hints = self.app.strip.hints
        if event == _ROW:
            return _("This row")
        word = hints[_WORDS.get(event, _PAD)] or hints[_PAD]
        if event in _ARROWS and not self.wanted():
            word = (_("Up"), _("Down"), _("Left"), _("Right"))[event - UP]
        return _("Hint") if word == BULB else word

    def first_hints(self) -> "Legend":
        """What stands in the strip before the word for A."""
        return []

    def legend(self, parts: "Legend", room: int) -> "tuple[Legend, int]":
        """The word for what a press would do now, and room for the bar of jobs after it."""
        strip, scene, bar = self.app.strip, self.app.scene, self.bar
        event, first, last = self.stops[self.at] if self.stops else (A, 0, 0)
        jobs = [stop[0] for stop in self.stops if stop[1] == _NO_CHOICE]
        bar.show(jobs, strip.hints[_WORDS[B]] == BULB)
        if event == _ROW and self.app.screen.picker:
            places = self.app.screen.picker.places
            bar.frame_row(places[first], places[last])
        else:
            bar.frame_job(event if first == _NO_CHOICE else NOTHING)
        before, word, letter = self.first_hints(), self.word(event), scene.font.width
        if strip.toolbar and strip.toolbar.label.words:
            strip.toolbar.label.set(word)
        taken = (len(before) + 1) * (bar.pitch + scene.unit) + bar.width()
        taken += sum([len(words) * letter for _mark, words in before])
        if taken + max(len(word), _LONGEST_WORD - 4) * letter > room:
            room = strip.shorten_tag()
        if taken + len(word) * letter > room and before:
            before, taken = [], bar.pitch + scene.unit + bar.width()
        spaces = " " * ((room - taken + bar.width()) // letter - len(word))
        press = MARK_TAP if self.real.touch else MARK_A
        return before + [(press, word + spaces)] if word else [], room
