"""Secrets stay hidden through pauses, long holds and rests."""

import pytest

from tests.ui.helpers import device, words


@pytest.mark.parametrize(
    ("name", "seats", "shown"),
    [
        ("sequence", "human,human", False),
        ("rat-a-tat", "human,easy,human", False),
        ("big-cat", "human,human", False),
        ("wolle", "human,human", True),
        ("sequence", "human,easy", True),
    ],
)
def test_the_deal_number_shows_only_where_it_tells_nobodys_cards(name, seats, shown):
    with device(start=name, seats=seats, deal=4321) as child:
        if child.name == ".since":
            child.tap("A")
        child.tap("START")
        assert child.name == "pause" and ("4321" in words(child)) == shown


@pytest.mark.parametrize("seconds", [10, 61, 200])
def test_cards_lie_face_down_after_a_hold_of_any_length(seconds):
    with device(start="rat-a-tat", seats="human,human") as child:
        child.tap("A")
        row = child.view.table.own
        down = [card.frame for card in row]
        child.sim.press("A")
        child.sim.wait(1000)
        assert [card.frame for card in row] != down
        child.sim.wait(seconds * 1000)
        child.sim.release("A")
        child.sim.wait(100)
        assert [card.frame for card in row] == down


@pytest.mark.parametrize("board", ["pybadge", "pyportal", "raspberry_pi_pico"])
@pytest.mark.parametrize("seconds", [61, 170])
def test_a_hand_that_is_left_open_goes_behind_the_curtain(board, seconds):
    with device(board, start="sequence", seats="human,human") as child:
        child.open_curtain()
        child.sim.wait(seconds * 1000)
        assert child.name == "curtain"
        child.tap("A")
        assert child.name == "curtain"


def test_a_low_battery_is_told_while_the_screen_is_dim():
    with device() as child:
        child.sim.wait(65_000)
        child.sim.machine.battery_volts = 3.2
        child.sim.wait(31_000)
        assert "Battery low" in words(child)
