"""A slip at a joint is found without running anything: by mypy, or by a check in `joints`."""

import re
import subprocess
import sys

import pytest

from catgames.games import EXTRAS, module_name
from catgames_desktop import paths
from tests.reading import joints
from tests.reading.sources import firmware

#: Each slip: its file in `catgames`, the right text and the wrong one. No two share a line.
FOR_MYPY = {
    "a misspelt screen": ("ui/screens/setup.py", "go(OPTIONS_SCREEN,", "go(OPTONS_SCREEN,"),
    "a screen's arguments left out": (
        "ui/play.py",
        "go(PAUSE_SCREEN, self.here(), offers, hinting)",
        "go(PAUSE_SCREEN)",
    ),
    "a wrong argument on a button": ("ui/screens/pause.py", "back, offers))", "offers, back))"),
    "a game's method": ("core/match.py", "game.play(move)", "game.paly(move)"),
    "the open game's method": ("ui/play.py", "len(self.game.legal())", "len(self.game.leagl())"),
    "a bot's function": ("ui/play.py", '"bot").choose', '"bot").chose'),
    "a game's module": (
        "ui/dealing.py",
        'rules = load(game, "rules")',
        'rules = load(game, "rule")',
    ),
    "a screen's method": ("ui/app.py", "screen.shown()", "screen.showed()"),
    "one game's own method": ("games/rat_a_tat/showdown.py", "game.history(", "game.histroy("),
    "a manifest's key": ("games/wolle/options.py", "    bests=(", "    best=("),
    "a manifest's field": ("ui/screens/setup.py", "self.about.sides", "self.about.side"),
    "a board's pin": ("hardware/boards/pybadge.py", '"pin_speaker"', '"pin_speeker"'),
    "a `by` one short": ("ui/menu.py", ", large=30)", ")"),
}
FOR_THE_CHECKS = {
    "a screen's name": ("ui/routes.py", '= "pause"', '= "puase"'),
    "a game's own screen": ("games/rat_a_tat/view.py", '".since"', '".sinse"'),
    "a bare name": ("ui/screens/error.py", "go(HOME_SCREEN)", 'go("hoem")'),
    "a module that stays": ("ui/memory.py", '"catgames.ui.idle"', '"catgames.ui.idel"'),
    "a library that stays": ("ui/memory.py", '"adafruit_display_text":', '"adafruit_text":'),
    "a game's module that stays": ("ui/memory.py", '"GAME.rules":', '"GAME.rule":'),
    "a module in a manifest": ("games/sequence/options.py", '"breeds"', '"breed"'),
    "a pin that is read": ("hardware/opening.py", 'get("pin_speaker")', 'get("pin_speeker")'),
    "a key that is read": ("hardware/opening.py", 'get("dac"', 'get("dak"'),
    "a hook by its name": (
        "ui/screens/setup.py",
        "self.about.sides",
        'getattr(self.about, "side", None)',
    ),
}


def planted(slips):
    """The firmware with all of these slips in it, and the place of each."""
    sources, places = dict(firmware()), {}
    for name, (file, right, wrong) in slips.items():
        path = f"catgames/{file}"
        assert sources[path].count(right) == 1, name
        places[name] = path, sources[path].partition(right)[0].count("\n") + 1
        sources[path] = sources[path].replace(right, wrong)
    return sources, places


def test_the_firmware_has_no_fault_at_a_joint():
    assert joints.faults(firmware()) == []


def test_each_extra_of_the_home_menu_is_a_module():
    for game, module, _label, _icon in EXTRAS:
        assert module_name(game, module).replace(".", "/") + ".py" in firmware()


@pytest.mark.parametrize("name", FOR_THE_CHECKS)
def test_a_slip_in_a_string_is_found(name):
    sources, places = planted({name: FOR_THE_CHECKS[name]})
    assert [fault[:2] for fault in joints.faults(sources)] == [places[name]]


def test_mypy_finds_each_of_the_other_slips(tmp_path):
    sources, places = planted(FOR_MYPY)
    for path, text in sources.items():
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_text(text, "utf-8")
    settings = str(paths.CHECKOUT / "pyproject.toml")
    command = [sys.executable, "-P", "-m", "mypy", "--config-file", settings, "--show-error-end"]
    said = subprocess.run([*command, "catgames"], cwd=tmp_path, capture_output=True, text=True)
    errors = re.findall(r"^(\S+):(\d+):\d+:(\d+):\d+: error", said.stdout.replace("\\", "/"), re.M)
    found = {
        (path, line) for path, first, last in errors for line in range(int(first), int(last) + 1)
    }
    assert [name for name, place in places.items() if place not in found] == [], said.stdout
