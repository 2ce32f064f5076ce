"""How to play: the open game's pages, from assets/help."""

from catgames.core.lines import each_line
from catgames.ui.screens import pages

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.ui.app import App
    from catgames.ui.menu import Target


class View(pages.View):
    """Pages are parted by a blank line. "Buttons" and "Tapping" show only where they apply."""

    def __init__(self, app: "App", back: "Target") -> None:
        every = [""]
        for line in each_line("assets/help/%s.txt" % app.game[0]):
            if line.strip():
                every[-1] += line + "\n"
            else:
                every.append("")
        other = "Tapping" if app.controls.keys else "Buttons"
        shown = [page.strip() for page in every if page and not page.startswith(other)]
        super().__init__(app, back, shown)
