"""Looks at every frame for a card that the person holding the device may not see.

Who holds it is worked out from the hands on the controls, never from what the view believes.
"""

from typing import Any, Protocol

from catgames.games import ID
from catgames_desktop import games
from catgames_desktop.lab.stress.hands import Hands

#: In place of a seat, as the one who may see a card.
EVERYONE, NOBODY = -1, -2
_FAR_LEFT = -500  # the firmware parks a layer beyond this to hide it


def on_screen(*layers: Any) -> bool:
    """Whether a layer, given with the groups that it is in, can be seen."""
    return all(layer.x > _FAR_LEFT and not layer.hidden for layer in layers)


class Watcher(Protocol):
    """The class in a game's `secrets.py`. One is made, with the `Hands`, whenever play goes on."""

    def look(self, app: Any, match: Any) -> str:
        """A few words for what this frame wrongly shows, or "" if it shows nothing of the kind."""


class Secrets:
    """The one who shows each frame to the open game's watcher. `leak` is the first complaint."""

    def __init__(self, hands: Hands) -> None:
        self.hands = hands
        self.leak = ""
        self._watchers: dict[str, Watcher | None] = {}

    def look(self, app: Any) -> None:
        """Judge the frame that has just been drawn."""
        match, game = app.saver.match, app.game[ID]
        if not match or not self.hands.sim.machine.scene or app.name in ("pause", "home"):
            self._watchers.clear()  # the device may change hands here, so nobody is remembered
            return
        if game not in self._watchers:
            secrets = games.part(game, "secrets")
            self._watchers[game] = secrets.Watcher(self.hands) if secrets else None
        watcher = self._watchers[game]
        if watcher and (shown := watcher.look(app, match)):
            self.leak = self.leak or f"a hidden card is shown: {shown}"
