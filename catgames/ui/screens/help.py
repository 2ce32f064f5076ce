"""How to play: the open game's pages, from assets/help."""

from catgames.core.lines import each_line
from catgames.games import ID
from catgames.ui.screens import pages

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.ui.app import App
    from catgames.ui.routes import Target

# Help from before there were marks has these titles in their place.
_MARKS_BY_TITLE = {"Buttons": "keys", "Tapping": "touch"}


def _mark(page: str) -> str:
    """For which controls a page is: "keys", "touch", or "" for all."""
    title, _, mark = (page.partition("\n")[0].split(" | ") + ["", ""])[:3]
    return mark.strip() or _MARKS_BY_TITLE.get(title.strip(), "")


class View(pages.View):
    """A game's help. Pages are parted by a blank line, and a head may end `| keys` or `| touch`."""

    def __init__(self, app: "App", back: "Target") -> None:
        every = [""]
        for line in each_line("assets/help/%s.txt" % app.game[ID]):
            if line.strip():
                every[-1] += line + "\n"
            else:
                every.append("")
        marks = ("", "keys" if app.controls.keys else "touch")
        shown = [page.strip() for page in every if page and _mark(page) in marks]
        super().__init__(app, back, shown)
