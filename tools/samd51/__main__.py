"""The command line: builds a machine, plays the script and writes the results."""

import argparse
import sys
from pathlib import Path
from typing import Any

from catgames_desktop import inputs
from catgames_desktop.errors import UserError
from catgames_desktop.lab import images
from catgames_desktop.simulator import Failure, boards, script
from catgames_desktop.simulator.player import load_nvm
from samd51.boards import BOARDS
from samd51.drive import make_drive
from samd51.firmware import Firmware
from samd51.machine import Machine
from samd51.peripherals.storage import Storage
from samd51.player import Player, to_json

LACKS = {"send": "the SAMD51 emulator has no USB, so nothing can be typed"}


def _arguments(words: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser("samd51", description="CircuitPython on an emulated SAMD51.")
    add = parser.add_argument
    add("folder", type=Path, help="becomes CIRCUITPY")
    add("script", help="a file of commands, or - for standard input")
    add("--board", choices=BOARDS, default="pybadge")
    add("--firmware", type=Path, metavar="UF2", help="default: $CIRCUITPYTHON_PYBADGE_UF2")
    add("--out", type=Path, default="emulator-out", metavar="DIR")
    add("--scale", type=int, choices=range(1, 9), default=1, metavar="N", help="of screenshots")
    add("--nvm", type=Path, metavar="FILE", help="loaded if it exists, and saved at the end")
    return parser.parse_args(words)


def build(board_id: str, image: Path | None, folder: Path, nvm: Path | None = None) -> Machine:
    """A board with the folder on its drive, just switched on."""
    board = BOARDS[board_id]
    saved = bytearray(load_nvm(nvm, boards.BOARDS[board_id]))
    firmware = Firmware(images.find(board_id, image).read_bytes())
    drive = make_drive(folder, board, firmware.banner)
    return Machine(board, firmware, Storage(drive, board.jedec_id, saved))


def report(player: Player, failure: str | None) -> dict[str, Any]:
    """Has the same keys as the RP2040's, in main.mjs."""
    machine, meter = player.machine, player.machine.meter
    return {
        "failure": failure,
        "board": machine.board.id,
        "firmware": machine.firmware.banner,
        "size": f"{machine.board.screen.width}x{machine.board.screen.height}",
        "emulatedMs": machine.now,
        **meter.summary(machine.now),
        "settleTimeouts": player.settle_timeouts,
        "lowestFreeHeap": player.lowest_free_heap,
        "nvmErases": len(machine.nvm_erased_at),
        "nvmErasesAtMs": machine.nvm_erased_at,
        "driveErases": machine.storage.drive_erases,
        "resets": meter.resets,
        "presses": meter.presses,
        "taps": [tap.as_tap() for tap in meter.taps],
        "paints": meter.paints,
        "console": machine.console.lines,
        "neopixels": machine.lights,
        "tones": machine.speaker.tones(),
        "amplifier": machine.speaker.switches,
    }


def _play(player: Player, steps: list[script.Step]) -> str | None:
    for step in steps:
        try:
            getattr(player, step.command)(*step.args)
        except Failure as failure:
            return f"script line {step.line}: {step.command}: {failure}"
    return None


def _run(options: argparse.Namespace) -> str | None:
    """Returns what went wrong on the board, if anything."""
    steps = script.parse(inputs.read_script(options.script), boards.BOARDS[options.board], LACKS)
    options.out.mkdir(parents=True, exist_ok=True)
    machine = build(options.board, options.firmware, options.folder, options.nvm)
    player = Player(machine, options.out, options.scale)
    failure = _play(player, steps)
    (options.out / "report.json").write_text(to_json(report(player, failure), 2) + "\n")
    (options.out / "serial.txt").write_text(machine.console.text, encoding="utf-8")
    if options.nvm:
        options.nvm.write_bytes(machine.storage.nvm)
    return failure


def main(words: list[str]) -> int:
    """The status is 1 if the program on the board failed, and 2 for wrong usage."""
    try:
        failure = _run(_arguments(words))
    except (UserError, OSError) as error:
        print(f"run: {error}", file=sys.stderr)
        return 2
    if failure:
        print(f"run: {failure}", file=sys.stderr)
    return 1 if failure else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
