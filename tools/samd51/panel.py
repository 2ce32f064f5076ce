"""A panel with the usual MIPI commands (ST7735, ILI9341, HX8357), in RGB565."""

import struct
from collections.abc import Callable

from PIL import Image

from samd51.boards import Screen

SET_COLUMNS, SET_ROWS, WRITE_PIXELS, SET_ORDER = 0x2A, 0x2B, 0x2C, 0x36
MIRROR_ROWS, MIRROR_COLUMNS, EXCHANGE = 0x80, 0x40, 0x20
SIDE = 512
STRIDE = 2 * SIDE


class Panel:
    def __init__(self, screen: Screen, on_pixels: Callable[[bytes], None]) -> None:
        self._screen = screen
        self._on_pixels = on_pixels
        self._memory = bytearray(STRIDE * SIDE)  # as addressed; `picture` applies the scan order
        self._command = self._order = self._written = 0
        self._arguments = b""
        self._window = {SET_COLUMNS: (0, 0), SET_ROWS: (0, 0)}

    def command(self, code: int) -> None:
        self._command, self._arguments, self._written = code, b"", 0

    def data(self, data: bytes) -> None:
        if self._command == WRITE_PIXELS:
            self._paint(data)
            return
        self._arguments += data
        if self._command == SET_ORDER:
            self._order = self._arguments[0]
        elif self._command in self._window and len(self._arguments) == 4:
            first, last = struct.unpack(">HH", self._arguments)
            self._window[self._command] = (first % SIDE, max(first % SIDE, last % SIDE))

    def picture(self) -> Image.Image:
        """What a player sees."""
        width, height = self._screen.width, self._screen.height
        colours = b"".join(self._colour(x, y) for y in range(height) for x in range(width))
        return Image.frombytes("RGB", (width, height), colours)

    def _paint(self, data: bytes) -> None:
        (left, right), (top, bottom) = self._window[SET_COLUMNS], self._window[SET_ROWS]
        line = 2 * (right - left + 1)
        self._on_pixels(data)
        while data:
            row, at = divmod(self._written, line)
            part, data = data[: line - at], data[line - at :]
            start = (top + row % (bottom - top + 1)) * STRIDE + 2 * left + at
            self._memory[start : start + len(part)] = part
            self._written += len(part)

    def _colour(self, x: int, y: int) -> bytes:
        turned = self._order ^ self._screen.upright
        column = self._screen.height - 1 - y if turned & MIRROR_COLUMNS else y
        row = self._screen.width - 1 - x if turned & MIRROR_ROWS else x
        if self._order & EXCHANGE:
            column, row = row, column
        (value,) = struct.unpack_from(">H", self._memory, row * STRIDE + 2 * column)
        levels = (value >> 11) / 31, (value >> 5 & 63) / 63, (value & 31) / 31
        return bytes(round(255 * level) for level in levels)
