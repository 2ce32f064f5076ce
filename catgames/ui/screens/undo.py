"""Takes back a lone person's last move. It draws nothing, and leads straight back to play."""

from catgames.core.match import TOOK_BACK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.ui.app import App


class View:
    """The computers' replies go too."""

    def __init__(self, app: "App") -> None:
        match = app.saver.match
        assert match
        match.game = type(match.game).unpack(match.before)
        match.before = b""
        match.flags |= TOOK_BACK
        app.saver.played()
        app.go(".view")
