"""The home menu takes more games than fit on it."""

import pytest

from catgames.games import CATALOGUE, TITLE
from catgames_desktop import paths
from tests.examples.test_last_treat import with_the_example
from tests.ui.helpers import device, restart

TITLES = [game[TITLE] for game in CATALOGUE]
MORE = [f"Treat {letter}" for letter in "ABCDEF"][: 10 - len(TITLES)]


def ten_games():
    """Ours, and copies of the example under other names."""
    files, lines = {}, ""
    for number, title in enumerate(MORE, 10):
        game = title.lower().replace(" ", "-")
        lines += f'    ("{game}", "{title}", {number}),\n'
        for path, data in with_the_example().items():
            if "treat" in path:
                copy = path.replace("last-treat", game).replace(
                    "last_treat", game.replace("-", "_")
                )
                files |= {path: data, copy: data}
    catalogue = (paths.FIRMWARE / "games/__init__.py").read_text()
    return files | {"catgames/games/__init__.py": catalogue.replace("\n)\n", f"\n{lines})\n", 1)}


@pytest.mark.parametrize(("board", "pages"), [("pybadge", 3), ("pyportal", 4)])
def test_each_of_ten_games_is_reached_and_the_cursor_comes_back_to_it(board, pages):
    with device(board, files=ten_games()) as child:
        seen = []
        for _ in range(pages):
            seen += child.labels()[: child.labels().index("More games")]
            child.choose("More games")
        assert seen == TITLES + MORE
        child.set_up(MORE[-1])
        child.start()
        child.tap("A", "START")
        restart(child)
        assert child.labels()[child.view.picker.index] == MORE[-1]
        child.choose(MORE[-1], "Continue")
        assert child.name == ".view"
