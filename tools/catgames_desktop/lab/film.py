"""The README's animated picture: a little of each game, played on a simulated PyBadge."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from catgames.games import CATALOGUE, ID, TITLE
from catgames_desktop import games
from catgames_desktop.lab.child import Child
from catgames_desktop.simulator import Simulator

_STEP_MS = 50
_LOOK_MS = 700


class Clip(NamedTuple):
    """A game's share of the film: so many moves off camera, and then so many that are filmed."""

    unseen: int
    seen: int


class _Camera(Simulator):
    """A simulator that keeps each new picture, and how long it stayed."""

    def __init__(self) -> None:
        super().__init__("pybadge", 'CATGAMES_DEAL = 7\nCATGAMES_PACE = "normal"\n')
        self.pictures: list[Image.Image] = []
        self.lengths: list[float] = []
        self.rolling = False

    def _run(self, ms: float, done: Callable[[], object] = bool) -> bool:
        if not self.rolling:
            return super()._run(ms, done)
        end = self.machine.now + ms
        while (start := self.machine.now) < end - 1e-6:
            picture = self.screenshot()
            if picture not in self.pictures[-1:]:
                self.pictures.append(picture)
                self.lengths.append(0)
            finished = super()._run(min(_STEP_MS, end - start), done)
            self.lengths[-1] += self.machine.now - start
            if finished:
                return True
        return False

    @contextmanager
    def shot(self) -> Iterator[None]:
        self.rolling = True
        self.wait(_LOOK_MS)
        yield
        self.wait(_LOOK_MS)
        self.rolling = False


def make(path: Path) -> None:
    """Play, and write the GIF at twice the screen's size."""
    with _Camera() as camera:
        child = Child(camera)
        for entry in CATALOGUE:
            clip = games.given(entry[ID], "pictures", "FILM")
            if not clip:
                continue
            child.home()
            with camera.shot():
                child.steer(child.find(entry[TITLE]))
            child.set_up(entry[TITLE])
            child.start()
            child.play(clip.unseen)
            with camera.shot():
                child.play(clip.seen)
        child.play()
        with camera.shot():
            camera.wait(_LOOK_MS)
    width, height = camera.pictures[0].size
    first, *rest = [
        picture.resize((2 * width, 2 * height), Image.Resampling.NEAREST)
        for picture in camera.pictures
    ]
    lengths = [max(20, round(ms, -1)) for ms in camera.lengths]  # browsers slow shorter ones down
    first.save(path, save_all=True, append_images=rest, duration=lengths, loop=0, optimize=True)
