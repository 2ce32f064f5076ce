"""Lights and sound. Both run in the background, and nothing is told here alone."""

from catgames.core.numbers import has_bit
from catgames.hardware.events import elapsed
from catgames.ui.sounds import CLICK, CLICK_HERTZ, CLICK_MS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.hardware.buzzer import Buzzer
    from catgames.hardware.handheld import Lights
    from catgames.hardware.sound import Speaker

    Frame = tuple[int, int, int]  # a pattern, its colour, and for how many beats it stays

_BEAT_MS = 170  # at least between two changes, which makes under three flashes a second

# A pattern has a 1 for each of the five pixels that is lit, with the first on the right.
_NONE = 0b00000
_FIRST = 0b00001
_ALL = 0b11111
_COUNTS = (_NONE, _FIRST, 0b00011, 0b00111, 0b01111, _ALL)
_TUMBLE = (0b10001, 0b01010, 0b00100, 0b10101)
_CHASE = (0b10001, 0b00011, 0b00110, 0b01100, 0b11000)
_CHASE_LAPS = 4

_SIX = 0x00FF00
_PLAIN = 0xFFFFFF
# The seats' colours as a pixel should make them: on a lamp the screen's look washed out.
_SEATS = (0xFF0000, 0x0030FF, 0xFFB000, 0x00FFB0, 0xFF2070, 0x7000FF)

TICK = 1568  # tones, in hertz
GOOD = 1047
BAD = 196


class Feedback:
    """The lights and the speaker, as a screen uses them."""

    def __init__(self, lights: "Lights") -> None:
        self.lights = lights
        self.speaker: Speaker | Buzzer | None = None
        self.volume = 1  # 0 is off, 1 the usual, 2 less and 3 the least
        self.waiting = CLICK  # the sound to start next. A click never waits, so it stands for none
        self.glow = 0  # the lights' strength, out of 256
        self.frames: list[Frame] = []  # those still to come
        self.shown: tuple[int, int] | None = None  # the pattern and colour, if they are known
        self.since = 0
        self.stay = 0

    def beep(self, hertz: int) -> None:
        """A short tone."""
        if self.speaker and self.volume:
            self.speaker.tone(hertz, 60, self.volume)

    def play(self, sound: int) -> None:
        """Play one of `catgames.ui.sounds`, in place of any other.

        It waits for the picture that goes with it, because painting can make a sound stutter.
        """
        self.waiting = sound
        if sound == CLICK and self.speaker and self.volume:  # a tone cannot
            self.speaker.tone(CLICK_HERTZ, CLICK_MS, self.volume)

    def again(self) -> None:
        """Something else has had the pixels: put them out."""
        self.shown = None
        self.put_out()

    def put_out(self) -> None:
        """No light."""
        self._begin([(_NONE, 0, 1)])

    def show_seat(self, seat: int) -> None:
        """Every pixel in the seat's colour."""
        self._begin([(_ALL, _SEATS[seat], 1)])

    def tumble(self) -> None:
        """A die in the air."""
        self._begin([(pattern, _PLAIN, 1) for pattern in _TUMBLE])

    def count(self, numbers: "list[int]", seat: int = -1) -> None:
        """Light so many pixels, one number after another. A lone pixel blinks them."""
        frames = []
        for number in numbers:
            colour = _SEATS[seat] if seat >= 0 else _PLAIN
            if number > 5:
                colour = _SIX
            if self.lights.count == 1:
                frames += [(_NONE, 0, 1), (_FIRST, colour, 1)] * number + [(_NONE, 0, 4)]
                continue
            if frames:
                frames.append((_NONE, 0, 1))
            frames.append((_COUNTS[min(number, 5)], colour, 4))
        self._begin(frames)

    def chase(self, seats: "list[int]") -> None:
        """A win: a light runs along in each winner's colour."""
        frames = []
        for lap in range(_CHASE_LAPS):
            for pattern in _CHASE:
                frames.append((pattern, _SEATS[seats[lap % len(seats)]], 1))
        self._begin(frames + [(_ALL, _SEATS[seats[0]], 1)])

    def _begin(self, frames: "list[Frame]") -> None:
        self.frames = frames
        self.stay = _BEAT_MS

    def _dim(self, colour: int) -> int:
        """A colour with its red, green and blue each turned down to the glow."""
        parts = [part * self.glow // 256 for part in colour.to_bytes(3, "big")]
        return int.from_bytes(bytes(parts), "big")

    def update(self, now: int) -> None:
        """Start the sound that is waiting, and show the lights' next frame when it is due."""
        if self.speaker:
            if self.waiting != CLICK and self.volume:
                self.speaker.play(self.waiting, self.volume)
            self.speaker.update(now)
        self.waiting = CLICK
        if not self.frames or elapsed(self.since, now) < self.stay:
            return
        pattern, colour, beats = self.frames.pop(0)
        colour = self._dim(colour)
        self.stay = beats * _BEAT_MS
        shown = (pattern, colour) if pattern and colour else (_NONE, 0)
        if shown != self.shown and self.lights.count:
            self.shown = shown
            self.since = now
            pixels = range(self.lights.count)
            self.lights.show([colour if has_bit(pattern, at) else 0 for at in pixels])
        elif self.frames:
            self.since = now


if not TYPE_CHECKING:
    from catgames.released import add_older_names

    add_older_names(__name__)
