"""How to play: the open game's pages, from assets/help."""

from catgames.ui.screens import pages

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.ui.app import App
    from catgames.ui.menu import Target


class View(pages.View):
    """Pages are parted by a blank line."""

    def __init__(self, app: "App", back: "Target") -> None:
        with open("assets/help/%s.txt" % app.game[0]) as file:
            super().__init__(app, back, file.read().replace("\r", "").strip().split("\n\n"))
