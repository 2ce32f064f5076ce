"""Where the firmware's files are, in a checkout and in an installed wheel."""

from pathlib import Path

_HERE = Path(__file__).resolve().parent
_PACKED = _HERE / "drive"

#: The project's root folder, or None when running from an installed wheel.
CHECKOUT = None if _PACKED.is_dir() else _HERE.parents[1]
#: Holds code.py, boot.py, assets/ and LICENSE.
DRIVE = CHECKOUT or _PACKED
#: A `.po` file for each language, and the table of the room that each text has.
LANGUAGES = DRIVE / "languages"
#: The web page's own files.
PAGE = CHECKOUT / "tools/web/page" if CHECKOUT else _HERE / "page"
#: The `catgames` package, which is all that goes onto a board.
FIRMWARE = (CHECKOUT or _HERE.parent) / "catgames"
