"""Read settings.toml as it was meant, however it was typed. Needed at start-up only."""

from binascii import crc32

from catgames.config.limits import QUICKEST_STEP, SLOWEST_STEP
from catgames.core.match import LEVELS
from catgames.core.sizes import SIZES
from catgames.core.text import read_lines
from catgames.core.words import _
from catgames.games import CATALOGUE, ID, TITLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from catgames.config.settings import Settings

LIMIT = 16384
MOST_PROBLEMS = 12
MOST_SEATS = 6
_MOST_SHOWN = 28  # letters
# Of a hundred pairs of letters, so many are shared by words that are alike.
_NEAR = 40
_VERY_NEAR = 55
#: What is typed for each level.
LEVEL_WORDS = LEVELS + tuple(["rival%d" % rung for rung in range(1, 9)])
PACES = ("slow", "normal", "fast", "instant")
QUOTES = "\"'`\u2018\u2019\u201a\u201c\u201d\u201e\xab\xbb"
#: All that a desktop takes for white space.
_SPACES = (
    "\t\v\f\x1c\x1d\x1e\x1f\x85\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008"
    "\u2009\u200a\u2028\u2029\u202f\u205f\u3000"
)
PINS = "a b start select up down left right sck mosi cs dc reset backlight pixels speaker switch"


def shown(text: str) -> str:
    """A little of what was typed, in letters that do no harm on a console."""
    start = "".join(letter if " " <= letter <= "~" else "?" for letter in text[:_MOST_SHOWN])
    return start + "..." if len(text) > _MOST_SHOWN else start


def at_line(line: int, problem: object) -> str:
    """A problem, with the place in the file where it is."""
    return _("line {line}: {problem}").format(line=line, problem=problem)


def _plain(line: str) -> str:
    """In small letters, with ordinary spaces.

    A board's `lower`, `strip` and `split` know only ASCII, and a desktop must agree with it.
    """
    codes = line.encode()
    if codes and (min(codes) < 32 or max(codes) > 127):
        codes = "".join([" " if letter in _SPACES else letter for letter in line]).encode()
    return codes.lower().decode()


def one_of(text: str, words: "Sequence[str]", told: "Sequence[str]" = ()) -> str:
    """The text, if it is one of the words. An error lists them, or `told` if they are many."""
    if text in words:
        return text
    words = told or words
    if len(words) == 1:
        raise ValueError(_('"{typed}" is not {last}').format(typed=shown(text), last=words[0]))
    problem = _('"{typed}" is not {these} or {last}')
    raise ValueError(problem.format(typed=shown(text), these=", ".join(words[:-1]), last=words[-1]))


def _words(text: str, words: "Sequence[str]", told: "Sequence[str]" = ()) -> "list[str]":
    for mark in ",;[]":
        text = text.replace(mark, " ")
    return [one_of(word, words, told) for word in text.split() or ("",)]


def number_in(text: str, least: int, most: int) -> int:
    """The whole number that the text spells, if it lies in the range."""
    digits = text.replace("_", "")
    if (
        not 0 < len(digits) < 10
        or digits.strip("0123456789")
        or not least <= int(digits, 10) <= most
    ):
        problem = _('"{typed}" is not a number from {least} to {most}')
        raise ValueError(problem.format(typed=shown(text), least=least, most=most))
    return int(digits, 10)


def on_or_off(text: str) -> bool:
    """Whether the text says on, in one of the usual ways."""
    return text in ("true", "yes", "1") or (
        text not in ("false", "no", "0") and one_of(text, ("on", "off")) == "on"
    )


def _step(text: str) -> int:
    """Seconds, such as 2, 1.5 or "1,5 s", as tenths."""
    whole, _point, rest = text.partition("s")[0].strip().replace(",", ".").partition(".")
    digits = whole + (rest + "0")[0]
    if len(digits) > 5 or (whole + rest).strip("0123456789"):
        digits = "0"
    if not QUICKEST_STEP <= int(digits, 10) <= SLOWEST_STEP:
        raise ValueError(_('"%s" is not from 0.5 to 10 seconds') % shown(text))
    return int(digits, 10)


def _language(text: str, codes: "Sequence[str]") -> str:
    """A code such as "de". After it may come a country, as in "de-AT"."""
    from catgames.core.languages import installed

    codes = codes or installed()
    whole = text.replace("-", "_")
    for code in (whole, whole.partition("_")[0]):
        if code in codes:
            return code
    return one_of(text, codes)


