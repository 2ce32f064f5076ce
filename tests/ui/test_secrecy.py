"""Change the cards that nobody at the screen may see: no picture and no light may change."""

import random
import runpy
from pathlib import Path

import pytest

from catgames.games import CATALOGUE
from tests.ui.helpers import device, game, play_a_while, words


def looks(child, keys):
    """The picture and the lights on coming back to the game, and after each key."""
    child.app.go(".view")
    child.settle()
    found = []
    for key in (None, *keys):
        if key == "HOLD":
            child.open_curtain()
        elif key:
            child.tap(key)
        child.sim.wait(3000)
        found.append((child.sim.screenshot().tobytes(), child.sim.neopixels))
    return found


@pytest.mark.parametrize("name", [name for name, _, _ in CATALOGUE])
@pytest.mark.parametrize("seats", ["human,easy", "human,human,hard"])
def test_hidden_cards_change_no_picture(name, seats):
    folder = name.replace("-", "_")
    secrets = Path(__file__).parents[1] / "games" / folder / f"{folder}_secrets.py"
    disguise = runpy.run_path(secrets)["disguise"]
    picker = random.Random(1)
    with device(start=name, seats=seats) as child:
        for _ in range(4):
            play_a_while(child, 3)
            if not child.match:
                break
            # At the opening look, a lone player is rightly shown cards that they had not seen.
            while child.name == ".showdown" or "Remember" in words(child):
                child.move()
            played = game(child)
            # Until the curtain opens, the screen is everyone's.
            public = child.name == "curtain"
            for seat in range(played.seats) if public else [played.turn()]:
                keys = ["B", "SELECT"] if public and seat != played.turn() else ["HOLD", "SELECT"]
                saved, before = played.pack(), looks(child, keys)
                disguise(played, seat, picker)
                assert looks(child, keys) == before
                child.app.saver.match.game = played = type(played).unpack(saved)
            looks(child, [])
