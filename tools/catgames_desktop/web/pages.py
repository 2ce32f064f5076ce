"""Fills the pages' `$names` from the firmware's own tables."""

import dataclasses
import json
from collections.abc import Iterable
from html import escape
from string import Template

from catgames.config.settings_parser import PACES
from catgames.core.game import LAST_DEAL
from catgames.games import CATALOGUE, ID, TITLE
from catgames_desktop import paths
from catgames_desktop.bundler import downloads, release
from catgames_desktop.simulator.boards import BOARDS, Board

#: The parts that every page has, in files of these names.
PARTS = ("head", "links")


def _options(choices: Iterable[tuple[str, str]]) -> str:
    return "".join(
        f'<option value="{escape(it)}">{escape(words)}</option>' for it, words in choices
    )


def _facts(board: Board) -> dict[str, object]:
    return dataclasses.asdict(board) | {"touch": board.touch, "nvm_size": board.nvm_size}


def _how_it_is_played(board: Board) -> str:
    return f"{board.name} ({'touch' if board.touch else 'buttons'})"


def _values() -> dict[str, str]:
    titles = [(game[ID], game[TITLE]) for game in CATALOGUE]
    with_dice = [*titles, ("dice", "Dice")]
    lessons = [(f"learn:{game}", f"The lesson of {title}") for game, title in titles]
    tick = '<label><input type="checkbox" name="games" value="{}" checked> {}</label>'
    return {
        "boards": _options((it.id, _how_it_is_played(it)) for it in BOARDS.values()),
        "facts": escape(json.dumps({it.id: _facts(it) for it in BOARDS.values()})),
        "starts": _options(with_dice + lessons),
        "games": "".join(tick.format(game, escape(title)) for game, title in with_dice),
        "paces": _options((pace, pace.title()) for pace in PACES if pace != "normal"),
        "last_deal": str(LAST_DEAL),
        "screens": _options((it, it.replace("x", " × ")) for it in downloads.PICO_SCREENS),
        "downloads": _options(
            (f"{board} {screen}", label) for board, screen, label in release.kinds()
        ),
    } | {name: (paths.PAGE / f"{name}.part.html").read_text("utf-8").strip() for name in PARTS}


def filled(page: bytes) -> bytes:
    """A page as it is published."""
    return Template(page.decode()).substitute(_values()).encode()
