"""Finds each press's own answer among the pixels of an emulator's report."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from catgames_desktop.errors import UserError
from catgames_desktop.lab.bench.walk import SAVE_FIRST, SKIP, Step

#: A write begins this long after its mark at the most, and lasts this long at the most.
_MARK_MS, _WRITE_MS = 15, 60
_MARK_PIXELS = 32 * 32
_JOINED_MS = 50


class Press(NamedTuple):
    """A press and its answer. Times are in ms from the press."""

    kind: str
    where: str
    key: str
    first: float
    last: float
    #: The time from the last pixel before it.
    quiet: float
    during_save: bool

    def __str__(self) -> str:
        times = f"{self.first:6.1f} {self.last:7.1f} {self.quiet:6.0f}"
        line = f"{times}  {self.kind:10} {self.key:6} {self.where}"
        return f"{line} (save)" if self.during_save else line


HEADING = " first    last  quiet  kind       key    screens"


def answers(steps: Sequence[Step], report: Mapping[str, Any]) -> list[Press]:
    """The presses that drew something. All that is drawn until the next press is the answer.

    So a busy mark is only its beginning. Left out of it are what follows a computer's first
    thought, and the mark of a write that the press did not wait for.
    """
    times = [press["atMs"] for press in report["presses"]]
    found = []
    for step, at, until in zip(steps, times, [*times[1:], report["emulatedMs"]], strict=True):
        quiet = at - max(end for start, end, _ in report["paints"] if start < at)
        if step.kind != SKIP:
            until = _own_end(step, at, until, report)
        paints = [paint for paint in report["paints"] if at <= paint[0] < until]
        if quiet < 0 and (step.kind == SKIP or not paints):
            paints = _after_a_paint(at - quiet, paints)
        during_save = False
        for erase in report["nvmErasesAtMs"]:
            if at - _WRITE_MS < erase < at + _MARK_MS and (step.kind != SAVE_FIRST or erase < at):
                during_save = True
                paints = [paint for paint in paints if paint[0] > erase]
            elif at < erase < until and step.kind != SAVE_FIRST:
                paints = _before_write(paints, erase, _whole(step, report))
        if step.pictures and not paints:
            raise UserError(f"{step.key} ({step.where}) at {at:.0f} ms drew nothing")
        if paints and (step.pictures or step.kind == SKIP):
            if max(pixels for _, _, pixels in paints) < _whole(step, report):
                raise UserError(f"the screen for {step.key} at {at:.0f} ms came out of step")
            last = paints[0 if step.kind == SKIP else -1][1] - at - step.wanted_ms
            first = paints[0][0] - at
            found.append(Press(step.kind, step.where, step.key, first, last, quiet, during_save))
    return found


def _own_end(step: Step, at: float, until: float, report: Mapping[str, Any]) -> float:
    """When a press's own answer is over, should computers then begin to think."""
    opened = None
    for time, line in report["console"]:
        if at < time < until:
            if line.startswith("catgames: thinking"):
                return float(opened or time)
            # After a hasty press, such a line can still be that of the press before.
            if line.startswith("catgames: screen") and _whole(step, report):
                opened = time
    return until


def _after_a_paint(end: float, paints: list[list[float]]) -> list[list[float]]:
    """The answer to a press that came during a paint: just after it, or joined to its end."""
    return paints if paints and paints[0][0] < end + _JOINED_MS else [[end, end, 0]]


def _whole(step: Step, report: Mapping[str, Any]) -> int:
    """The pixels of a whole screen if the step's own answer is one, or else 0."""
    for line in step.log:
        if line.startswith("thinking "):
            break
        if line.startswith("screen "):
            width, height = map(int, report["size"].split("x"))
            return width * height
    return 0


def _before_write(paints: list[list[float]], erase: float, whole: int) -> list[list[float]]:
    """The paints without those of a write, if the answer was complete before it."""
    before = [paint for paint in paints if paint[0] < erase]
    if not before or max(pixels for _, _, pixels in before) < whole:
        return paints
    return before[:-1] if len(before) > 1 and before[-1][2] <= _MARK_PIXELS else before
