"""Playing in Chromium."""

import json
import re

import pytest

from catgames_desktop import cli, games
from catgames_desktop.lab import chromium, screens
from catgames_desktop.lab.bench import web
from tests.web.visitor import FOLDER, ONE_WORKER, recorded

pytestmark = ONE_WORKER

QUICK = "log=on&deal=42&pace=instant&lessons=off&players=off"
WOLLE = f"{QUICK}&start=wolle&seats=human,hard"


@pytest.mark.parametrize(("device", "board"), [("laptop", "pybadge"), ("phone", "pyportal")])
def test_a_whole_game_by_keys_or_by_touch_is_the_simulators(visitor, device, board):
    steps, log = recorded(board, WOLLE, lambda child: child.play())
    child = visitor(device)
    child.play(WOLLE)
    assert child.replay(steps) == []
    assert child.log == log
    assert "catgames: over wolle" in log[-2]


def tours():
    quick = {("pico-240x240", "help"), ("pyportal_titano", "players")}
    for board in screens.BOARDS:
        for tour in ("shell", "help", "players", *games.ids()):
            yield pytest.param(
                board, tour, marks=() if (board, tour) in quick else pytest.mark.long
            )


@pytest.mark.parametrize(("board", "tour"), list(tours()))
def test_the_pictures_of_a_tour_are_the_simulators(visitor, board, tour):
    board_id, settings = screens.BOARDS[board]
    lines = (settings + screens.settings_for(tour)).lower().replace("catgames_", "").splitlines()
    query = "&".join(re.sub('[ "]', "", line) for line in lines)
    steps, _ = recorded(board_id, query, lambda child: list(screens.TOURS[tour](child)))
    child = visitor(has_touch=True, viewport={"width": 640, "height": 520})
    child.play(f"board={board_id}&{query}")
    assert len({args for command, args, _ in steps if command == "rest"}) > 10
    assert child.replay(steps) == []


@pytest.mark.parametrize(
    "game", ["sequence", "rat-a-tat", "wolle", pytest.param("big-cat", marks=pytest.mark.long)]
)
def test_a_game_between_computers_is_that_of_catgames_match(visitor, capsys, game):
    cli.main(["match", game, "--seats", "hard,easy", "--deal", "42", "--json"])
    wanted = json.loads(capsys.readouterr().out)
    child = visitor()
    child.play(f"{QUICK}&start={game}&seats=hard,easy")
    winners, moves = re.search(r"winners=(\S*) moves=(\d+)", child.wait_for("over")).groups()
    assert (winners, int(moves)) == (str(wanted["wins"].index(1)), wanted["moves"])


def test_a_game_goes_on_offline_after_its_tab_was_closed(visitor, root):
    moves = []
    steps, _ = recorded(
        "pybadge", WOLLE, lambda it: it.play(4) or moves.append(it.match.game.moves)
    )
    with chromium.serving(root) as served:
        child = visitor(address=served + FOLDER, service_workers="allow")
        child.play(WOLLE).evaluate("navigator.serviceWorker.ready")
        assert child.replay(steps) == []
        child.page.close(run_before_unload=True)
    child.log.clear()
    child.play(WOLLE)
    assert child.wait_for("start") == f"catgames: start wolle deal=42 moves={moves[0]}"
    assert not child.page.is_visible("#notice")
    page = child.play("board=pyportal&start=wolle&deal=7")
    assert page.get_attribute("#screen", "width") == "320"
    assert "the game that you saved" in page.inner_text("#notice")
    page.get_by_role("link", name="Draw a carpet").click()
    page.wait_for_selector("#bench")
    assert page.get_attribute(".to-play", "href").endswith("/?board=pyportal&start=wolle&deal=7")
    assert not [url for url in child.asked if "pyodide" in url]


def test_an_older_tab_never_saves_over_a_newer_one(visitor):
    child = visitor()
    older = child.play(WOLLE)
    child.play(WOLLE)
    child.tap("START")
    child.page.goto("about:blank")
    older.wait_for_selector("#carry-on")
    saved = older.evaluate("localStorage['catgames nvm']")
    older.evaluate("dispatchEvent(new Event('pagehide'))")
    assert older.evaluate("localStorage['catgames nvm']") == saved


def test_a_page_that_the_browser_brings_back_reads_the_saves_afresh(visitor):
    page = visitor().play()
    with page.expect_navigation():
        page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))")
    assert page.evaluate("performance.getEntriesByType('navigation')[0].type") == "reload"


