"""How to play: the open game's pages, from assets/help."""

from catgames.ui.screens import pages

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.ui.app import App
    from catgames.ui.menu import Target


class View(pages.View):
    """Pages are parted by a blank line. "Buttons" and "Tapping" show only where they apply."""

    def __init__(self, app: "App", back: "Target") -> None:
        with open("assets/help/%s.txt" % app.game[0]) as file:
            every = file.read().replace("\r", "").strip().split("\n\n")
        other = "Tapping" if app.controls.keys else "Buttons"
        super().__init__(app, back, [page for page in every if not page.startswith(other)])