def with_levels(text: str) -> str:
    """The text with our word for each level, where it has the screen's."""
    for on_the_screen, ours in (("rival ", "rival"), ("silly", "random")):
        text = text.replace(on_the_screen, ours)
    return text


def with_ids(text: str) -> str:
    """The text with each game's id, where it has the title that the screen shows."""
    for game in CATALOGUE:
        text = text.replace(game[TITLE].lower(), game[ID])
    return text


def _seats(text: str) -> "tuple[int, ...]":
    named = _words(with_levels(text), LEVEL_WORDS, LEVELS + (_("rival1 to rival8"),))
    seats = tuple(LEVEL_WORDS.index(word) for word in named)
    if len(seats) > MOST_SEATS:
        problem = _("{count} seats are too many: the most is {most}")
        raise ValueError(problem.format(count=len(seats), most=MOST_SEATS))
    return seats


def _games(text: str, ids: "Sequence[str]") -> "tuple[str, ...]":
    named = _words(with_ids(text), ids)
    return tuple(game for game in ids if game in named)


def _start(text: str, ids: "Sequence[str]") -> str:
    """A game, the dice, or a game's lesson as `learn:GAME`."""
    text = with_ids(text)
    learn, colon, game = text.partition(":")
    if colon and learn.strip() == "learn":
        return "learn:" + one_of(game.strip(), [name for name in ids if name != "dice"])
    return text and one_of(text, ids)


def _pin(text: str) -> str:
    if not text or shown(text) != text:
        raise ValueError(_('"%s" is not the name of a pin') % shown(text))
    return text.upper()


def _screen(text: str) -> str:
    names = [size.name for size in SIZES if size.drivers]
    return one_of(text.replace(" ", "").replace("\xd7", "x"), names)  # that is the sign for "times"


def _driver(text: str) -> str:
    names: list[str] = []
    for size in SIZES:
        names += [driver for driver in size.drivers if driver not in names]
    return one_of(text, names)


def _kit(text: str) -> str:
    from catgames.hardware.kits import KITS

    return one_of("-".join(text.replace("_", " ").split()), sorted(KITS))


def _readers(
    ids: "Sequence[str]", languages: "Sequence[str]" = ()
) -> "dict[str, Callable[[str], Any]]":
    """Each key without its CATGAMES_. One that `Settings` does not have is wiring."""
    readers: dict[str, Callable[[str], Any]] = {
        "start": lambda text: _start(text, ids),
        "seats": _seats,
        "deal": lambda text: number_in(text, 1, 999999),
        "pace": lambda text: PACES.index(one_of(text, PACES)),
        "games": lambda text: _games(text, ids),
        "options": str,  # game_options.py reads it
        "sound": on_or_off,
        "lights": on_or_off,
        "lessons": on_or_off,
        "players": on_or_off,
        "log": on_or_off,
        "lock": on_or_off,
        "language": lambda text: _language(text, languages),
        "switch": on_or_off,
        "switch_pace": _step,
        "kit": _kit,
        "screen": _screen,
        "driver": _driver,
        "rotation": lambda text: int(one_of(text, ("0", "90", "180", "270"))),
        "column_offset": lambda text: number_in(text, 0, 80),
        "row_offset": lambda text: number_in(text, 0, 80),
        "colour_order": lambda text: one_of(text, ("rgb", "bgr")),
        "invert": on_or_off,
        "pixels": lambda text: number_in(text, 0, 32),
        "pressed": lambda text: one_of(text, ("low", "high")),
    }
    for pin in PINS.split():
        readers["pin_" + pin] = _pin
    return readers


def _nearest(key: str, keys: "Sequence[str]", least: int = _NEAR) -> str:
    """The key that shares most pairs of letters with a mistyped one, if any is close."""
    best, most = "", 0
    for known in sorted(keys):
        ends = "^" + known + "$"
        score = sum(ends[at : at + 2] in "^" + key + "$" for at in range(len(known) + 1))
        score = 100 * score // (max(len(known), len(key)) + 1)
        if score > most:
            best, most = known, score
    return best if most >= least else ""


def _refusal(settings: "Settings", key: str, problem: str) -> ValueError:
    """The error for a line with this key. If it could move a button, the wiring is in doubt."""
    if key.startswith("pin") or key.startswith("pressed"):
        settings.doubtful = True
    return ValueError(problem)


