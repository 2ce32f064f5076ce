"""`catgames print`, judged by what is in the PDF."""

import io
import re

import pytest
from pypdf import PdfReader

from catgames.games import CATALOGUE
from catgames.games.wolle import carpet, rules
from catgames_desktop import cli, games, paths
from catgames_desktop.games.wolle import carpet_pages, printed
from catgames_desktop.printing import booklet, button_card, pen, pictures

YELLOW = paths.DRIVE / "assets/carpets/a.txt"
TITLES = ["Wolle: Carpet A: Yellow", "Wolle: Carpet B: Blue", "Design a carpet", "Sequence Cats"]
TITLES += ["Rat-a-Tat Cat", "BIG CAT", "Wolle"]
TITLES += [title for game, title, _ in CATALOGUE[4:] if games.given(game, "printed", "rules_card")]
TITLES += ["The buttons", "Is the die fair?"]


@pytest.fixture(scope="module")
def a4():
    return booklet.build("a4")


def words(page):
    return " ".join(page.extract_text().split())


def test_a4_has_every_page(a4):
    pdf = PdfReader(io.BytesIO(a4))
    assert [entry.title for entry in pdf.outline] == TITLES
    assert [round(side) for side in pdf.pages[7].mediabox[2:]] == [595, 842]
    assert "Lion Pay 5 cards" in words(pdf.pages[5])


@pytest.mark.parametrize(("code", "word"), [("de", "Löwe"), ("es", "León"), ("fr", "fauve")])
def test_every_page_is_in_the_language(tmp_path, code, word):
    assert cli.main(["print", "--out", str(tmp_path / "it.pdf"), "--language", code]) == 0
    pages = [words(page) for page in PdfReader(tmp_path / "it.pdf").pages]
    assert len(pages) == len(TITLES)
    assert word in pages[5]
    assert not [page for page in pages if re.search(r"\b(the|and|your)\b", page)]


def test_its_own_pdf_is_replaced_by_the_same_bytes(a4, tmp_path):
    out = tmp_path / "cards.pdf"
    out.write_bytes(a4 + b"old")
    assert cli.main(["print", "--out", str(out)]) == 0
    assert out.read_bytes() == a4


def test_own_carpet_on_letter_has_its_name_and_numbers(tmp_path):
    own, out = tmp_path / "Zoë & <b>.txt", tmp_path / "new/cards.pdf"
    text = re.sub(r"(?m)^timer.*", "timer 6 1 6", YELLOW.read_text())
    own.write_text(re.sub(r"(?m)^bonus.*", "bonus 0 9 20 1 1 8", text), encoding="utf-16")
    assert cli.main(["print", "--out", str(out), "--paper", "Letter", "--carpet", str(own)]) == 0
    pages = PdfReader(out).pages
    assert (len(pages), list(pages[3].mediabox[2:])) == (len(TITLES) + 1, [612, 792])
    for expected in ("Zoë & <b>", "+0 +9 +20 +1 +1 +8", "6 1 6"):
        assert expected in words(pages[3])


@pytest.mark.parametrize(
    ("stem", "name"),
    [("庭", "Your own carpet"), ("Erdős", "Erdos"), ("x" * 40, "x" * 27 + "…")],
)
def test_a_name_is_one_that_the_font_can_write(tmp_path, stem, name):
    assert printed._name(tmp_path / f"{stem}.txt") == name


def test_every_thing_is_drawn_on_its_dot(monkeypatch):
    drawn = {}
    monkeypatch.setattr(pen.Pen, "picture", lambda _, it, x, y, h: drawn.update({(x, y): it}))
    carpet_pages.playing_page(pen.Pen(io.BytesIO(), "a4"), carpet.read(str(YELLOW)), "", pen.RED, 0)
    signs = {("wolle/carpet", 17 + at): sign for at, sign in enumerate("XMSP*")}
    found = [signs.get(drawn.get(carpet_pages.spot(dot)), ".") for dot in range(rules.DOTS)]
    rows = [line.split() for line in YELLOW.read_text().splitlines() if line[1:2] == " "]
    wanted = [sign for row in rows if row[0] != "#" for sign in row]
    assert found == [sign if sign in "XMSP*" else "." for sign in wanted]


def test_no_paragraph_runs_into_the_footnote_or_the_margin(monkeypatch):
    corners = []
    paragraph = pen.Pen.paragraph

    def measured(self, x, y, width, *rest):
        corners.append((x + width, paragraph(self, x, y, width, *rest)))
        return corners[-1][1]

    monkeypatch.setattr(pen.Pen, "paragraph", measured)
    monkeypatch.setattr(pen.Pen, "_place", lambda *_: None)
    booklet.build("letter")
    assert max(x for x, _ in corners) <= pen.WIDTH
    assert max(y for _, y in corners) <= pen.HEIGHT - 12


def test_the_legend_has_the_manuals_signs_and_counts():
    manual = (paths.CHECKOUT / "docs/carpets.md").read_text(encoding="utf-8")
    for sign, _, _, count in carpet_pages.LEGEND:
        (row,) = [line for line in manual.splitlines() if re.match(rf"\|[^|]*`[{sign}]`", line)]
        assert sign == "." or count.replace("1,", "one,") in row


def test_pictures_leave_the_table_top_behind():
    for picture in (("wolle/carpet", 18), ("sequence/tiles", 0), ("portraits", 0)):
        image = pictures.frame(*picture)
        assert image.getpixel((0, 0))[3] == 0
        assert image.getpixel((image.width // 2, image.height // 2))[3] == 255


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [("P . . o", "P . ? o", r":\d+:5: '\?' is not"), ("* . . P", ". . . P", r":\d+:1: .*1 paw")],
)
def test_a_faulty_carpet_is_refused_with_its_place(tmp_path, capsys, old, new, fault):
    own, out = tmp_path / "bad.txt", tmp_path / "cards.pdf"
    own.write_text(YELLOW.read_text().replace(old, new))
    assert cli.main(["print", "--out", str(out), "--carpet", str(own)]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert re.search("bad.txt" + fault, line)
    assert not out.exists()


@pytest.mark.parametrize("name", ["report.pdf", "garden.txt"])
def test_someone_elses_file_is_kept(tmp_path, capsys, name):
    (tmp_path / name).write_bytes(b"%PDF mine")
    assert cli.main(["print", "--out", str(tmp_path / name)]) == 2
    assert "give --out" in capsys.readouterr().err
    assert (tmp_path / name).read_bytes() == b"%PDF mine"


def test_the_button_card_goes_on_to_a_second_page_when_the_games_fill_it(monkeypatch):
    monkeypatch.setattr(button_card, "CATALOGUE", button_card.CATALOGUE * 2)
    file = io.BytesIO()
    writer = pen.Pen(file, "a4")
    button_card.buttons(writer)
    writer.save()
    first, second = PdfReader(file).pages
    assert "A rolls" in words(second) and "A rolls" not in words(first)
