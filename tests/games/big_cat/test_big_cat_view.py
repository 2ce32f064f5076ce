import pytest

from tests.ui.helpers import device, game, over


@pytest.mark.parametrize("pace", ["normal", "instant"])
def test_a_press_lays_one_card_and_holding_runs_on(pace):
    with device(start="big-cat", seats="human,human", pace=pace) as child:
        child.tap("A")
        assert game(child).laid() == 1
        played = game(child)
        child.hold(3000)
        assert played.laid() > 10


def test_the_debt_counts_down_on_the_screen_and_the_lights():
    with device(start="big-cat", seats="human,human") as child:
        seen = set()
        for _ in range(60):
            child.tap("A")
            if owed := game(child).owed():
                seen.add(owed)
                assert child.view.debt.count(0) == owed
                assert sum(any(pixel) for pixel in child.sim.neopixels) == owed
        assert seen == {1, 2, 3, 4, 5}


def test_the_game_plays_itself_to_the_same_end():
    with device(start="big-cat") as child:
        child.play()
        by_hand = over(child.sim.serial)
    with device(start="big-cat") as child:
        child.tap("START")
        child.choose("Play for me")
        assert over(child.sim.serial) == by_hand


def test_a_lion_stays_on_top_for_more_than_a_second():
    with device(start="big-cat", pace="normal") as child:
        child.match.game.hand_out([bytes((13, 1, 1)), bytes((2,) * 9)], 0)
        tops = []
        child.sim.machine.on_frame = lambda: tops.append(
            (child.view.pile[-1:], child.sim.machine.now)
        )
        child.tap("A")
        laid, covered = (min(at for top, at in tops if top == [card]) for card in (13, 2))
        assert covered - laid > 1400
