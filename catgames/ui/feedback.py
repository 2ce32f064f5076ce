"""Lights and sound. Both run in the background, and nothing is told here alone."""

from catgames.hardware.events import TICKS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.hardware.buzzer import Buzzer
    from catgames.hardware.handheld import Lights
    from catgames.hardware.sound import Speaker

_FRAME = 170  # ms at least between two changes, which makes under three flashes a second
_ALL = 31
_SIX = 0x00FF00
_PLAIN = 0xFFFFFF
# The seats' colours as a pixel should make them: on a lamp the screen's look washed out.
_SEATS = (0xFF0000, 0x0030FF, 0xFFB000, 0x00FFB0, 0xFF2070, 0x7000FF)

TICK = 1568  # tones, in hertz
GOOD = 1047
BAD = 196


class Feedback:
    """`glow` is the lights' strength out of 256, and 0 for none."""

    def __init__(self, lights: "Lights") -> None:
        self.lights = lights
        self.speaker: Speaker | Buzzer | None = None
        self.glow = 0
        self.frames: list[tuple[int, int, int]] = []  # pixels as bits, colour, frames to stay
        self.shown = -1
        self.since = 0
        self.stay = 0

    def beep(self, hertz: int) -> None:
        """A short tone."""
        if self.speaker:
            self.speaker.tone(hertz, 60)

    def again(self) -> None:
        """Something else has had the pixels: put them out."""
        self.shown = -1
        self.turn(-1)

    def turn(self, seat: int) -> None:
        """Every pixel in the seat's colour; dark for -1."""
        self._begin([(_ALL if seat >= 0 else 0, _SEATS[seat], 1)])

    def tumble(self) -> None:
        """A die in the air."""
        self._begin([(bits, _PLAIN, 1) for bits in (17, 10, 4, 21)])

    def count(self, numbers: "list[int]", seat: int = -1) -> None:
        """Light so many pixels, one number after another. A lone pixel blinks them."""
        frames = []
        for number in numbers:
            colour = _SIX if number > 5 else _SEATS[seat] if seat >= 0 else _PLAIN
            if self.lights.count == 1:
                frames += [(0, 0, 1), (1, colour, 1)] * number + [(0, 0, 4)]
            else:
                frames += [(0, 0, 1)] * bool(frames) + [((1 << number) - 1 & _ALL, colour, 4)]
        self._begin(frames)

    def chase(self, seats: "list[int]") -> None:
        """A win: a light runs along in each winner's colour."""
        frames = [
            (0x63 << at % 5 >> 1 & _ALL, _SEATS[seats[at // 5 % len(seats)]], 1) for at in range(20)
        ]
        self._begin(frames + [(_ALL, _SEATS[seats[0]], 1)])

    def _begin(self, frames: list[tuple[int, int, int]]) -> None:
        self.frames = frames
        self.stay = _FRAME

    def update(self, now: int) -> None:
        """Show the next frame when its time has come."""
        if self.speaker:
            self.speaker.update(now)
        if self.frames and (now - self.since) & TICKS >= self.stay:
            bits, colour, stay = self.frames.pop(0)
            colour = sum([(colour >> at & 255) * self.glow >> 8 << at for at in (0, 8, 16)])
            self.stay = stay * _FRAME
            shown = colour * 32 + bits if bits and colour else 0
            if shown != self.shown and self.lights.count:
                self.shown = shown
                self.since = now
                self.lights.show([colour * (bits >> at & 1) for at in range(self.lights.count)])
            elif self.frames:
                self.since = now
