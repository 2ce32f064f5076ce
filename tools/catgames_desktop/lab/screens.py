"""Takes pictures of the screens: all of them, the README's, or those that the tests keep."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path

from PIL import Image, ImageDraw

from catgames.core.numbers import divide_up
from catgames.core.words import ENGLISH
from catgames.games import CATALOGUE, ID, TITLE
from catgames_desktop import games
from catgames_desktop.bundler.needs import PANEL_SIZES
from catgames_desktop.lab import film, tours
from catgames_desktop.lab.child import Child
from catgames_desktop.lab.images import PICO
from catgames_desktop.simulator import Simulator

Tour = Callable[[Child], Iterator[str]]

#: A name for each kind of screen: its board, and its settings.
BOARDS = {
    "pybadge": ("pybadge", ""),
    "pygamer": ("pygamer", ""),
    # A Pico's smallest screen looks just like a PyBadge's.
    **{f"pico-{size}": (PICO, f'CATGAMES_SCREEN = "{size}"\n') for size in PANEL_SIZES[1:]},
    "pyportal": ("pyportal", ""),
    "pyportal_titano": ("pyportal_titano", ""),
}
#: The boards that the README and the tests have pictures of.
REFERENCE_BOARDS = ("pybadge", "pyportal")
_SETTINGS = 'CATGAMES_DEAL = 7\nCATGAMES_PACE = "instant"\n'
_README_SCREENS = 6
_README_WIDTH = 1020
_GAP = 14


def _tours() -> dict[str, Tour]:
    found: dict[str, Tour] = {
        "shell": tours.shell,
        "help": tours.help_pages,
        "lessons": tours.lessons,
        "players": tours.players,
    }
    for entry in CATALOGUE:
        plain: Tour = partial(tours.first_look, entry[TITLE])
        found[entry[ID]] = games.given(entry[ID], "guide", "tour", plain)
    return found


def _reference() -> dict[str, str]:
    help_pages = []
    stops = {}
    for game in games.ids():
        pages: Sequence[int] = games.given(game, "pictures", "REFERENCE_HELP", ())
        help_pages += [f"{game}-{page}" for page in pages]
        stops[game] = " ".join(games.given(game, "pictures", "REFERENCE", ()))
    wanted = {"shell": "home dice-2 chart-2", "help": " ".join(help_pages)} | stops
    return {tour: names for tour, names in wanted.items() if names}


TOURS = _tours()
#: For each tour, the screens that the tests keep pictures of, with spaces between.
REFERENCE = _reference()


def settings_for(tour: str) -> str:
    """A game's own tour counts on who sits where, and so has anonymous seats."""
    return _SETTINGS + ('CATGAMES_PLAYERS = "off"\n' if tour in games.ids() else "")


def visit(board: str, tour: str, language: str = ENGLISH) -> Iterator[tuple[str, Child]]:
    """Stop at each screen of a tour."""
    board_id, settings = BOARDS[board]
    if language != ENGLISH:
        settings += f'CATGAMES_LANGUAGE = "{language}"\n'
    with Simulator(board_id, settings + settings_for(tour)) as sim:
        child = Child(sim)
        for name in TOURS[tour](child):
            yield f"{tour}-{name}", child


def main_screens(board: str, tour: str) -> Iterator[tuple[str, Image.Image]]:
    """The file name and the picture of each of a tour's reference screens."""
    wanted = {f"{tour}-{name}" for name in REFERENCE[tour].split()}
    for name, child in visit(board, tour):
        if name in wanted:
            wanted.remove(name)
            yield f"{board}-{name}.png", child.sim.screenshot()
        if not wanted:
            return
    raise LookupError(f"the {tour} tour no longer visits {', '.join(sorted(wanted))}")


def collage(shots: dict[str, Image.Image], room: int = 2020, named: bool = True) -> Image.Image:
    """The pictures in rows, each under its name."""
    width, height = next(iter(shots.values())).size
    if width < 240:
        width, height = 2 * width, 2 * height
    columns = room // (width + _GAP)
    rows = divide_up(len(shots), columns)
    size = (columns * (width + _GAP) + _GAP, rows * (height + _GAP) + _GAP)
    whole = Image.new("RGB", size, "#656b8c")
    for at, (name, shot) in enumerate(shots.items()):
        row, column = divmod(at, columns)
        x, y = _GAP + column * (width + _GAP), _GAP + row * (height + _GAP)
        whole.paste(shot.resize((width, height), Image.Resampling.NEAREST), (x, y))
        if named:
            ImageDraw.Draw(whole).text((x, y - 12), name, "white")
    return whole


def _shots(board: str, names: Iterable[str], language: str = ENGLISH) -> dict[str, Image.Image]:
    stops = (stop for tour in names for stop in visit(board, tour, language))
    return {name: child.sim.screenshot() for name, child in stops}


def save_all(board: str, names: Iterable[str], out: Path, language: str = ENGLISH) -> int:
    """Save each screen of these tours, and a collage of them. Returns how many there were."""
    (out / board).mkdir(parents=True, exist_ok=True)
    shots = _shots(board, names, language)
    for name, shot in shots.items():
        shot.save(out / board / f"{name}.png")
    collage(shots).save(out / f"{board}.png")
    return len(shots)


def save_reference(out: Path) -> None:
    """Save the pictures that the tests keep."""
    out.mkdir(parents=True, exist_ok=True)
    for board in REFERENCE_BOARDS:
        for tour in REFERENCE:
            for file, picture in main_screens(board, tour):
                picture.save(out / file, optimize=True)


def _readme_screens(board: str) -> list[str]:
    """Home and each game's first choice. Their other choices and the dice fill what is left."""
    firsts, others = [], []
    for game in games.ids():
        chosen = games.given(game, "pictures", "README", {}).get(board, ())
        firsts += [f"{game}-{name}" for name in chosen[:1]]
        others += [f"{game}-{name}" for name in chosen[1:]]
    return ["shell-home", *firsts, *others, "shell-dice-2"][:_README_SCREENS]


def save_readme(out: Path) -> None:
    """Save the README's pictures, and its film."""
    out.mkdir(parents=True, exist_ok=True)
    for board in REFERENCE_BOARDS:
        every = _shots(board, TOURS)
        chosen = {name: every[name] for name in _readme_screens(board)}
        whole = collage(chosen, _README_WIDTH, named=False)
        whole.quantize(64, dither=Image.Dither.NONE).save(out / f"{board}.png", optimize=True)
    film.make(out / "play.gif")
