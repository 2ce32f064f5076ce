"""The pages in the browser's language."""

import pytest

from catgames_desktop.languages import books
from tests.web.visitor import ONE_WORKER, recorded

pytestmark = ONE_WORKER

QUICK = "log=on&deal=42&pace=instant&lessons=off&players=off"


def said(code, english):
    return books.texts(code, ("tools/web/",))[english]


@pytest.mark.parametrize(
    ("locale", "query", "code"),
    [
        ("de-AT", "", "de"),
        ("ja", "", "en"),
        ("de", "&language=FR", "fr"),
        ("es", "&language=en", "en"),
    ],
)
def test_the_page_and_the_game_follow_the_link_or_else_the_browser(visitor, locale, query, code):
    steps, _ = recorded("pybadge", f"{QUICK}&language={code}", lambda it: it.set_up("Wolle"))
    child = visitor(locale=locale)
    page = child.play(QUICK + query)
    assert page.get_attribute("html", "lang") == code
    link = "Draw a carpet" if code == "en" else said(code, "Draw a carpet")
    assert page.get_by_role("link", name=link).is_visible()
    assert not page.is_visible("#notice")
    assert child.replay(steps) == []


def test_one_switch_in_a_link(visitor):
    child = visitor()
    child.play(f"{QUICK}&switch=on&switch_pace=2")
    child.wait(5000)
    child.tap("B")
    assert "setup" in child.wait_for("screen setup", 2000)


def test_the_teachers_page_and_the_workshop_are_translated_too(visitor):
    teacher = visitor(locale="es-MX")
    page = teacher.open("setup.html")
    page.wait_for_selector("#zip:enabled", state="attached")
    assert page.input_value("#language") == "es" and page.is_checked("#replace")
    page.get_by_label(said("es", "Play with one switch")).check()
    page.click("#share")
    assert page.input_value("#link") == f"{teacher.address}?language=es&switch=on"
    for name, ready in (("setup.html", "#share"), ("workshop.html", "#bench")):
        teacher.open(name).wait_for_selector(ready)
        assert not {"the", "and", "your"} & set(teacher.page.inner_text("body").lower().split())
