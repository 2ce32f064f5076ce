"""Each game from power-on to the podium and home again, with one switch or few buttons."""

from functools import partial

import pytest

from catgames.games import CATALOGUE, manifest
from catgames_desktop.lab.misfits import on_the_screen
from tests.access.players import one_switch, pad_and_a, two_buttons
from tests.ui.helpers import over

PLAYERS = {
    "one switch": one_switch,
    "a touch anywhere": partial(one_switch, "pyportal", "TOUCH", language="fr"),
    "two buttons": partial(two_buttons, language="de"),
    "a pad and A": partial(pad_and_a, language="es"),
}
each_game = pytest.mark.parametrize(("game", "title"), [entry[:2] for entry in CATALOGUE])


def watched(child):
    def look():
        assert list(on_the_screen(child)) == [], child.name

    child.on_rest = look
    return child


@each_game
@pytest.mark.parametrize("player", PLAYERS)
def test_a_first_game_with_its_lesson(player, game, title):
    with PLAYERS[player](lessons="on", players="on") as child:
        watched(child).choose(title)
        if manifest(game).goal:
            while child.name != "result":
                child.follow_paw()
            assert f"learnt {game}" in child.sim.serial
            child.tap("A")
        child.start()
        child.play()
        assert child.name == "result"
        assert over(child.sim.serial)[1] > 3
        child.home()


@each_game
@pytest.mark.parametrize("player", ["one switch", "two buttons", "a pad and A"])
def test_two_people_with_their_secrets(player, game, title):
    with PLAYERS[player](seats="human,human") as child:
        watched(child).set_up(title)
        child.start()
        child.play(14 if game != "last-treat" else 1)
        moves = child.match.game.moves
        child.home()
        child.choose(title, "Continue")
        assert child.match.game.moves == moves > 0
