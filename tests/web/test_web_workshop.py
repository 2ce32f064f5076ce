"""The carpet workshop in Chromium."""

import io
import re
from contextlib import redirect_stdout
from urllib.parse import quote

import pypdf
import pytest

from catgames.games.wolle import carpet
from catgames_desktop import cli, paths
from catgames_desktop.games.wolle import checker
from tests.web.visitor import ONE_WORKER

pytestmark = ONE_WORKER

BLUE = paths.DRIVE / "assets/carpets/b.txt"
SIGNS = BLUE.read_text().split()[-120:]


@pytest.fixture
def pupil(visitor):
    made = visitor()
    made.open("workshop.html").wait_for_selector("#bench")
    return made


def give(page, data, name="blue.txt"):
    page.set_input_files("#file", {"name": name, "mimeType": "text/plain", "buffer": data})
    page.wait_for_function("() => !document.getElementById('file').value")


def dots(page):
    return page.locator("#carpet .thing").evaluate_all("all => all.map((it) => it.dataset.sign)")


def test_a_carpet_from_blank_to_played(pupil, tmp_path):
    page = pupil.page
    cells = page.get_by_role("gridcell")
    assert page.is_disabled("#play")
    assert "A carpet has 6 mice (M), not 0." in page.inner_text("#faults")

    page.get_by_role("radio", name="mouse").check()
    for dot in (at for at, sign in enumerate(SIGNS) if sign == "M"):
        cells.nth(dot).click()
    assert "mice" not in page.inner_text("#faults")
    cells.first.focus()
    for dot, sign in enumerate(SIGNS):
        if sign not in ".M":
            page.keyboard.press(sign.lower())
        for key in ["ArrowDown", "Home"] if dot % 12 == 11 else ["ArrowRight"]:
            page.keyboard.press(key)
    page.fill("#timer", "5 4 4 3 3 2 2")
    page.fill("#name", "Con?")
    assert page.inner_text("#verdict").startswith("A fair carpet")

    name, data = pupil.download("#save")
    (tmp_path / name).write_bytes(data)
    assert (name, checker.faults(str(tmp_path / name))) == ("Con_.txt", [])
    assert carpet.read(str(tmp_path / name)).kinds == carpet.read(str(BLUE)).kinds

    page.click("#play")
    game = page.frame_locator("#trial iframe")
    game.locator("#cover").wait_for(state="hidden")
    frame = page.frames[1]
    with page.expect_console_message(lambda message: "over wolle" in message.text) as over:
        frame.goto(frame.url.replace("?", "?log=on&pace=instant&seats=hard,easy&deal=3&"))
    assert over.value.text.split()[4] == f"moves={moves_of(tmp_path / name)}"
    assert page.evaluate("localStorage['catgames nvm']") is None
    page.click("#trial-close")
    assert dots(page) == SIGNS


def moves_of(path):
    with redirect_stdout(io.StringIO()) as said:
        cli.main(["match", "wolle", "--deal", "3", "--option", f"carpet={path}"])
    return re.search(r"(\d+) moves", said.getvalue())[1]


def test_a_fault_is_marked_on_its_dot_and_undone(pupil):
    page = pupil.page
    give(page, BLUE.read_bytes())
    for dot in (1, 12):
        page.get_by_role("gridcell").nth(dot).press("x")
    assert "Row 1, dot 1: this mouse cannot be reached." in page.inner_text("#faults")
    assert page.locator(".faulty").first.get_attribute("aria-label").startswith("Row 1, dot 1:")
    page.click("#undo")
    page.keyboard.press("Control+z")
    assert (dots(page), page.locator(".faulty").count()) == (SIGNS, 0)


def test_the_computers_scores_are_those_of_catgames_match(pupil, capsys):
    words = ["--seats", "hard", "--games", "10", "--option", f"carpet={BLUE}", "--log"]
    cli.main(["match", "wolle", *words])
    wanted = [int(it) for it in re.findall(r"Won by \w+: \w+ (-?\d+)", capsys.readouterr().out)]
    give(pupil.page, BLUE.read_bytes())
    pupil.page.click("#score")
    shown = pupil.page.locator("#scores tr:last-child td").first.inner_text()
    assert shown == f"{sum(wanted) / 10:.1f} ({min(wanted)} to {max(wanted)})"


