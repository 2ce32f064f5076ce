"""The one table of older names: what each was in the first release, and what it is now."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# Modules that have moved.
MODULES = {
    "catgames.hardware.device": "catgames.hardware.opening",
    "catgames.hardware.lock": "catgames.config.lock",
    "catgames.hardware.locking": "catgames.config.lock",
    "catgames.hardware.needs": "catgames_desktop.bundler.needs",
    "catgames.hardware.settings": "catgames.config.settings",
    "catgames.hardware.settings_parser": "catgames.config.settings_parser",
    "catgames.ui.row": "catgames.ui.toolbar",
    "catgames.ui.screens.begin": "catgames.ui.dealing",
    "catgames.ui.screens.undo": "catgames.released.calls",
    "catgames.games.wolle.board": "catgames.games.wolle.table",
}

_CALLS = "catgames.released.calls"
_GRID = "catgames.games.wolle.grid"
_NEWS = "catgames.games.rat_a_tat.news"
_SEATS = {"SEATS": ":MANIFEST:seats", "DEFAULT_SEATS": ":MANIFEST:default_seats"}
#: For the `options` of any game with a manifest, as `load` gives it.
ANY_OPTIONS = dict(_SEATS, OPTIONS=":MANIFEST:options")

# Names in a module. Each is now "MODULE", "MODULE:NAME", ":NAME" in the same module, or a value.
NAMES: "dict[str, dict[str, Any]]" = {
    "catgames.core.options": {"FOUR_NUMBERS": ":OWN"},
    "catgames.core.saves": {"ALBUM": "catgames.games.sequence.options:ALBUM_KEY"},
    "catgames.hardware.device": {"Device": "catgames.hardware.handheld:Handheld"},
    "catgames.hardware.handheld": {"Device": ":Handheld"},
    "catgames.hardware.sound": {
        "WAVE": b"\x80\x90\xa0\xb0\xc0\xb0\xa0\x90\x80\x70\x60\x50\x40\x50\x60\x70",
    },
    "catgames.hardware.wiring": {"FITS": _CALLS},
    "catgames.rescue.check": {"SIZES": _CALLS + ":LARGEST_FIRST"},
    "catgames.ui.app": {"forget": _CALLS},
    "catgames.ui.idle": {"rest": _CALLS},
    "catgames.ui.parts.cards": {"CATS": "catgames.ui.theme:BREEDS"},
    "catgames.ui.row": {"Row": "catgames.ui.toolbar:Toolbar"},
    "catgames.ui.scene": {"SIZES": _CALLS},
    "catgames.ui.screen": {
        "HOME": "catgames.ui.memory:FOR_HOME",
        "PROSE": "catgames.ui.memory:FOR_PROSE",
    },
    "catgames.ui.screens.begin": {"View": "catgames.ui.dealing:begin", "extras": _CALLS},
    "catgames.ui.screens.undo": {"View": _CALLS + ":take_back"},
    "catgames.games.big_cat.options": _SEATS,
    "catgames.games.rat_a_tat.options": dict(
        _SEATS, BESTS=(("5 rounds", -1),), AHEAD=":MANIFEST:modules", ONCE=()
    ),
    "catgames.games.rat_a_tat.words": {"recap": _NEWS},
    "catgames.games.sequence.breeds": {"LIMIT": 8192},
    "catgames.games.sequence.options": dict(_SEATS, AHEAD=":MANIFEST:modules", ONCE=()),
    "catgames.games.wolle.board": {"Board": "catgames.games.wolle.table:Table"},
    "catgames.games.wolle.options": dict(
        _SEATS,
        BESTS=(("Yellow", 1), ("Blue", 1), ("Variant", 1)),
        AHEAD=":MANIFEST:modules",
        ONCE=(),
    ),
    "catgames.games.wolle.rules": {"EMPTY": _GRID, "SOCK": _GRID},
}


def _turn(module: "Any") -> "Any":
    return lambda self, seat: self.show_seat(seat) if seat >= 0 else self.put_out()


def _sheet(module: "Any") -> "Any":
    sheet = module.Scene.sheet
    moved = {"sequence/portraits": "cats/breeds"}
    return lambda self, name, *kind: sheet(self, moved.get(name, name), *kind)


# Attributes of a module's class: the class, the older name, and the name now or a maker of it.
MEMBERS: "dict[str, tuple[tuple[str, str, Any], ...]]" = {
    "catgames.ui.feedback": (("Feedback", "turn", _turn),),
    "catgames.ui.play": (("Play", "choose", "bot"),),
    "catgames.ui.scene": (("Scene", "row", "toolbar"), ("Scene", "sheet", _sheet)),
    "catgames.ui.strip": (("Strip", "row", "toolbar"),),
    "catgames.games.big_cat.rules": (("Rules", "table", "state"),),
    "catgames.games.rat_a_tat.rules": (("Rules", "table", "state"), ("Rules", "sheet", "scores")),
    "catgames.games.sequence.rules": (("Rules", "table", "state"),),
    "catgames.games.wolle.rules": (("Rules", "table", "state"), ("Rules", "sheets", "papers")),
    "catgames.games.wolle.view": (("View", "board", "table"),),
}

# The same for what a subclass may have overridden by its older name.
HOOKS: "dict[str, tuple[tuple[str, str, str], ...]]" = {
    "catgames.ui.play": (("Play", "sheet", "has_scores"),),
    "catgames.ui.screens.dials": (("Dials", "turn", "adjust"),),
    "catgames.ui.screens.pages": (("View", "turn", "go_to"),),
}
