"""Makes an emulator's script of the walk's steps, with hasty presses among them."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle

from catgames_desktop.lab.bench.walk import SKIP, TAP_MS, Step

#: Every third press comes this soon after the last pixel, while the device may still be at work.
HASTES_MS = (0, 20, 45, 75, 110, 160, 0)
#: A press comes this long into the computers' turns, where there are several.
_INTERRUPTIONS_MS = (10, 25, 45, 70)
_SEVERAL = 3
#: A key must be up for longer than its contacts could bounce.
_UP_MS = 30
#: Longer than any screen takes from its busy mark to its picture.
_PATIENCE_MS = 600


def _thoughts(step: Step) -> list[int]:
    """The places in its log where a computer begins to think."""
    return [at for at, line in enumerate(step.log) if line.startswith("thinking ")]


def hurried(steps: Sequence[Step]) -> list[Step]:
    """Make every third press a hasty one, or the next that follows a plain answer."""
    hastes = cycle(HASTES_MS)
    found = list(steps)
    waited = 0
    for at in range(1, len(found)):
        before = found[at - 1]
        plain = before.pictures and before.hold_ms == TAP_MS and not _thoughts(before)
        waited += 1
        if waited >= 3 and plain and before.haste_ms is None and found[at].haste_ms is None:
            found[at] = replace(found[at], haste_ms=next(hastes))
            waited = 0
    return found


def script(steps: Sequence[Step]) -> tuple[str, list[Step]]:
    """The script, and a step for each of its presses.

    It expects each line that the simulator logged, so it keeps step however slow the board is.
    """
    lines = [f"patience {_PATIENCE_MS}", "timeout 20000", "expect catgames: screen home", "settle"]
    pressed: list[Step] = []
    owed: list[str] = []  # log lines that have yet to be expected
    interruptions = cycle(_INTERRUPTIONS_MS)

    def expect(count: int) -> None:
        lines.extend(f"expect catgames: {re.escape(line)}" for line in owed[:count])
        del owed[:count]

    for step, after in zip(steps, [*steps[1:], None], strict=True):
        pressed.append(step)
        earlier = len(owed)
        owed += step.log
        if after and after.haste_ms is not None:
            lines += [f"press {step.key}", "drawn", f"release {step.key}"]
            lines += ["drawn"] * (step.pictures - 1)
            again = after.key == step.key and step.pictures == 1
            lines.append(f"wait {max(after.haste_ms, _UP_MS if again else 0)}")
            continue
        lines += [f"hold {step.hold_ms:g}", f"tap {step.key}"]
        thoughts = _thoughts(step)
        if len(thoughts) >= _SEVERAL and step.where.endswith(".view"):
            expect(earlier + thoughts[0] + 1)
            # B does nothing on the table that follows, should it come a moment too late.
            lines += [f"wait {next(interruptions)}", f"hold {TAP_MS}", "tap B"]
            pressed.append(Step("B", SKIP, step.where))
        expect(len(owed))
        lines.append("settle")
    return "\n".join(lines), pressed
