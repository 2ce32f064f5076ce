"""A screen that cannot get its memory tries once more, and any error is told in full."""

import pytest

from catgames.core.match import EASY, GUEST
from catgames.core.saves import Store
from catgames.games import CATALOGUE
from catgames_desktop.simulator import Simulator
from tests.ui.family import finish, play_unseen, saved
from tests.ui.helpers import LONG_GAMES, device, game, toml, words

#: In a compiled bundle these have nothing in them, and are not loaded.
EMPTY = {"catgames.ui.parts", "catgames.games.wolle.grid"}


def starve(thing, method, times):
    """Make a method raise MemoryError so many times."""
    real, left = getattr(thing, method), [times]

    def short(*args):
        if left[0]:
            left[0] -= 1
            raise MemoryError("memory allocation failed, allocating 2048 bytes")
        return real(*args)

    setattr(thing, method, short)


def test_a_screen_is_built_again_with_everything_else_unloaded():
    with device() as child:
        assert "catgames.ui.screens.setup" in child.sim.modules
        loaded = []
        rect = child.app.scene.rect
        child.app.scene.rect = lambda *args: loaded.append(set(child.sim.modules)) or rect(*args)
        starve(child.app.scene, "rect", 1)
        child.choose("Dice")
        assert child.name == "dice" and child.sim.serial.count("catgames: retry dice") == 1
        assert not {"catgames.ui.screens.setup", "catgames.ui.menu"} & loaded[0]


def test_a_move_that_ran_short_while_it_was_shown_is_made_once():
    with device(start="wolle", seats="human") as child:
        starve(child.app.scene, "change", 1)
        child.tap("A")
        assert "catgames: retry" in child.sim.serial
        assert (child.name, game(child).moves) == (".view", 1)
        starve(child.app.scene, "change", 1)
        child.play(4)
        assert child.sim.serial.count("catgames: retry") == 2


@pytest.mark.parametrize("log", ["on", "off"])
def test_the_second_failure_is_the_error_screen_with_the_whole_traceback(log):
    with device(log=log) as child:
        starve(child.app.scene, "rect", 2)
        child.sim.tap("A")
        child.sim.wait(500)
        assert child.name == "error" and "MemoryError" in words(child)
        assert child.sim.serial.count("Traceback (most recent call last):") == 1
        assert 'catgames/ui/screens/setup.py", line' in child.sim.serial


@pytest.mark.parametrize("board", ["pybadge", "pyportal"])
@pytest.mark.parametrize(("most_frames", "pieces"), [(49, 2), (25, 3), (5, 13)])
def test_with_no_gap_for_its_tiles_sequence_shows_the_same_from_pieces(board, most_frames, pieces):
    def film(limit):
        frames = []
        with device(board) as child:
            sheets = child.sim.module("catgames.ui.sheet")
            read = sheets.Sheet.read

            def read_within_limit(sheet, frame, count=1, into=None):
                if "tiles" in sheet.path and count > limit:
                    raise MemoryError
                return read(sheet, frame, count, into)

            sheets.Sheet.read = read_within_limit
            child.set_up("Sequence Cats")
            child.on_rest = lambda: frames.append(child.sim.screenshot().tobytes())
            child.start()
            child.play(12)
            assert "retry" not in child.sim.serial
            return frames, len(child.view.table.pieces)

    whole, uncut = film(50)
    assert (uncut, film(most_frames)) == (0, (whole, pieces))


def test_among_computers_each_move_has_a_second_try_of_its_own():
    with Simulator("pybadge", toml(start="wolle", seats="easy,easy", pace="fast")) as sim:
        for _ in range(2):
            sim.expect("(?s)thinking.*thinking")  # so a move has been made
            starve(sim.machine.interpreter._main.app.scene, "change", 1)
            sim.expect("catgames: retry")
        sim.expect("catgames: over", 100_000)


def test_nothing_is_loaded_ahead_when_memory_is_low():
    with device() as child:
        child.sim.module("catgames.ui.app").gc.mem_free = lambda: 40_000
        child.set_up("Wolle")
        assert "catgames.games.wolle.rules" not in child.sim.modules
        child.start()
        assert child.name == ".view"


@pytest.mark.parametrize(("free", "kept"), [(40_000, True), (37_000, False)])
def test_code_that_the_last_screen_loaded_ahead_is_given_up_when_memory_is_short(free, kept):
    with device() as child:
        child.set_up("Wolle")
        child.pick(len(child.view.items) - 1)
        assert child.name == "goal" and "catgames.games.wolle.view" in child.sim.modules
        child.sim.module("catgames.ui.app").gc.mem_free = lambda: free
        child.tap("B")
        assert child.name == "setup"
        assert ("catgames.games.wolle.view" in child.sim.modules) == kept
        child.start()
        assert child.name == ".view"


@pytest.mark.parametrize("title", [title for name, title, _ in CATALOGUE if name in LONG_GAMES])
def test_a_game_is_loaded_ahead_one_module_at_a_time_so_that_a_press_waits_for_no_more(title):
    with device() as child:
        load_ahead, loads = child.app._load_ahead, []

        def noted():
            before = set(child.sim.modules)
            load_ahead()
            new = set(child.sim.modules) - before - EMPTY
            if child.name != "home":
                loads.append([name for name in new if name.startswith("catgames.")])

        child.app._load_ahead = noted
        child.set_up(title)
        child.start()
        child.home()
        child.choose(title)
        assert child.name == "saved"
    assert any(loads)
    assert [modules for modules in loads if len(modules) > 1] == []


def test_a_screen_that_is_left_holds_nothing():
    with device(start="wolle", seats="human") as child:
        table = child.view
        assert any(vars(table).values())
        child.tap("START")
        assert set(vars(table).values()) == {None}


def test_a_new_game_over_a_saved_one_first_frees_the_code_that_was_loaded_ahead():
    with device(start="wolle", seats="human") as child:
        child.play(2)
        child.home()
        child.choose("Wolle")
        assert "catgames.games.wolle.view" in child.sim.modules
        loaded = []
        box = child.app.scene.box
        child.app.scene.box = lambda *args, **more: (
            loaded.append(set(child.sim.modules)) or box(*args, **more)
        )
        child.choose("New game")
        assert child.name == "setup" and "catgames.games.wolle.view" not in loaded[0]


def test_the_second_try_comes_even_with_no_memory_left_to_empty_the_screen():
    def run_out(*_):
        raise MemoryError

    class Parts:
        __iter__ = run_out

    with device(start="sequence") as child:
        child.view.own_parts = Parts()
        child.view.press = run_out
        child.tap("RIGHT")
        assert child.name == ".view" and child.sim.serial.count("catgames: retry") == 1


def test_a_save_that_finds_no_gap_is_made_with_the_table_gone_and_play_goes_on():
    with device(start="wolle", seats="human") as child:
        child.play(2)
        store, tables = child.app.store, []
        flush = store.flush
        store.flush = lambda: tables.append(child.app.screen) or flush()
        starve(store, "flush", 1)
        child.play(1)
        child.sim.wait(2000)
        assert (child.name, tables, child.app.bookmark) == (".view", [None], None)
        assert Store(bytearray(child.sim.nvm)).get(3) == child.match.pack()


def test_a_finished_game_whose_save_finds_no_gap_is_saved_and_counts_once():
    with device(start="big-cat", players="on") as child:
        play_unseen(child, EASY)
        starve(child.app.store, "flush", 1)
        finish(child, EASY)
        assert (child.name, saved(child, GUEST, 2).played) == ("result", 1)
