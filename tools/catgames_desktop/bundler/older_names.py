"""Leaves `catgames.released` out of a compiled bundle, unless one of its games may need it."""

import re
from collections.abc import Mapping

FOLDER = "catgames/released/"
_OPTIONS = re.compile(r"catgames/games/\w+/options\.py")
_CALL = re.compile(r"^if not TYPE_CHECKING:\n    from catgames\.released import .*", re.M | re.S)


def needed(sources: Mapping[str, str]) -> bool:
    """Whether a game has no manifest, and so was written for the first release."""
    return any(_OPTIONS.fullmatch(path) and "MANIFEST" not in sources[path] for path in sources)


def without(sources: Mapping[str, str]) -> dict[str, str]:
    """The other modules, without the call that ends some of them."""
    return {
        path: _CALL.sub("", source.replace("\r\n", "\n"))
        for path, source in sources.items()
        if not path.startswith(FOLDER)
    }
