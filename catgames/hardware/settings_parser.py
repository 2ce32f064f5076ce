"""Read settings.toml as it was meant, however it was typed. Needed at start-up only."""

from binascii import crc32

from catgames.core.match import LEVELS
from catgames.core.text import read_lines

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from catgames.hardware.settings import Settings

LIMIT = 16384
MOST_PROBLEMS = 12
MOST_SEATS = 6
PACES = ("slow", "normal", "fast", "instant")
QUOTES = "\"'`\u2018\u2019\u201a\u201c\u201d\u201e\xab\xbb"
#: All that a desktop takes for white space.
_SPACES = (
    "\t\v\f\x1c\x1d\x1e\x1f\x85\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008"
    "\u2009\u200a\u2028\u2029\u202f\u205f\u3000"
)
PINS = "a b start select up down left right sck mosi cs dc reset backlight pixels speaker"


def _shown(text: str) -> str:
    """Short and in ASCII, for the screen."""
    return "".join(c if " " <= c <= "~" else "?" for c in text[:28]) + "..." * (len(text) > 28)


def _plain(line: str) -> str:
    """In small letters, with ordinary spaces.

    A board's `lower`, `strip` and `split` know only ASCII, and a desktop must agree with it.
    """
    codes = line.encode()
    if codes and (min(codes) < 32 or max(codes) > 127):
        codes = "".join([" " if letter in _SPACES else letter for letter in line]).encode()
    return codes.lower().decode()


def _refuse(text: str, accepted: str) -> ValueError:
    return ValueError('"%s" is not %s' % (_shown(text), accepted))


def _word(text: str, words: "Sequence[str]") -> str:
    if text not in words:
        raise _refuse(text, ", ".join(words[:-1]) + " or " + words[-1])
    return text


def _words(text: str, words: "Sequence[str]") -> "list[str]":
    for mark in ",;[]":
        text = text.replace(mark, " ")
    return [_word(word, words) for word in text.split() or ("",)]


def _number(text: str, least: int, most: int) -> int:
    digits = text.replace("_", "")
    if (
        not 0 < len(digits) < 10
        or digits.strip("0123456789")
        or not least <= int(digits, 10) <= most
    ):
        raise _refuse(text, "a number from %d to %d" % (least, most))
    return int(digits, 10)


def _switch(text: str) -> bool:
    return text in ("true", "yes", "1") or (
        text not in ("false", "no", "0") and _word(text, ("on", "off")) == "on"
    )


def _seats(text: str) -> "tuple[int, ...]":
    seats = tuple(LEVELS.index(word) for word in _words(text, LEVELS))
    if len(seats) > MOST_SEATS:
        raise ValueError("%d seats are too many: the most is %d" % (len(seats), MOST_SEATS))
    return seats


def _games(text: str, ids: "Sequence[str]") -> "tuple[str, ...]":
    named = _words(text, ids)
    return tuple(game for game in ids if game in named)


def _pin(text: str) -> str:
    if not text or _shown(text) != text:
        raise _refuse(text, "the name of a pin")
    return text.upper()


def _readers(ids: "Sequence[str]") -> "dict[str, Callable[[str], Any]]":
    """Each key without its CATGAMES_. One that `Settings` does not have is wiring."""
    readers: dict[str, Callable[[str], Any]] = {
        "start": lambda text: text and _word(text, ids),
        "seats": _seats,
        "deal": lambda text: _number(text, 1, 999999),
        "pace": lambda text: PACES.index(_word(text, PACES)),
        "games": lambda text: _games(text, ids),
        "sound": _switch,
        "lights": _switch,
        "log": _switch,
        "lock": _switch,
        "screen": lambda text: _word(
            text.replace(" ", "").replace("\xd7", "x"), ("160x128", "240x240", "320x240")
        ),
        "driver": lambda text: _word(text, ("st7735r", "st7789", "ili9341")),
        "rotation": lambda text: int(_word(text, ("0", "90", "180", "270"))),
        "column_offset": lambda text: _number(text, 0, 80),
        "row_offset": lambda text: _number(text, 0, 80),
        "colour_order": lambda text: _word(text, ("rgb", "bgr")),
        "invert": _switch,
        "pixels": lambda text: _number(text, 0, 32),
        "pressed": lambda text: _word(text, ("low", "high")),
    }
    for pin in PINS.split():
        readers["pin_" + pin] = _pin
    return readers


def _nearest(key: str, keys: "Sequence[str]") -> str:
    """The key that shares most pairs of letters with a mistyped one, if any is close."""
    best, most = "", 0
    for known in sorted(keys):
        ends = "^" + known + "$"
        score = sum(ends[at : at + 2] in "^" + key + "$" for at in range(len(known) + 1))
        score = 100 * score // (max(len(known), len(key)) + 1)
        if score > most:
            best, most = known, score
    return best if most >= 40 else ""


def _take(line: str, number: int, settings: "Settings", readers: "dict[str, Any]") -> None:
    """Set what one line says, or raise ValueError."""
    for quote in QUOTES:
        line = line.replace(quote, "")
    line = line.strip()
    key, equals, text = line.partition("=")
    if not equals:
        key, equals, text = line.partition(":")
    if not equals:
        raise ValueError('"%s" needs = and a value' % _shown(line))
    key = "_".join(key[8:].replace("-", " ").replace("_", " ").split()).replace("color", "colour")
    name = "CATGAMES_" + _shown(key).upper()
    if key not in readers:
        near = _nearest(key[:28], list(readers))
        raise ValueError(
            "%s is not a setting%s" % (name, near and ": try CATGAMES_" + near.upper())
        )
    if key in settings.lines:
        raise ValueError("%s is already set on line %d" % (name, settings.lines[key]))
    try:
        value = readers[key](text.strip(" ,;"))
    except ValueError as error:
        raise ValueError("%s: %s" % (name, error)) from None
    settings.lines[key] = number
    if hasattr(settings, key):
        setattr(settings, key, value)
    else:
        settings.wiring[key] = value


def _take_all(lines: "list[str]", settings: "Settings") -> None:
    problems = settings.problems
    readers = _readers(settings.games)
    for number, line in enumerate(lines):
        line = _plain(line.partition("#")[0]).strip()
        start = line.find("catgames")
        if start >= 0 and all(c in QUOTES or c == " " for c in line[:start]):
            try:
                _take(line, number + 1, settings, readers)
            except ValueError as error:
                problems.append("line %d: %s" % (number + 1, error))
                if len(problems) > MOST_PROBLEMS:
                    problems[MOST_PROBLEMS:] = ["and more"]
    lines.clear()  # the board's collector can mistake a stale stack slot for a use of the list


def parse(path: str, settings: "Settings") -> None:
    """Fill `settings`, which holds the defaults, from the file."""
    try:
        _take_all(read_lines(path, LIMIT), settings)
    except ValueError as error:
        settings.problems.append(str(error))
    except MemoryError:
        settings.problems.append("%s is too long for the memory: shorten it" % path)
    except OSError:
        settings.problems.append("%s cannot be read" % path)
    if settings.lock and "sound" not in settings.lines:
        settings.sound = False
    chosen = [
        (key, getattr(settings, key))
        for key in sorted(settings.lines)
        if key not in settings.wiring
    ]
    if chosen:
        settings.stamp = crc32(repr(chosen).encode()) % 65535 + 1
