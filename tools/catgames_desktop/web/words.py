"""Each language's files for the site: the pages' own words, and packs for the two Pythons."""

import json
import re

from catgames_desktop import paths
from catgames_desktop.languages import books, sources
from catgames_desktop.web.packs import pack

_PAGE = "tools/web/page/"
#: Each page's file, by the first class of its body.
_PAGES = {"play": "index.html", "workshop": "workshop.html", "setup": "setup.html"}
_FOR_PLAY = (*books.SCREEN, "tools/catgames_desktop/browser/address.py")


def _places(page: str) -> tuple[str, ...]:
    """A page's file, and every script that it runs."""
    scripts = [f"{page}.js"]
    for script in scripts:
        imported = re.findall(r"from '\./(.+?)'", (paths.PAGE / "js" / script).read_text("utf-8"))
        scripts += [name for name in imported if name not in scripts]
    return _PAGE + _PAGES[page], *(f"{_PAGE}js/{name}" for name in scripts)


def files() -> dict[str, bytes]:
    """By their paths in the site."""
    made = {}
    for code in sources.codes()[1:]:
        for page in _PAGES:
            words = json.dumps(books.texts(code, _places(page)), ensure_ascii=False)
            made[f"words/{code}-{page}.json"] = words.encode()
        for name, places in (("play", _FOR_PLAY), ("tools", books.PYTHON)):
            book = {f"drive/{books.path(code)}": books.book(code, places)}
            made[f"packs/{code}-{name}.pack"] = pack(book)
    return made
