"""What the players at the table are told, and what they are not shown too soon."""

from itertools import combinations

from catgames.games.rat_a_tat.rules import (
    _TOTALS,
    CHOOSING,
    DONE,
    DRAW,
    HIDDEN,
    HOLDING,
    KNOCK,
    PEEK,
    SCORED,
    SWAP,
    swap_move,
)
from catgames_desktop.games.rat_a_tat import guide
from tests.games.rat_a_tat.rat_a_tat_table import draw, idle, look, piles
from tests.ui.helpers import device, game, texts, words


def redraw(child):
    child.app.go(".view")
    child.settle()
    child.arrive()


def test_a_player_who_reaches_the_limit_is_told_and_marked():
    with device(seats="human,easy,easy") as child:
        child.set_up("Rat-a-Tat Cat", Game_ends_by=2)
        child.start()
        played = game(child)
        played.state[_TOTALS] = 99
        while played.phase() != SCORED:
            child.move()
        child.arrive()
        assert "Mochi is out!" in words(child)
        child.tap("A")
        marks = child.app.scene.marks.whole
        shown = [it[0] for it in child.app.scene.into if getattr(it, "bitmap", None) is marks]
        assert shown.count(25) == 1 and shown[0] == 25  # a frown, in the first column alone


def test_the_clock_runs_through_a_handover_but_not_through_a_pause_or_idling():
    with device(start="rat-a-tat", seats="human,human") as child:
        assert child.name == ".since"
        child.sim.wait(30_000)
        assert game(child).seconds() == 30
        child.tap("A", "START")
        paused = game(child).seconds()
        child.sim.wait(30_000)
        assert game(child).seconds() == paused
        child.choose("Play on")
        child.sim.wait(170_000)
        child.tap("B")
        assert 59 <= game(child).seconds() - paused <= 62


def test_the_knocker_hears_of_a_swap_in_the_last_turn_before_the_showdown():
    with device(start="rat-a-tat", seats="human,human") as child:
        played = look(game(child))
        idle(played, knock=True)
        draw(played, SWAP)
        redraw(child)
        guide.make(child, swap_move(1, 0, 2))
        assert child.name == ".since" and "Mochi: you were swapped!" in words(child)
        child.tap("A")
        assert child.name == ".showdown"


def test_no_card_is_turned_up_on_the_table_after_a_knock():
    with device(start="rat-a-tat", pace="normal") as child:
        child.play(3)
        shown = []

        def note():
            if child.name == ".view" and game(child).phase() == SCORED:
                table = child.view.table
                shown.extend(card.frame for card in table.own)
                shown.extend(table.rows[1][slot] for slot in range(4))

        child.sim.machine.on_frame = note
        assert KNOCK in game(child).legal()
        guide.make(child, KNOCK)
        assert child.name == ".showdown"
        assert shown and min(shown) >= HIDDEN


def test_among_people_a_drawn_card_cannot_be_kept_unseen():
    with device(start="rat-a-tat", seats="human,human") as child:
        played = look(game(child))
        piles(played, [3] * 10, [9])
        redraw(child)
        assert played.phase() == CHOOSING and DRAW in played.legal()
        child.tap(*"A" * 6)
        assert played.phase() == HOLDING and played.held() < PEEK
        child.hold(400)
        child.tap("A")
        assert DONE in played.legal()


def test_totals_of_four_digits_do_not_run_together():
    with device(start="rat-a-tat", seats="human" + ",easy" * 5) as child:
        played = game(child)
        played.scores[:] = bytes([21]) * len(played.scores)
        for seat in range(6):
            played.state[_TOTALS + 3 * seat : _TOTALS + 3 * seat + 2] = (1111 + seat).to_bytes(
                2, "little"
            )
        child.tap("SELECT", "SELECT")
        boxes = [box for text, box in texts(child) if text.strip().startswith("111")]
        assert len(boxes) == 6 and max(box[2] for box in boxes) <= 160
        for one, other in combinations(boxes, 2):
            assert one[2] + 6 < other[0] or one[3] <= other[1] or other[3] <= one[1]


def test_the_lowest_row_wins_the_round():
    with device(start="rat-a-tat") as child:
        while game(child).phase() != SCORED:
            child.move()
        child.arrive()
        scores = game(child).history()[-1]
        assert f"{('Mochi', 'Tigs')[scores.index(min(scores))]} wins the round!" in words(child)


def test_the_help_says_what_a_dealt_power_card_does():
    with device() as child:
        child.set_up("Rat-a-Tat Cat")
        child.tap("SELECT")
        assert any("Power card dealt into your row" in page for page in child.view.pages)
