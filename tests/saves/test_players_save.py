"""A save with players, which every later release must open. Never make players.nvm again.

In the simulator, Mia beat Bean at Wolle and solved a puzzle. Then she, Bean and Dad began
Rat-a-Tat Cat, which was saved after its third move.
"""

from pathlib import Path

from catgames.core.progress import tables
from catgames.games.wolle.puzzle_list import stars_of
from tests.ui.family import saved
from tests.ui.helpers import device, game


def test_it_opens_whole_and_plays_on():
    with device(nvm=Path(__file__).with_name("players.nvm").read_bytes(), players="on") as child:
        mia, dad = saved(child, 0, 3), saved(child, 1, 3)
        assert (mia.name, mia.look, mia.helps, dad.name, dad.look) == ("Mia", 0, 7, "Dad", 13)
        assert [breed for breed in range(42) if mia.has(breed)] == [5, 12, 34]
        assert (mia.medals, mia.rung, mia.beaten, mia.played, mia.won) == (2, 1, 1, 1, 1)
        assert (stars_of(mia, 0), tables(child.app.store)) == (3, [(b"\0\x14", b"\1\0")])
        child.choose("Rat-a-Tat Cat", "Continue")
        assert (list(child.match.names), game(child).moves) == (["Mia", "Bean", "Dad"], 3)
        child.play(3)
        assert game(child).moves > 5
