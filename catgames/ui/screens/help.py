"""How to play: the open game's pages, from assets/help."""

from catgames.core.lines import each_line
from catgames.core.words import _
from catgames.games import ID
from catgames.ui.screens import pages

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.ui.app import App
    from catgames.ui.routes import Target

# How the head of a page for only one kind of controls ends. Older help has only the title.
_FOR_KEYS = ("| keys", "Buttons")
_FOR_TOUCH = ("| touch", "Tapping")


def _translated(lines: list[str]) -> str:
    title, bar, art = lines[0].partition(" | ")
    return "%s\n%s" % ("".join((_(title), bar, art)), _(" ".join(lines[1:])))


class View(pages.View):
    """A game's help. Pages are parted by a blank line, and a head may end `| keys` or `| touch`."""

    def __init__(self, app: "App", back: "Target") -> None:
        every: list[list[str]] = [[]]
        for line in each_line("assets/help/%s.txt" % app.game[ID]):
            if line := line.strip():
                every[-1].append(line)
            else:
                every.append([])
        others = [_FOR_TOUCH if app.controls.keys else _FOR_KEYS]
        if app.adapter:
            others.append(_FOR_KEYS)
        for mark, title in others:
            every = [
                it for it in every if it and not (it[0].endswith(mark) or it[0].startswith(title))
            ]
        shown = [_translated(page) for page in every]
        if app.adapter:
            shown.append(app.adapter.page())
        super().__init__(app, back, shown)
