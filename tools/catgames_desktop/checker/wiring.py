"""Finds what a board would say of a settings file, by opening a simulated one's screen."""

import contextlib
import dataclasses
import sys

from catgames.config.settings import Settings
from catgames_desktop.bundler import contents, needs
from catgames_desktop.bundler.descriptions import PICO
from catgames_desktop.simulator.boards import BOARDS, Board
from catgames_desktop.simulator.machine import Machine


def _board(settings: Settings, board_id: str | None) -> Board:
    """That board, or else a Pico, unless the pins are another's.

    Only a Pico's pins are all known here. Any other board is taken to have those that are named.
    """
    pins = {name for key, name in settings.wiring.items() if key.startswith("pin_")} - {"NONE"}
    others = {name for name in pins if not name.startswith("GP")}
    if board_id or not others or others != pins or "kit" in settings.wiring:
        board = BOARDS[board_id or PICO]
    else:
        size = None if needs.wires_a_screen(settings) else BOARDS["pybadge"].size
        board = Board("other", "board", size, pixels=0, pins="")
    if board.size or not board.pins:
        return dataclasses.replace(board, pins=" ".join([board.pins, *others]))
    return board


def problems(data: bytes, board_id: str | None = None) -> list[str]:
    """The problems that show only when the wiring is held against a board."""
    parsed = contents.parse_settings(data)
    if not parsed.wiring:
        return []
    drive = contents.firmware() | {"settings.toml": data}
    machine = Machine(_board(parsed, board_id), drive, b"", seed=0)
    settings = machine.interpreter.load("catgames.config.settings").read(most=sys.maxsize)
    settings.problems.clear()
    opening = machine.interpreter.load("catgames.hardware.opening")
    with contextlib.suppress(opening.Unwired):  # the rest may be on the board's drive already
        opening.open_screen(settings)
    return list(settings.problems)
