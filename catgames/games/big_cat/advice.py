"""The bubble of BIG CAT. There is nothing to choose, so it has no hints."""

from catgames.core.words import _

TIPS = (("big-cat/back", 0, _("A big cat! Pay a\ncard for each slot")),)
