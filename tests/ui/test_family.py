"""Players, rivals, gifts and puzzles, by presses alone."""

from itertools import combinations
from pathlib import Path

import pytest

from catgames.core.match import EASY, FIRST_RIVAL, GUEST, HARD, HUMAN, RANDOM
from catgames.core.players import Player, known
from catgames.core.saves import Store
from catgames.games import CATALOGUE, manifest
from catgames.games.rat_a_tat.rules import DRAW, HIDDEN
from catgames.games.wolle.puzzle_list import stars_of
from catgames.games.wolle.rules import PASS
from catgames_desktop import paths
from catgames_desktop.games.rat_a_tat.guide import make as make_rat_move
from catgames_desktop.games.wolle.guide import make, solve_puzzle
from catgames_desktop.lab.misfits import overlap
from catgames_desktop.lab.screens import BOARDS
from tests.ui.family import finish, nvm_with, saved
from tests.ui.helpers import device, game, restart, texts, words

both_ways = pytest.mark.parametrize("board", ["pybadge", "pyportal"])
LONG_NAMES = ("Wilhelmi", "Maximili", "Anna-Lou", "Grandpas", "Mohammed", "Emma May")


def family(*names, board="pybadge", **settings):
    helps = settings.pop("helps", ())
    return device(board, nvm_with(names, helps), players="on", **settings)


@pytest.mark.parametrize("name", [entry[0] for entry in CATALOGUE if manifest(entry[0]).ladder])
def test_three_presses_of_a_put_a_guest_against_the_kitten(name):
    with device(games=name, players=None, lessons="off") as child:
        child.tap("A", "A")
        assert list(child.match.levels) == [HUMAN, FIRST_RIVAL]
        assert list(child.match.names) == ["Mochi", "Bean"]


@both_ways
def test_a_new_player_is_typed_seated_and_there_in_every_game_after_a_power_cut(board):
    with device(board, players="on") as child:
        child.set_up("Wolle")
        child.pick(2)
        child.new_player("mia", look=2)
        child.pick(3)
        child.choose("New")
        child.pick_cell(0)
        child.pick(len(child.view.items) - 3)
        child.pick(child.view.items.index("Dad"))
        child.type_name("")
        child.home()
        child.sim.wait(3000)
        restart(child)
        for _game, title, _number in CATALOGUE:
            child.set_up(title)
            assert (child.view.names, child.view.cats) == (["Mia", "Dad"], [2, 0])
            child.home()


def test_a_name_is_refused_if_it_is_empty_taken_or_too_long():
    with family("Mia") as child:
        child.choose("More", "Players", "New")
        child.tap("A")
        child.type_name("mia")
        assert "That name is taken" in words(child)
        child.tap("B", "B", "B")
        child.type_name("")
        assert "Type a name first" in words(child)
        child.type_name("abcdefghi")
        assert Player(child.app.store, 1).name == "Abcdefgh"


def test_a_player_who_takes_another_seat_changes_places_and_nobody_leaves_the_table():
    with family("Mia", "Dad", "Gran") as child:
        child.set_up("Wolle")
        child.give_seat(0, "Gran")
        assert child.view.names == ["Gran", "Dad", "Mia"]
        child.give_seat(1, "Nobody")
        assert child.view.names == ["Gran", "Mia"]
        child.pick(4)
        assert child.view.names == ["Gran", "Mia", "Dad"]


def test_a_family_that_a_game_has_no_table_for_gets_a_computer_or_sits_out():
    with family(*LONG_NAMES[:5]) as child:
        child.set_up("Sequence Cats")
        assert child.view.levels == [HUMAN] * 5 + [EASY]
        child.home()
        child.set_up("BIG CAT")
        assert child.view.names == list(LONG_NAMES[:4])


def test_the_first_player_keeps_what_they_won_as_a_guest():
    with device(start="wolle", players="on") as child:
        finish(child, HARD)
        child.home()
        child.choose("More", "Players")
        child.new_player("a")
        child.tap("B")
        child.new_player("b")
        assert [Player(child.app.store, who, 3).rung for who in (0, 1, GUEST)] == [1, 0, 0]
        child.home()
        child.set_up("Wolle")
        assert child.view.names == ["A", "Dot"]


def test_six_players_with_their_help_are_all_saved_on_coming_home():
    with device(players="on") as child:
        child.choose("More", "Players")
        for name in "abcdef":
            child.new_player(name)
            child.choose("Help")
            child.tap("A", "B", "B")
        child.home()
        child.sim.wait(2000)
        assert [saved(child, who).helps for who in range(6)] == [1] * 6


@both_ways
def test_a_win_is_saved_before_its_podium_and_its_cats_are_shown_before_the_next_rival(board):
    with family("Mia", board=board, start="wolle") as child:
        finish(child, HARD)
        assert (child.name, saved(child, 0, 3).rung) == ("result", 1)
        gifts = len(child.view.match.gifts)
        child.play_again()
        assert child.sim.serial.count("screen gift") == gifts >= 2
        assert list(child.match.names) == ["Mia", "Dot"]


