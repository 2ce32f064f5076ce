"""How to play: the open game's pages, from assets/help."""

from catgames.core.lines import each_line
from catgames.games import ID
from catgames.ui.screens import pages

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.ui.app import App
    from catgames.ui.routes import Target

# How the head of a page for only one kind of controls ends. Older help has only the title.
_FOR_KEYS = ("| keys", "Buttons")
_FOR_TOUCH = ("| touch", "Tapping")


class View(pages.View):
    """A game's help. Pages are parted by a blank line, and a head may end `| keys` or `| touch`."""

    def __init__(self, app: "App", back: "Target") -> None:
        mark, title = _FOR_TOUCH if app.controls.keys else _FOR_KEYS
        every: list[list[str]] = [[]]
        for line in each_line("assets/help/%s.txt" % app.game[ID]):
            if line := line.strip():
                every[-1].append(line)
            else:
                every.append([])
        shown = [
            "\n".join(page)
            for page in every
            if page and not (page[0].endswith(mark) or page[0].startswith(title))
        ]
        super().__init__(app, back, shown)
