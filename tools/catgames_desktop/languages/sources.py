"""Which languages there are. Each is one `.po` file, named by its code."""

import re
from pathlib import Path

from catgames.core.words import ENGLISH
from catgames_desktop import paths

#: Such as "de", or "pt_br" for one country's.
CODE = re.compile(r"[a-z]{2,3}(_[a-z]{2})?")


def path(code: str) -> Path:
    """A language's file, which need not exist."""
    return paths.LANGUAGES / f"{code}.po"


def codes() -> list[str]:
    """Every language's code, with English first."""
    found = sorted(file.stem for file in paths.LANGUAGES.glob("*.po"))
    return [ENGLISH, *(code for code in found if CODE.fullmatch(code) and code != ENGLISH)]
