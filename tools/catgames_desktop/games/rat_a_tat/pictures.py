"""The pictures of Rat-a-Tat Cat that the tests keep and the README shows."""

from catgames_desktop.lab.film import Clip

REFERENCE = ("rat",)
REFERENCE_HELP = (1,)
README = {"pybadge": ("rat",), "pyportal": ("cat",)}
FILM = Clip(unseen=1, seen=4)
