"""The pictures of Sequence Cats that the tests keep and the README shows."""

from catgames_desktop.lab.film import Clip

REFERENCE = ("space", "curtain")
README = {"pybadge": ("card", "team-win"), "pyportal": ("space",)}
FILM = Clip(unseen=7, seen=2)
