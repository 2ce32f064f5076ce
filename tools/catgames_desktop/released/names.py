"""The one table of older names: where each module of the first release has gone.

Every path here begins inside `catgames_desktop`. A colon parts a module from a name in it.
"""

from typing import NamedTuple


class Older(NamedTuple):
    """What has become of a module."""

    #: The modules that have its names now. If there are none, it is still where it was.
    homes: tuple[str, ...]
    #: What its names that have changed are now. A member of a class is written `Class.member`.
    renamed: dict[str, str]


def _now(*homes: str, **renamed: str) -> Older:
    return Older(homes, renamed)


def _went(home: str, names: str) -> dict[str, str]:
    return {name: f"{home}:{name}" for name in names.split()}


#: Packages that have gone. A module that someone has put into such a folder is still found.
PACKAGES = ("autoplay", "bench", "referees", "stress")

MODULES = {
    "autoplay.big_cat": _now("games.big_cat.guide"),
    "autoplay.child": _now("lab.child"),
    "autoplay.rat_a_tat": _now("games.rat_a_tat.guide"),
    "autoplay.sequence": _now("games.sequence.guide"),
    "autoplay.shell": _now("lab.tours", tour="lab.tours:shell"),
    "autoplay.wolle": _now("games.wolle.guide"),
    "bench.command": _now("commands.bench", "released.bench"),
    "bench.measure": _now("released.bench", "lab.bench.measure"),
    "bench.pixels": _now("released.pixels"),
    "bench.walk": _now(
        "lab.bench.walk", SCREEN="released.bench:SCREEN", SAVING="released.bench:SAVING"
    ),
    "bundle": _now("bundler.bundle", "commands.bundle", size_table="bundler.bundle:size_report"),
    "bundler.literals": _now(PASSING="released.bundler:PASSING"),
    "check": _now("commands.check", "checker.files", carpet_faults="games.wolle.checker:faults"),
    "emulate": _now("commands.emulate"),
    "emulator": _now("lab.emulator"),
    "film": _now("lab.film"),
    "game_options": _now("matches.options"),
    "installer.command": _now("commands.install", "installer.batch"),
    "installer.report": _now(table="installer.report:summary"),
    "installer.room": _now(TABLES="installer.room:BOOKKEEPING"),
    "match": _now("commands.match"),
    "printing.carpets": _now(
        "games.wolle.carpet_pages",
        playing_sheet="games.wolle.carpet_pages:playing_page",
        design_sheet="games.wolle.carpet_pages:design_page",
    ),
    "printing.command": _now(
        "commands.print", build="released.printing:build", _name="games.wolle.printed:_name"
    ),
    "printing.pen": _now(
        **_went("printing.inks", "MIST WHITE RED BLUE GREEN RUST GOLD SKY MINT LILAC PINK CREAM")
    ),
    "printing.rules_cards": _now(
        "released.printing",
        sequence="games.sequence.printed:rules_card",
        rat_a_tat="games.rat_a_tat.printed:rules_card",
        big_cat="games.big_cat.printed:rules_card",
        wolle="games.wolle.printed:rules_card",
    ),
    "rebuild_art": _now("commands.art"),
    "referees": _now("matches.referee"),
    "referees.big_cat": _now("games.big_cat.referee"),
    "referees.rat_a_tat": _now("matches.referee"),  # the match itself runs the clock
    "referees.wolle": _now("games.wolle.referee"),
    "release": _now(
        "bundler.release", "bundler.downloads", "commands.release", printing="printing.booklet"
    ),
    "screens": _now("lab.screens", "commands.screens", contact_sheet="lab.screens:collage"),
    "simulator.boards": _now(**_went("simulator.wiring", "SHIFT_ORDER PICO_KEYS TOUCH_RANGE")),
    "simulator.command": _now("commands.play"),
    "simulator.interpreter": _now(Restart="simulator.circuit:Restart"),
    "simulator.paint": _now(**{"Tiles.turns": "flips"}, flatten="simulator.frames:flatten"),
    "simulator.scene": _now(
        **_went("simulator.bitmaps", "readinto blit"),
        blinka="simulator.blinka:layers",
        shapes="simulator.blinka:shapes",
    ),
    "stress.command": _now("commands.stress"),
    "stress.hands": _now("lab.stress.hands", **{"Hands.row": "toolbar"}),
    "stress.monkey": _now("lab.stress.monkey"),
    "stress.mutate": _now("lab.stress.mutate"),
    "stress.secrets": _now("lab.stress.secrets"),
}

#: Where else a part of a game's desktop side may be, as a module named like the game's folder.
OLDER_PLACES = {"guide": "catgames_desktop.autoplay", "referee": "catgames_desktop.referees"}
#: In a game with no manifest, an option of the kind OWN is four numbers, which this reads.
OLDER_OPTION_READER = "games.big_cat.option_reader"
