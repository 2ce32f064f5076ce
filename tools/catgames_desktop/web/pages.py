"""Fills the pages' `$names` from the firmware's own tables."""

import dataclasses
import json
from collections.abc import Iterable
from html import escape
from string import Template

from catgames.config.settings_parser import PACES
from catgames.core.game import LAST_DEAL
from catgames.games import CATALOGUE, ID, TITLE
from catgames.hardware.kits import KITS
from catgames_desktop import paths
from catgames_desktop.bundler import downloads, release
from catgames_desktop.bundler.descriptions import describe
from catgames_desktop.languages import catalogues, sources
from catgames_desktop.simulator.boards import BOARDS, Board

#: The parts that every page has, in files of these names.
PARTS = ("head", "links")


def _option(value: str, name: str, words: str = "") -> str:
    """A name stays as it is in every language. The words round it are translated."""
    around = f' data-words="{escape(words)}" data-name="{escape(name)}"' if words else ""
    shown = escape((words or "{name}").format(name=name))
    return f'<option value="{escape(value)}" translate="no"{around}>{shown}</option>'


def _options(choices: Iterable[tuple[str, ...]]) -> str:
    return "".join(_option(*choice) for choice in choices)


def _name_of(code: str) -> str:
    """What a language calls itself."""
    lines = catalogues.read(sources.path(code))[0]
    return next((it.forms[0] for it in lines if it.context == "this language" and it.forms), code)


def _facts(board: Board) -> dict[str, object]:
    more = {"touch": board.touch, "nvm_size": board.nvm_size, "screens": describe(board.id).screens}
    return dataclasses.asdict(board) | more


def _how_it_is_played(board: Board) -> str:
    return "{name} (touch)" if board.touch else "{name} (buttons)"


def _values() -> dict[str, str]:
    titles = [(game[ID], game[TITLE]) for game in CATALOGUE]
    lessons = [(f"learn:{game}", title, "The lesson of {name}") for game, title in titles]
    tick = (
        '<label translate="no"><input type="checkbox" name="games" value="{}" checked> {}</label>'
    )
    return {
        "boards": _options((it.id, it.name, _how_it_is_played(it)) for it in BOARDS.values()),
        "facts": escape(json.dumps({it.id: _facts(it) for it in BOARDS.values()})),
        "starts": _options(titles),
        "lessons": _options(lessons),
        "codes": " ".join(sources.codes()),
        "languages": _options((code, _name_of(code)) for code in sources.codes()[1:]),
        "games": "".join(tick.format(game, escape(title)) for game, title in titles),
        "paces": "".join(
            f'<option value="{it}">{it.title()}</option>' for it in PACES if it != "normal"
        ),
        "last_deal": str(LAST_DEAL),
        "screens": _options((it, it.replace("x", " × ")) for it in downloads.PICO_SCREENS),
        "kits": _options((kit, kit) for kit in KITS),
        "downloads": _options(
            (
                f"{board} {screen}",
                label.removesuffix(" screen").replace("x", " × ") if screen else label,
            )
            for board, screen, label in release.kinds()
        ),
    } | {name: (paths.PAGE / f"{name}.part.html").read_text("utf-8").strip() for name in PARTS}


def filled(page: bytes) -> bytes:
    """A page as it is published."""
    return Template(page.decode()).substitute(_values()).encode()