def _take(line: str, number: int, settings: "Settings", readers: "dict[str, Any]") -> None:
    """Set what one line says, or raise ValueError."""
    for quote in QUOTES:
        line = line.replace(quote, "")
    line = line.strip()
    key, equals, text = line.partition("=")
    if not equals:
        key, equals, text = line.partition(":")
    if not equals:
        raise ValueError(_('"%s" needs = and a value') % shown(line))
    key = "_".join(key[8:].replace("-", " ").replace("_", " ").split()).replace("color", "colour")
    name = "CATGAMES_" + shown(key).upper()
    if key not in readers:
        near = _nearest(key[:_MOST_SHOWN], list(readers))
        problem = _("{name} is not a setting")
        if near:
            problem = _("{name} is not a setting: try CATGAMES_{near}")
        meant = key if key.startswith("pin") else near or key
        raise _refusal(settings, meant, problem.format(name=name, near=near.upper()))
    if key in settings.lines:
        problem = _("{name} is already set on line {line}")
        raise _refusal(settings, key, problem.format(name=name, line=settings.lines[key]))
    try:
        value = readers[key](text.strip(" ,;"))
    except ValueError as error:
        raise _refusal(settings, key, "%s: %s" % (name, error)) from None
    settings.lines[key] = number
    if hasattr(settings, key):
        setattr(settings, key, value)
    else:
        settings.wiring[key] = value


def _refuse_if_nearly_ours(line: str, settings: "Settings", keys: "Sequence[str]") -> None:
    """Raise ValueError for a key such as CATGAME_LOCK, which no other program would have."""
    typed = line.partition("=")[0].strip(" \"'")
    for key in sorted(keys, key=len, reverse=True):
        if typed.endswith("_" + key):
            if _nearest(typed[: -len(key)].replace("_", ""), ("catgames",), _VERY_NEAR):
                problem = _("{name} is not a setting: try CATGAMES_{near}")
                problem = problem.format(name=shown(typed).upper(), near=key.upper())
                raise _refusal(settings, key, problem)
            return


def _take_kits_screen(settings: "Settings") -> None:
    from catgames.hardware.kits import screen_of

    screen = screen_of(settings.wiring["kit"])
    if "screen" in settings.lines and settings.screen != screen:
        problem = _("CATGAMES_SCREEN: the kit's screen is %s") % screen
        settings.problems.append(at_line(settings.lines.pop("screen"), problem))
    settings.screen = screen
    settings.lines.setdefault("screen", settings.lines["kit"])


def _take_all(
    lines: "list[str]", settings: "Settings", most: int, languages: "Sequence[str]"
) -> None:
    problems = settings.problems
    if lines and lines[0].startswith("{\\rtf"):
        raise ValueError(at_line(1, _("this is not plain text: save it as plain text")))
    readers = _readers(settings.games, languages)
    for number, line in enumerate(lines):
        line = _plain(line.partition("#")[0]).strip()
        start = line.find("catgames")
        try:
            if start >= 0 and all(c in QUOTES or c == " " for c in line[:start]):
                _take(line, number + 1, settings, readers)
            elif "=" in line and line[0] in "ck":  # a quick look first, as a board is slow
                _refuse_if_nearly_ours(line, settings, list(readers))
        except ValueError as error:
            problems.append(at_line(number + 1, error))
            if len(problems) > most:
                problems[most:] = [_("and more")]
                settings.doubtful = True
    lines.clear()  # the board's collector can mistake a stale stack slot for a use of the list


def parse(path: str, settings: "Settings", most: int = 0, languages: "Sequence[str]" = ()) -> None:
    """Fill `settings`, which holds the defaults, from the file. `most` limits its problems."""
    try:
        _take_all(read_lines(path, LIMIT), settings, most or MOST_PROBLEMS, languages)
    except ValueError as error:
        settings.problems.append(str(error))
    except MemoryError:
        settings.problems.append(_("%s is too long for the memory: shorten it") % path)
    except OSError:
        settings.problems.append(_("%s cannot be read") % path)
    if "kit" in settings.wiring:
        _take_kits_screen(settings)
    if settings.lock and "sound" not in settings.lines:
        settings.sound = False
    if settings.wiring.get("pin_switch", "NONE") != "NONE" and "switch" not in settings.lines:
        settings.switch = True
    chosen = [
        (key, getattr(settings, key))
        for key in sorted(settings.lines)
        if key not in settings.wiring
    ]
    if chosen:
        settings.stamp = crc32(repr(chosen).encode()) % 65535 + 1
