"""At the end of the strip, a picture for each job that the cursor will visit, and its frame."""

from displayio import Group

from catgames.hardware.events import A, B
from catgames.ui.picker import Picker
from catgames.ui.theme import AWAY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from catgames.ui.scene import Place
    from catgames.ui.strip import Strip

_MOST = 8  # one for each button, which are the first frames of "jobs"
_HINT = 8  # the frame for B when it gives a hint


class JobBar:
    """It is drawn in the strip's group, and so outlives the screens."""

    def __init__(self, strip: "Strip") -> None:
        self.strip = strip
        scene = strip.scene
        self.side = scene.marks.width
        self.pitch = self.side + scene.unit + 1
        self.jobs: Sequence[int] = ()
        self.group = Group()
        strip.group.append(self.group)
        with scene.inside(self.group):
            self.pictures = [scene.sprite("jobs", 0, AWAY, strip.top) for _ in range(_MOST)]
            self.picker = Picker(scene, scene.unit - 1)

    def width(self) -> int:
        """How much of the strip it takes."""
        return len(self.jobs) * self.pitch

    def show(self, jobs: "Sequence[int]", gives_a_hint: bool) -> None:
        """Show these events."""
        self.jobs = jobs
        self.hide(False)
        for at, picture in enumerate(self.pictures):
            picture.x = self._place(at)[0] if at < len(jobs) else AWAY
            if at < len(jobs):
                frame = _HINT if jobs[at] == B and gives_a_hint else jobs[at] - A
                if picture[0] != frame:
                    picture[0] = frame

    def hide(self, hidden: bool) -> None:
        """Hide it, or bring it back."""
        if self.group.hidden != hidden:
            self.group.hidden = hidden

    def _place(self, at: int) -> "Place":
        x = self.strip.scene.width - self.width() + at * self.pitch + 1
        return x, self.strip.top, self.side, self.side

    def frame_job(self, job: int) -> None:
        """Put the frame round a job's picture. For any other event, the frame goes away."""
        self.picker.offer([self._place(self.jobs.index(job))] if job in self.jobs else ())

    def frame_row(self, first: "Place", last: "Place") -> None:
        """Put the frame round a row of the screen's places."""
        left = min(first[0], last[0])
        right = max(first[0] + first[2], last[0] + last[2])
        self.picker.offer([(left, first[1] - self.strip.group.y, right - left, first[3])])
