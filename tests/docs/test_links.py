"""Every relative link in the README and the manual leads to a file, and to its heading."""

import re
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.S)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def broken(page):
    text = re.sub(r"`[^`\n]*`", "", prose(page))
    found = []
    for link in re.findall(r"(?:\]\(|^\[[^]]+\]: +)([^)\s]+)", text, re.M):
        url = urlsplit(link)
        if url.scheme:
            continue
        target = page.parent / unquote(url.path) if url.path else page
        if not target.is_file() or (url.fragment and url.fragment not in anchors(target)):
            found.append(link)
    return found


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_every_relative_link_leads_somewhere(page):
    assert broken(page) == []


def test_the_readme_lists_every_page():
    listed = set(re.findall(r"\]\((docs/[^)#]+)", prose(PAGES[0])))
    assert {page.relative_to(ROOT).as_posix() for page in PAGES[1:]} - listed == set()


def test_a_missing_file_picture_or_heading_is_noticed(tmp_path):
    page = tmp_path / "a.md"
    page.write_text(
        "# A cat's way\n[1](a.md#a-cats-way) [2](https://example.org/x) `[3](code)`\n"
        "[4](b.md) ![5](c.png) [6](#gone)\n\n[7]: d.md\n"
    )
    assert broken(page) == ["b.md", "c.png", "#gone", "d.md"]
