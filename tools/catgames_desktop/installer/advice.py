"""Known troubles that do not stop an install. Sources: docs/installer.md."""

import platform

from catgames.core.words import _
from catgames_desktop.bundler.descriptions import describe
from catgames_desktop.installer import drives

#: Before this, rectangles are drawn one pixel off on a screen that CircuitPython rotates.
STRAIGHT = (9, 2, 2)
#: Windows has some 23 letters to spare, and a board with CircuitPython 10 can take two.
MANY_ON_WINDOWS = 10


def for_board(board: drives.Board) -> list[str]:
    """What a board's own CircuitPython gets wrong, or may."""
    if drives.numbers(board.version) >= drives.TOO_NEW:
        return [
            _(
                "CircuitPython %s is newer than any that Cat Games has been tried on. "
                "If the games do not start, put CircuitPython 10 on the board"
            )
            % board.version
        ]
    if not describe(board.id).turned_screen or drives.numbers(board.version) >= STRAIGHT:
        return []
    return [
        _(
            "CircuitPython %s draws parts of the picture one pixel off on this "
            "screen: 9.2.2 or later, from circuitpython.org, is better"
        )
        % board.version
    ]


def for_computer(drive_count: int) -> list[str]:
    """What this computer's system gets wrong, with so many drives plugged in."""
    if platform.system() == "Windows" and drive_count >= MANY_ON_WINDOWS:
        return [
            "Windows can run out of drive letters, since a board with CircuitPython 10 may take "
            "two: if a board is missing from the table, install it in a second batch"
        ]
    mac = platform.mac_ver()[0]
    if (14,) <= drives.numbers(mac) < (14, 4):
        return [
            f"macOS {mac} delays its writes to small drives, which can damage them: eject each "
            "drive and wait until it has gone before you unplug it, or update macOS"
        ]
    if (14, 4) <= drives.numbers(mac) < (15, 2):
        return [
            f"macOS {mac} writes to small drives very slowly, a second or more for each file: "
            "let the install finish, or update to macOS 15.2 or later"
        ]
    return []
