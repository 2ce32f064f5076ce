"""Each game asks for its own sounds, and none of them tells a secret."""

import pytest

from catgames.games.rat_a_tat.rules import DRAW, HOLDING
from catgames_desktop.games.rat_a_tat import guide
from tests.games.rat_a_tat.rat_a_tat_table import look, piles
from tests.ui.helpers import device, game


def heard(child):
    return [sound["name"] for sound in child.sim.machine.sounds]


@pytest.mark.parametrize(
    ("game_id", "sounds"),
    [
        ("sequence", {"MEOW", "CHIP", "STEP+5", "WIN"}),
        ("rat-a-tat", {"CARD", "KNOCK", "CHEER", "WIN"}),
        ("big-cat", {"ROAR+1", "ROAR+2", "ROAR+3", "CHEER", "WIN"}),
        ("wolle", {"RATTLE", "STEP+0", "STEP+5", "POINT", "CRASH", "WIN"}),
    ],
)
def test_a_lesson_has_its_games_sounds(game_id, sounds):
    with device(start=f"learn:{game_id}", pace="fast") as child:
        while child.name != "result":
            child.follow_paw()
        assert sounds <= set(heard(child))


def test_losing_to_the_computer_has_the_gentle_tune():
    with device(start="wolle", seats="human,hard") as child:
        played = game(child)
        child.play(level=1)
        assert played.winners() == [1] and heard(child)[-1] == "LOSS"


def test_a_secret_card_sounds_the_same_whether_it_is_a_cat_or_a_rat():
    sounds = []
    for card in (0, 9):
        with device(start="rat-a-tat", seats="human,human") as child:
            piles(look(game(child)), [card] * 10, [5])
            child.app.go(".view")
            child.settle()
            child.arrive()
            guide.make(child, DRAW)
            assert game(child).phase() == HOLDING and game(child).held() == card
            child.hold(400)
            child.tap("A")
            sounds.append(heard(child))
    assert sounds[0] == sounds[1] and sounds[0].count("CARD") == 2
