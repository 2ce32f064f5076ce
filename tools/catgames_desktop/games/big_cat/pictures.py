"""The pictures of BIG CAT that the tests keep and the README shows."""

from catgames_desktop.lab.film import Clip

REFERENCE = ("paying",)
README = {"pybadge": ("reward",), "pyportal": ("paying",)}
FILM = Clip(unseen=0, seen=4)