def test_a_wrong_setting_is_named_as_text_and_the_rest_count(visitor):
    child = visitor()
    page = child.play("board=<b>x&Start=Wolle&deal=42&log=on&pace=fsat&dael=1&lock=on&utm_id=1")
    assert child.wait_for("start") == "catgames: start wolle deal=42 moves=0"
    said = [it.partition(": ")[2] for it in page.locator("#notice p").all_inner_texts()]
    assert said[0].startswith('board: "<b>x" is not one of hack_club_sprig, ')
    assert said[1:] == [
        'pace: "fsat" is not slow, normal, fast or instant',
        "dael is not a setting: try deal",
        "lock is only for a real board",
    ]


def test_a_link_takes_a_later_board_and_the_games_options(visitor):
    child = visitor()
    page = child.play("board=hack_club_sprig&start=wolle&log=on&options=wolle.cups=some")
    assert child.wait_for("start").startswith("catgames: start wolle")
    assert 'wolle.cups: "some" is not' in page.inner_text("#notice")
    page = child.play("start=wolle&options=wolle.cups=none")
    assert not page.locator("#notice p").count()


def test_a_browser_that_keeps_nothing_plays_and_says_so(visitor):
    child = visitor()
    child.context.add_init_script("Storage.prototype.setItem = () => { throw new Error() }")
    page = child.play(WOLLE)
    page.evaluate("dispatchEvent(new Event('pagehide'))")
    assert "not keeping anything" in page.inner_text("#notice")


def test_the_dice_rattle_and_light_up_for_the_mouse_and_for_a_shake(visitor):
    child = visitor()
    child.context.add_init_script(
        """window.heard = [];
        const start = AudioBufferSourceNode.prototype.start;
        AudioBufferSourceNode.prototype.start = function () {
          heard.push(this.buffer.duration);
          start.call(this);
        }"""
    )
    page = child.open("?start=dice")
    page.wait_for_load_state("networkidle")
    page.get_by_role("button", name="A: choose").click()
    page.wait_for_selector("#lights .lit")
    page.wait_for_function("() => heard.some((seconds) => seconds > 0.2)")
    page.wait_for_timeout(2500)  # so that the next sound cannot be the first roll's
    page.evaluate("heard.length = 0")
    page.keyboard.press("s")
    page.wait_for_function("() => heard.length")


def test_a_gamepad_plays(visitor):
    child = visitor()
    child.context.add_init_script(
        """window.pad = {buttons: [{pressed: false}], axes: [0, 0]};
        navigator.getGamepads = () => [null, pad]"""
    )
    page = child.play(QUICK)
    for change in ["axes[1] = 1", "axes[1] = 0"] + ["buttons[0].pressed ^= true"] * 4:
        page.evaluate(f"pad.{change}")
        child.wait(100)
    assert child.wait_for("start").startswith("catgames: start rat-a-tat")


def test_the_keyboard_reaches_every_control_and_each_has_a_name(visitor):
    child = visitor()
    page = child.play(QUICK)
    names = []
    for _ in range(8):
        page.keyboard.press("Tab")
        names.append(page.evaluate("document.activeElement.ariaLabel"))
    assert " ".join(name.split(":")[0] for name in names) == "Up Left Right Down A B Select Start"
    for _ in range(3):
        page.keyboard.press("Shift+Tab")
    page.keyboard.press("Enter")  # on the drawn A
    child.wait_for("screen setup")


def test_keys_steer_a_paw_over_a_touch_screen(visitor):
    child = visitor()
    child.play(f"board=pyportal&{QUICK}")
    child.tap("RIGHT", hold_ms=200)
    child.tap("A")
    child.wait_for("screen setup")


@pytest.mark.parametrize("device", ["phone", "phone-sideways", "tablet"])
def test_a_touch_device_is_filled_by_the_screen(visitor, device):
    page = visitor(device).play()
    box, room = page.locator("#screen").bounding_box(), page.viewport_size
    assert 0.95 < max(box["width"] / room["width"], box["height"] / room["height"]) <= 1.001
    assert not page.is_visible(".pad")


def test_the_page_can_go_onto_a_home_screen(visitor):
    child = visitor("phone")
    child.play()
    manifest = child.tools.send("Page.getAppManifest")
    assert manifest["errors"] == []
    for icon in json.loads(manifest["data"])["icons"]:
        assert child.page.request.get(child.address + icon["src"]).ok


@pytest.mark.parametrize("device", ["laptop", "phone", "tablet"])
def test_the_first_screen_is_a_small_download(browser, address, files, device):
    assert 400 < web.first_screen_kb(browser, address, files, device) <= web.FIRST_SCREEN_KB
