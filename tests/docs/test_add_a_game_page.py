"""The manifest that docs/add-a-game.md shows is a working one."""

import re

from catgames_desktop import paths
from tests.examples.test_last_treat import with_the_example
from tests.ui.helpers import device


def test_the_pages_manifest_plays_without_the_older_declaration():
    page = (paths.CHECKOUT / "docs/add-a-game.md").read_text()
    options = re.search(r"```python\n(.*?)```", page, re.S)[1]
    files = with_the_example() | {"catgames/games/last_treat/options.py": options}
    with device(files=files | {"catgames/released/games.py": None}, seats="hard,easy") as child:
        child.set_up("Last Treat", Last_one_loses=1)
        child.start()
        assert child.name == "result" and child.view.match.game.options == (1,)