def test_a_name_stays_text_on_the_page_on_paper_and_in_a_link(pupil, visitor):
    page, name = pupil.page, "<img src=x> & Kätzchen"
    give(page, BLUE.read_bytes())
    page.fill("#name", name)
    page.evaluate("window.print = () => { document.title = 'printed' }; 0")
    page.click("#print")
    page.wait_for_function("() => document.title === 'printed'")
    (sheet,) = pypdf.PdfReader(io.BytesIO(page.pdf(format="Letter"))).pages
    assert name in " ".join(sheet.extract_text().split())

    page.click("#share")
    link = page.input_value("#link").removeprefix(pupil.address)
    friend = visitor().open(link)
    friend.wait_for_selector("#bench")
    assert (friend.input_value("#name"), dots(friend)) == (name, SIGNS)


def test_an_unfinished_carpet_outlives_the_tab_and_a_friends_link(pupil):
    page = pupil.page
    page.get_by_role("gridcell").nth(30).click()
    page.fill("#timer", "9 lives")
    mine = dots(page)
    page.close()
    page = pupil.open("workshop.html#name=Blue&carpet=" + quote(BLUE.read_text()))
    page.wait_for_selector("#bench")
    assert dots(page) == SIGNS
    page.select_option("#shelf", index=0)
    assert (dots(page), page.input_value("#timer")) == (mine, "9 lives")
    assert page.get_attribute("#timer", "aria-invalid") == "true"


def test_two_tabs_that_draw_on_one_carpet_lose_nothing(pupil):
    first = pupil.page
    first.get_by_role("gridcell").nth(0).click()
    second = pupil.open("workshop.html")
    second.get_by_role("gridcell").nth(1).click()
    first.get_by_role("gridcell").nth(2).click()
    assert dots(first)[:3] == list("M.M")
    first.select_option("#shelf", index=0)
    assert dots(first)[:3] == list("MM.")


def test_a_quick_stroke_paints_every_dot_and_is_undone_at_once(pupil):
    page = pupil.page
    page.get_by_role("gridcell").nth(12).drag_to(page.get_by_role("gridcell").nth(23))
    assert dots(page)[12:24] == ["M"] * 12
    page.click("#undo")
    assert "M" not in dots(page)


def test_a_fair_carpet_is_among_the_games_options(pupil):
    give(pupil.page, BLUE.read_bytes(), "Garden.txt")
    pupil.open("?start=wolle&lessons=off").wait_for_selector("#cover", state="hidden")
    assert pupil.page.evaluate("Module.FS.readdir('/drive/carpets')")[2:] == ["Garden.txt"]


def test_what_is_no_carpet_is_refused_and_the_drawing_stays(pupil, tmp_path):
    page = pupil.page
    give(page, BLUE.read_text().replace("\n", "\r\n").encode("utf-16"))
    for data, words in (
        (b"." * 5000, "too big for a carpet"),
        (BLUE.read_bytes().replace(b"\nM", b"\n<", 1), "column 1: '<' is not one of"),
        (b"rolls 1 2\n" + BLUE.read_bytes(), "It is a puzzle"),
        (bytes(range(256)), "cannot be opened"),
    ):
        give(page, data)
        assert words in page.inner_text("#notice")
        assert dots(page) == SIGNS
    with (tmp_path / "film.mp4").open("wb") as film:
        film.truncate(3 * 1024**3)
    page.set_input_files("#file", film.name)
    page.get_by_text("film.mp4 cannot be opened. It is too big").wait_for()
    page.evaluate("location.hash = 'carpet=' + '.'.repeat(1_000_000)")
    page.get_by_text("too long to be a carpet").wait_for()
    assert dots(page) == SIGNS
