"""Puts the teacher's CATGAMES_ keys into a settings.toml that others use too."""

import codecs
import re
from collections.abc import Iterable
from pathlib import Path

from catgames.config.settings import MISNAMED
from catgames.config.settings_parser import LIMIT, QUOTES
from catgames.core.text import split_lines
from catgames.core.words import _
from catgames_desktop import inputs
from catgames_desktop.bundler import downloads, needs
from catgames_desktop.bundler.contents import parse_lines, parse_settings
from catgames_desktop.bundler.descriptions import describe
from catgames_desktop.errors import UserError
from catgames_desktop.installer import Refusal

_OURS = re.compile(rf"\s*[{QUOTES} ]*catgames", re.IGNORECASE)


def is_ours(line: str) -> bool:
    """Whether a line sets a CATGAMES_ key."""
    return bool(_OURS.match(line))


def _our_lines(data: bytes) -> list[str]:
    return [line.strip() for line in split_lines(data) if is_ours(line)]


def has_ours(data: bytes) -> bool:
    """Whether a file has any CATGAMES_ key."""
    return bool(_our_lines(data))


def read(path: Path) -> tuple[list[str], bool]:
    """The CATGAMES_ lines of a faultless file, and whether it has other keys as well."""
    data = inputs.settings_bytes(path)
    if problems := parse_settings(data).problems:
        raise UserError(f"{path}: {'; '.join(problems)}. Nothing was installed")
    ours = _our_lines(data)
    others = [line for line in split_lines(data) if line.strip()[:1] not in ("", "#", "[")]
    if others and not ours:
        raise UserError(f'{path} has no CATGAMES_ key, such as CATGAMES_LOCK = "on"')
    return ours, len(others) > len(ours)


def _narrow(data: bytes) -> bytes:
    """Without UTF-16 or a byte-order mark, neither of which CircuitPython reads."""
    if data[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE) or b"\0" in data[:2]:
        data = data.decode("utf-16-be" if data[0] in (0, 0xFE) else "utf-16-le", "replace").encode()
    return data.removeprefix(codecs.BOM_UTF8)


def _others_with_their_ends(data: bytes) -> list[bytes]:
    # The spaces keep a line that begins oddly from being taken for UTF-16.
    return [line for line in _narrow(data).splitlines(True) if not has_ours(b"  " + line)]


def others(data: bytes) -> list[bytes]:
    """The lines that are not ours, without their ends."""
    return [line.rstrip(b"\r\n") for line in _others_with_their_ends(data)]


def without_ours(data: bytes) -> bytes:
    """The file without its CATGAMES_ lines."""
    return b"".join(_others_with_their_ends(data)) if has_ours(data) else data


def gives_wiring(data: bytes) -> bool:
    """Whether it says enough for a board that has no description."""
    return bool(parse_settings(data).wiring.keys() & {"pin_a", "kit"})


def suited(lines: list[str] | None, board: str) -> list[str] | None:
    """A class's lines, without a Pico's wiring where the board comes wired."""
    parsed = parse_lines(lines or [])
    pins = [name for key, name in parsed.wiring.items() if key.startswith("pin_")]
    for_a_pico = needs.wires_a_screen(parsed) or any(name.startswith("GP") for name in pins)
    if not (lines and for_a_pico and "size" in describe(board).wiring):
        return lines
    unfit = downloads.unfit_lines(parsed)
    return [line for number, line in enumerate(lines, 1) if number not in unfit]


def _wiring_that_stays(old: bytes, ours: list[str]) -> list[str]:
    """A board's own lines about its wiring, without which its screen could stay dark."""
    before, after = parse_settings(old), parse_lines(ours)
    if after.wiring.keys() - {"pin_switch", "pixels"}:  # neither of these rewires a board
        return []
    keys = [key for key in (*before.wiring, "screen") if key not in after.lines]
    numbers = sorted({before.lines[key] for key in keys if key in before.lines})
    return [split_lines(old)[number - 1].strip() for number in numbers]


def merge(old: bytes, ours: list[str] | None) -> bytes:
    """The drive's file with these in place of its CATGAMES_ lines. None leaves it as it is.

    Its wiring stays, unless these lines have some.
    """
    if ours is None or ours == _our_lines(old):
        return old
    ours = ours + _wiring_that_stays(old, ours)
    end = b"\r\n" if b"\r\n" in _narrow(old) else b"\n"
    # Ours go first, so that they fall into nobody's [section].
    merged = b"".join(line + end for line in [*map(str.encode, ours), *others(old)])
    if len(merged) > LIMIT:
        raise Refusal(
            _("settings.toml would be over %d KB: shorten the drive's own") % (LIMIT // 1024)
        )
    return merged


def remarks(old: bytes, new: bytes, paths: Iterable[str] = ()) -> list[str]:
    """What a teacher should know about the settings of a board whose drive has these files."""
    before, after = parse_settings(old), parse_settings(new)
    notes = [f"settings.toml: {problem}" for problem in after.problems]
    misnamed = [name for name in paths if name.lower() in MISNAMED]
    notes += [_("the board reads nothing from %s: rename it settings.toml") % it for it in misnamed]
    wiring = {*before.wiring, "screen"}
    if gone := [k for k in before.lines if k in wiring and k not in after.lines]:
        names = ", ".join(f"CATGAMES_{key.upper()}" for key in gone)
        notes.append(_("the new settings have other wiring, so only the backup keeps %s") % names)
    if after.lock and not before.lock:
        notes.append(_("the lock hides the drive from the next start on (docs/lock.md)"))
    return notes