@pytest.mark.parametrize(("answer", "rival"), [("Keep Dot", "Dot"), ("Play Bean", "Bean")])
def test_after_three_losses_the_rung_below_is_offered(answer, rival):
    with family("Mia", start="wolle") as child:
        finish(child, HARD)
        for _ in range(3):
            child.play_again()
            finish(child, None)
        child.tap("RIGHT", "A", "B")
        child.choose(answer)
        assert child.match.names[1] == rival


def test_a_parents_hard_opponent_is_not_left_for_the_child():
    with family("Dad") as child:
        child.set_up("Wolle")
        child.give_seat(1, "Hard")
        child.start()
        child.home()
        child.set_up("Wolle")
        assert child.view.levels == [HUMAN, HARD]
        child.pick(2)
        child.new_player("mia")
        assert child.view.names == ["Mia", "Bean"]
        child.give_seat(1, "Silly")
        child.start()
        child.home()
        child.set_up("Wolle")
        for name, level in (("Guest", FIRST_RIVAL), ("Dad", HARD), ("Mia", RANDOM)):
            child.give_seat(0, name)
            assert child.view.levels == [HUMAN, level]


def test_the_offer_of_the_rung_below_comes_before_the_scores_too():
    with family("Mia", start="wolle") as child:
        finish(child, HARD)
        for _ in range(3):
            child.play_again()
            finish(child, None)
        child.tap("A", "A")
        child.choose("Play Bean")
        child.play_again()
        assert child.match.names[1] == "Bean"


def test_no_hint_comes_unasked_before_a_drawn_card_has_been_looked_at():
    with family("Mia", "Dad", helps=(4, 0), start="rat-a-tat", deal=9) as child:
        child.play(2)
        child.arrive()
        make_rat_move(child, DRAW)
        child.sim.wait(6000)
        assert "Hold to" in words(child) and "thinking" not in child.sim.serial
        child.hold(600)
        child.sim.wait(4000)
        assert "thinking seat=0" in child.sim.serial


def test_help_belongs_to_the_player_and_not_to_the_table():
    with family("Mia", "Dad", helps=(7, 0)) as child:
        child.set_up("Wolle")
        child.start()
        assert [game(child).cup_cost(seat) for seat in (0, 1)] == [0, 2]
        child.move()
        for _ in range(2):
            seat, drawn = game(child).turn(), []
            for _ in range(2):
                child.sim.wait(2000)
                drawn.append(len(child.view.path) > 1)
            assert drawn == [False, seat == 0]
            child.tap("A") if seat == 0 else child.move()
        child.home()
        child.set_up("Rat-a-Tat Cat")
        child.start()
        child.play(2)
        seen = {}
        while len(seen) < 2:
            child.arrive()
            child.do("press", "B")
            child.sim.wait(400)
            seen.setdefault(child.view.me, child.view.table.own[0].frame != HIDDEN)
            child.do("release", "B")
            child.settle()
            child.move()
        assert seen == {0: True, 1: False}


def test_no_hint_comes_unasked_once_the_player_has_pressed():
    with family("Mia", helps=(4,), start="sequence") as child:
        child.tap("RIGHT")
        child.sim.wait(6000)
        assert not child.view.spaces


def test_a_saved_game_goes_on_with_its_own_players_and_rival():
    with family("Mia", "Dad", seats="human,rival5,human", start="rat-a-tat") as child:
        child.play(3)
        child.tap("START")
        nvm = child.sim.nvm
    with device(nvm=nvm, players="on") as child:
        child.choose("Rat-a-Tat Cat", "Continue")
        assert list(child.match.names) == ["Mia", "Pearl", "Dad"]
    with device(nvm=nvm, players="off") as child:
        child.choose("Rat-a-Tat Cat", "Continue")
        assert list(child.match.names) == ["Mochi", "Pearl", "Luna"]
        assert list(child.match.players) == [0, GUEST, 1]  # for when they are back


def test_with_players_off_a_remembered_rival_is_easy():
    with family("Mia") as child:
        child.set_up("Wolle")
        child.start()
        child.home()
        child.sim.wait(2000)
        nvm = child.sim.nvm
    with device(nvm=nvm) as child:
        child.set_up("Wolle")
        assert child.view.levels == [HUMAN, EASY]


def test_with_players_off_the_seats_are_anonymous_and_nothing_is_earned():
    with device(nvm=nvm_with(["Mia"]), start="wolle") as child:
        assert (list(child.match.levels), child.match.names[0]) == ([HUMAN, EASY], "Mochi")
        finish(child, HARD)
        assert not (child.view.match.gifts or child.view.match.wins or saved(child, 0, 3).played)
        child.home()
        child.choose("More")
        assert "Players" not in child.labels()


def test_next_class_erases_the_players():
    with family("Mia", "Dad") as child:
        child.choose("More", "Settings")
        child.dial("Next class")
        child.choose("Erase all")
        assert known(Store(bytearray(child.sim.nvm))) == []


