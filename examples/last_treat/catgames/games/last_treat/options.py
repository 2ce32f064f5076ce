"""What can be chosen before a game of Last Treat."""

from catgames.core.match import EASY, HUMAN
from catgames.core.options import Option

SEATS = (2,)
DEFAULT_SEATS = (HUMAN, EASY)

LAST_LOSES = 0

OPTIONS = (Option("last-loses", "Last one loses", "Whoever takes the last treat loses."),)
