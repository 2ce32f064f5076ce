"""The pictures of Wolle that the tests keep and the README shows."""

from catgames_desktop.lab.film import Clip

REFERENCE = ("setup", "draw", "pause", "win")
README = {"pybadge": ("draw",), "pyportal": ("draw",)}
FILM = Clip(unseen=6, seen=4)