def test_removing_a_player_asks_first():
    with family("Mia", "Dad") as child:
        child.choose("More", "Players", "Dad", "Remove")
        child.tap("A")
        assert known(child.app.store) == [0, 1]
        child.choose("Remove", "Remove")
        assert child.labels() == ["Mia", "Guest", "New"]


def test_an_adopted_cat_can_be_worn_and_any_page_can_be_read():
    with family("Mia", start="big-cat") as child:
        finish(child, EASY)
        breed = child.view.match.gifts[0][2]
        child.home()
        child.choose("More", "Players", "Mia", "Cat")
        child.pick_cell(child.view.looks.index(6 + breed))
        assert Player(child.app.store, 0).look == 6 + breed
        child.home()
        child.choose("Album")
        child.pick_cell(29)
        assert "30 of 42" in words(child)


@pytest.mark.parametrize("name", ["sequence", "rat-a-tat", "big-cat", "wolle"])
def test_what_the_first_release_saved_is_whole_after_a_player_has_finished_its_game(name):
    old = (Path(__file__).parents[1] / "saves" / f"{name}.nvm").read_bytes()
    title = next(entry[1] for entry in CATALOGUE if entry[0] == name)
    with device(nvm=old, players="on") as child:
        child.choose("More", "Players")
        child.new_player("a")
        child.home()
        child.choose("More", "Records")
        assert "won 0 of 1" in words(child)
        child.home()
        child.choose(title, "Continue")
        finish(child, EASY)
        before, after = Store(bytearray(old)), Store(bytearray(child.sim.nvm))
        assert [after.get(key) for key in (16, 19, 20)] == [before.get(key) for key in (16, 19, 20)]
        assert Player(after, GUEST, child.app.game[2]).played == 1


@both_ways
def test_a_puzzle_keeps_its_most_stars_and_leaves_the_saved_game_alone(board):
    with family("Mia", board=board, start="wolle") as child:
        child.play(4)
        child.home()
        wolle = child.app.store.get(3)
        child.choose("Puzzles")
        child.pick_cell(6)
        solve_puzzle(child)
        assert "stars=3" in child.sim.serial and stars_of(saved(child, 0), 6) == 3
        child.choose("Try again")
        make(child, PASS)
        assert "stars=0" in child.sim.serial and stars_of(saved(child, 0), 6) == 3
        assert Store(bytearray(child.sim.nvm)).get(3) == wolle


def test_a_pause_just_as_a_puzzle_ends_loses_neither_its_stars_nor_the_saved_game():
    with device(start="wolle", pace="slow") as child:
        child.play(4)
        child.home()
        child.choose("Puzzles")
        child.tap("A", "DOWN", "DOWN", "DOWN")
        child.sim.tap("A")
        child.tap("START")
        child.choose("Play on")
        assert "solved 1 score=1 stars=3" in child.sim.serial and child.app.store.has(3)


def test_b_takes_a_puzzles_last_thread_back_and_gives_no_hint():
    with device() as child:
        child.choose("Puzzles")
        child.pick_cell(11)
        start = game(child).pack()
        child.tap("B")
        assert len(child.view.path) == 1
        make(child, game(child).legal()[1])
        child.tap("B")
        assert game(child).pack() == start


def test_a_childs_own_puzzle_is_played_and_a_faulty_one_is_named():
    good = (paths.DRIVE / "assets/puzzles/01.txt").read_text()
    files = {"puzzles/Amy.txt": good, "puzzles/Ben.txt": good.replace("rolls 3", "rolls 9")}
    with device(files=files) as child:
        child.choose("Puzzles")
        child.tap("SELECT", "A", "DOWN", "DOWN", "DOWN", "A")
        assert "solved 31 score=1 stars=3" in child.sim.serial
        child.choose("Next")
        assert "puzzles/Ben.txt" in words(child) and "line 3" in words(child)


@pytest.mark.parametrize("board", ["pybadge", "pico-240x240", "pyportal", "pyportal_titano"])
@pytest.mark.parametrize(("game_id", "title"), [entry[:2] for entry in CATALOGUE[:4]])
def test_the_longest_names_fit_in_every_picture_of_a_game(board, game_id, title):
    screen = "240x240" if "pico" in board else None
    for count in (2, max(manifest(game_id).seats)):
        with family(
            *LONG_NAMES[:count], board=BOARDS[board][0], screen=screen, pace="fast"
        ) as child:
            faults = set()

            def look(child=child, faults=faults):
                lines = texts(child)
                width = child.sim.machine.size[0]
                faults.update(it[0] for it in lines if it[1][0] < 0 or it[1][2] > width)
                faults.update(
                    (a[0], b[0]) for a, b in combinations(lines, 2) if overlap(a[1], b[1])
                )

            child.sim.machine.on_frame = look
            child.set_up(title)
            child.start()
            child.play(2 * count + 3)
            finish(child, EASY)
            child.home()
            assert not faults
