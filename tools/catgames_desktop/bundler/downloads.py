"""What a board's download is called, and which of a class's settings go into it."""

import re

from catgames.config.settings import Settings
from catgames.core.sizes import SIZES, named
from catgames.core.text import split_lines
from catgames_desktop.bundler import contents, descriptions
from catgames_desktop.bundler.descriptions import MB
from catgames_desktop.bundler.descriptions import PICO as PICO

ANY_BOARD = "any-board"
#: The drives of these have no room for a zip's many files, with what a Mac adds to each. A
#: smaller one has none for the packs either.
PACKED_FOR_MACS = tuple(it.id for it in descriptions.every() if MB <= it.drive < 3 * MB)
#: A Pico's screens, and the drivers that go with each.
PICO_SCREENS = {size.name: size.drivers for size in SIZES if size.drivers}


def stem(board: str, screen: str = "") -> str:
    """A download's name, without its ending."""
    return f"catgames-{board}-{screen}" if screen else f"catgames-{board}"


def for_a_mac(board: str, screen: str = "") -> str:
    """The name of the download that a Mac needs."""
    return f"{stem(board, screen)}-mac.tar"


def unfit_lines(parsed: Settings, screen: str = "") -> set[int]:
    """The numbers of the lines that a board would complain of at every start, or has no use for.

    `screen` is a Pico's. The other boards come wired, and take only the number of lights and
    a switch on a pin that is not a Pico's.
    """
    unfit = {"screen"}
    if parsed.wiring.get("pin_switch", "").startswith("GP") != bool(screen):
        unfit.add("pin_switch")
    if not screen:
        unfit |= parsed.wiring.keys() - {"pixels", "pin_switch"}
    else:
        if "kit" in parsed.wiring:
            unfit = unfit | {"kit"} if parsed.screen != screen else unfit - {"screen"}
        if parsed.wiring.get("driver") not in PICO_SCREENS[screen]:
            unfit.add("driver")
        is_square = named(screen).width == named(screen).height
        on_its_side = parsed.wiring.get("rotation", 0) % 180 != 0
        if on_its_side and not is_square:
            unfit.add("rotation")
    return {parsed.lines[key] for key in unfit if key in parsed.lines}


def settings_for(settings: bytes | None, screen: str = "") -> bytes | None:
    """A zip's settings.toml. `screen` is a Pico's, and the file then names it."""
    parsed = contents.parse_settings(settings)
    numbers = unfit_lines(parsed, screen)
    names_it = "screen" in parsed.lines and parsed.lines["screen"] not in numbers
    if not numbers and (names_it or not screen):
        return settings
    lines = [
        f"# not for this board: {line}" if number in numbers else line
        for number, line in enumerate(split_lines(settings or b""), 1)
    ]
    if screen and not names_it:  # before any [section], to which it would seem to belong
        at = next((at for at, line in enumerate(lines) if re.match(r"\s*\[", line)), len(lines))
        lines.insert(at, f'CATGAMES_SCREEN = "{screen}"')
    return "".join(f"{line}\n" for line in lines).encode()
