"""Check the board, and the wiring keys of settings.toml against it. Needed at start-up only."""

import board
from digitalio import DigitalInOut
from microcontroller import Pin

from catgames.core.sizes import named
from catgames.core.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from catgames.config.settings import Settings

OPTIONAL = ("pin_cs", "pin_reset", "pin_backlight", "pin_pixels", "pin_speaker", "pin_switch")
# A board can do without any of its buttons but A.
SPARE_KEYS = ("pin_b", "pin_start", "pin_select", "pin_up", "pin_down", "pin_left", "pin_right")
PANEL = ("pin_sck", "pin_mosi", "pin_cs", "pin_dc", "pin_reset", "pin_backlight", "driver")
# The built-in modules that some builds of CircuitPython leave out.
MODULES = "binascii bitmaptools displayio keypad traceback vectorio zlib"
PANEL_MODULES = " busdisplay busio fourwire"


def missing_modules(built_in: bool) -> "list[str]":
    """Those that the games need and this board lacks. `built_in` is whether its screen is."""
    missing = []
    for name in (MODULES if built_in else MODULES + PANEL_MODULES).split():
        try:
            __import__(name)
        except ImportError:
            missing.append(name)
    return missing


def refuse(settings: "Settings", key: str, why: str) -> None:
    """Name a key among the problems, and forget it so that its default is used."""
    problem = "CATGAMES_%s: %s" % (key.upper(), why)
    line = settings.lines[key]
    settings.problems.append(_("line {line}: {problem}").format(line=line, problem=problem))
    if key.startswith("pin_"):
        settings.doubtful = True
    del settings.wiring[key]


def _fault(key: str, name: str, described: "dict[str, Any]") -> str:
    if name == "NONE":
        return "" if key in OPTIONAL + SPARE_KEYS else _("this pin is needed")
    pin = getattr(board, name, None)
    if not isinstance(pin, Pin):
        names = [name for name in dir(board) if isinstance(getattr(board, name), Pin)]
        example = described[key] if described.get(key) in names else min(names)
        why = _('"{typed}" is not a pin of this board, such as {example}')
        return why.format(typed=name, example=example)
    try:
        DigitalInOut(pin).deinit()
    except ValueError:
        return _("%s is in use by the board") % name
    return ""


def _defaults(settings: "Settings", described: "dict[str, Any]") -> "dict[str, Any]":
    """The description, with UP on its spare pin if the settings have a use for its own."""
    defaults = dict(described)
    if "spare_up" in described:
        up = getattr(board, described["pin_up"])
        for key, name in settings.wiring.items():
            if key.startswith("pin_") and getattr(board, name, None) == up:
                defaults["pin_up"] = described["spare_up"]
    return defaults


def _with_kit(
    settings: "Settings", described: "dict[str, Any]", built_in: bool
) -> "dict[str, Any]":
    """The description, with the wiring of the screen that is plugged onto the board."""
    from catgames.hardware.kits import wiring_of

    kit = wiring_of(settings.wiring["kit"])
    if built_in:
        refuse(settings, "kit", _("this board has its own screen"))
    elif not hasattr(board, kit["pin_sck"]):
        refuse(settings, "kit", _("a kit fits only a Pico"))
    else:
        described = dict(described)
        described.pop("spare_up", None)
        described.update(kit)
    return described


def _clash(settings: "Settings", described: "dict[str, Any]") -> bool:
    """Refuse one key whose pin has another job. Its default may clash in turn, so ask again."""
    given = settings.wiring
    keys = [key for key in sorted(described) if key not in given]
    keys += sorted(given, key=lambda key: settings.lines[key])
    jobs: list[tuple[Any, str]] = []
    for key in keys:
        name = given[key] if key in given else described[key]
        if key.startswith("pin_") and name != "NONE":
            pin = getattr(board, name)
            for other, job in jobs:
                if other == pin and key in given:
                    why = _("{pin} is already the {job} pin")
                    refuse(settings, key, why.format(pin=name, job=job[len("pin_") :].upper()))
                    return True
            jobs.append((pin, key))
    return False


def check(settings: "Settings", described: "dict[str, Any]", built_in: bool) -> "dict[str, Any]":
    """Leave in `settings.wiring` only what this board can do. Returns the defaults for the rest."""
    given = settings.wiring
    if "kit" in given:
        described = _with_kit(settings, described, built_in)
    fixed_keys = "shift" in described or "touch" in described
    for key in sorted(given, key=lambda key: settings.lines[key]):
        if key in PANEL and built_in:
            refuse(settings, key, _("this board has its own screen"))
        elif key.startswith("pin_"):
            if fixed_keys and key not in OPTIONAL:
                why = _("this board has its own controls")
            else:
                why = _fault(key, given[key], described)
            if why:
                refuse(settings, key, why)
    while _clash(settings, _defaults(settings, described)):
        pass
    size = named(settings.screen)
    driver = given.get("driver")
    if driver and driver not in size.drivers:
        why = _("{driver} does not go with CATGAMES_SCREEN {size}")
        refuse(settings, "driver", why.format(driver=driver, size=size.name))
    if "rotation" in given and "size" in described:
        refuse(settings, "rotation", _("this board has its own screen"))
    elif given.get("rotation", 0) % 180 and not built_in and size.width != size.height:
        refuse(settings, "rotation", _("a %s screen takes 0 or 180") % size.name)
    return _defaults(settings, described)


if not TYPE_CHECKING:
    from catgames.released import add_older_names

    add_older_names(__name__)
