"""Turns the times of resets, presses and pixels into the report's figures, in emulated ms.

The RP2040's meter.mjs does the same, and a test holds the two to equal answers.
"""

import math
from dataclasses import dataclass
from typing import Any

from catgames_desktop.simulator.player import PAINT_GAP_MS

STILL_DRAWING_MS = 20


@dataclass
class Response:
    """The pixels that follow a reset or a press, up to the first quiet gap."""

    at_ms: float
    key: str = ""
    overlapped: bool = False
    first_ms: float | None = None  # counted from at_ms
    last_ms: float | None = None
    pixels: int = 0
    settled: bool = False

    def count(self, pixels: int, now: float) -> None:
        self.last_ms = now - self.at_ms
        if self.first_ms is None:
            self.first_ms = self.last_ms
        self.pixels += pixels

    def as_boot(self) -> dict[str, Any]:
        settled_ms = self.last_ms if self.settled else None
        return {"atMs": self.at_ms, "firstPixelMs": self.first_ms, "firstSettledMs": settled_ms}

    def as_tap(self) -> dict[str, Any]:
        return {
            "key": self.key,
            "atMs": self.at_ms,
            "firstPixelMs": self.first_ms,
            "lastPixelMs": self.last_ms,
            "pixels": self.pixels,
            "settled": self.settled,
            "overlapped": self.overlapped,
        }


def _spread(values: list[float]) -> dict[str, float | None]:
    """Nearest-rank percentiles."""
    ranked = sorted(values)
    return {
        name: ranked[math.ceil(share * len(ranked)) - 1] if ranked else None
        for name, share in (("p50", 0.5), ("p95", 0.95), ("max", 1))
    }


class Meter:
    def __init__(self) -> None:
        self.quiet_ms = 250.0
        self.pixels = 0
        self.last_pixel_at = -math.inf
        self.boots: list[Response] = []
        self.taps: list[Response] = []
        #: The boot and the press that are still collecting pixels.
        self.boot: Response | None = None
        self.tap: Response | None = None
        self.resets: list[dict[str, Any]] = []
        self.presses: list[dict[str, Any]] = []
        #: The start, end and pixel count of each burst of pixels.
        self.paints: list[list[float]] = []

    @property
    def awaits_picture(self) -> bool:
        """Whether the program has drawn nothing since the last reset."""
        return bool(self.boot and not self.boot.pixels)

    def reset(self, now: float, cause: str) -> None:
        self._close_quiet_responses(now)
        self.resets.append({"atMs": now, "cause": cause})
        self.boot, self.tap = Response(now), None
        self.boots.append(self.boot)

    def press(self, key: str, now: float) -> None:
        """A press before anything is drawn is a boot key, so it is not timed."""
        self._close_quiet_responses(now)
        self.presses.append({"key": key, "atMs": now, "releasedMs": None})
        if not self.awaits_picture:
            self.tap = Response(now, key, now - self.last_pixel_at < STILL_DRAWING_MS)
            self.taps.append(self.tap)

    def release(self, key: str, now: float) -> None:
        next(press for press in reversed(self.presses) if press["key"] == key)["releasedMs"] = now

    def paint(self, count: int, now: float) -> None:
        self._close_quiet_responses(now)
        if now - self.last_pixel_at >= PAINT_GAP_MS:
            self.paints.append([now, now, 0])
        self.paints[-1][1] = self.last_pixel_at = now
        self.paints[-1][2] += count
        self.pixels += count
        for response in (self.boot, self.tap):
            if response:
                response.count(count, now)

    def summary(self, now: float) -> dict[str, Any]:
        self._close_quiet_responses(now)
        answered = [tap.as_tap() for tap in self.taps if tap.pixels]
        spreads = {
            name: _spread([tap[name] for tap in answered])
            for name in ("firstPixelMs", "lastPixelMs", "pixels")
        }
        counts = {"taps": len(self.taps), "unanswered": len(self.taps) - len(answered)}
        boots = [boot.as_boot() for boot in self.boots]
        return {"boots": boots, "latency": counts | spreads, "pixels": self.pixels}

    def _close_quiet_responses(self, now: float) -> None:
        if now - self.last_pixel_at < self.quiet_ms:
            return
        if self.boot and self.boot.pixels:
            self.boot.settled, self.boot = True, None
        if self.tap and self.tap.pixels:
            self.tap.settled, self.tap = True, None
