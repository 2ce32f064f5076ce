"""CATGAMES_OPTIONS, which sets the games' defaults."""

import pytest

from catgames.games import manifest
from catgames_desktop.bundler.contents import parse_lines
from tests.ui.helpers import device, game, restart, words

EASIER = "wolle.cups=none, rat-a-tat.younger=on"


def named(game_id, values):
    """The options that are not at their default, as they are typed."""
    pairs = zip(manifest(game_id).options, values, strict=True)
    return {it.name: it.values[value] for it, value in pairs if value != it.default}


def dealt(child, title):
    child.set_up(title)
    child.start()
    options = named(child.game_id, game(child).options)
    child.home()
    return options


def test_each_game_gets_its_own():
    with device(options=EASIER) as child:
        assert dealt(child, "Wolle") == {"cups": "none"}
        assert dealt(child, "Rat-a-Tat Cat") == {"younger": "on"}
        assert dealt(child, "BIG CAT") == {}


def test_a_game_that_starts_by_itself_gets_them_too():
    with device(options=EASIER, start="wolle") as child:
        assert named("wolle", game(child).options) == {"cups": "none"}


def test_they_go_before_an_older_choice_and_a_newer_choice_goes_before_them():
    with device() as child:
        assert dealt(child, "Wolle") == {}
        child.set_up("Wolle")
        child.start()
        child.tap("START")
        nvm = bytes(child.sim.nvm)
    with device(nvm=nvm, options=EASIER) as child:
        assert dealt(child, "Wolle") == {"cups": "none"}
        child.set_up("Wolle")
        child.view.options[:] = manifest("wolle").defaults()
        child.start()
        child.tap("START")
        restart(child)
        child.home()
        assert dealt(child, "Wolle") == {}


@pytest.mark.parametrize(
    "typed",
    [
        "Wolle.Cups = None; Rat-a-Tat Cat.younger = yes",
        "wolle.cups=none rat-a-tat.younger=on",
        "“wolle.cups=none,rat-a-tat.younger=true,”",
        '["rat-a-tat.younger=on", "wolle.cups=none"]',
    ],
)
def test_however_they_are_typed(typed):
    clean, other = (parse_lines([f"CATGAMES_OPTIONS = {it}"]) for it in (EASIER, typed))
    assert sorted(other.option_values) == sorted(clean.option_values) != []


def test_a_value_may_have_commas():
    settings = parse_lines(["CATGAMES_OPTIONS = big-cat.penalties=1,2,3,5, wolle.cups=none"])
    assert sorted(value for *_, value in settings.option_values)[-1] == 0x5321


@pytest.mark.parametrize(
    ("typed", "problem"),
    [
        ("cups=none", "is not like game.option=value"),
        ("wool.cups=none", '"wool" is not sequence'),
        ("wolle.cup=none", '"cup" is not'),
        ("wolle.cups=some", 'wolle.cups: "some" is not'),
        ("wolle.cups=none, wolle.cups=none", "given twice"),
        ("big-cat.penalties=1,2,3", "cannot be"),
    ],
)
def test_a_fault_is_named_on_the_board_and_no_option_is_set(typed, problem):
    with device(options=typed) as child:
        assert child.name == "notice" and "CATGAMES_OPTIONS" in words(child)
        assert problem in child.sim.serial and not child.app.settings.option_values
