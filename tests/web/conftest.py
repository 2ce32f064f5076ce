"""The site, served from a subfolder, and a real Chromium to visit it with."""

import pytest

from catgames_desktop.bundler import output
from catgames_desktop.lab import chromium
from catgames_desktop.web import site
from tests.web.visitor import FOLDER, Visitor


@pytest.fixture(scope="session")
def browser():
    if reason := chromium.why_not():
        pytest.skip(reason)
    with chromium.launched() as launched:
        yield launched


@pytest.fixture(scope="session")
def files(browser):
    return site.build()


@pytest.fixture(scope="session")
def root(files, tmp_path_factory):
    folder = tmp_path_factory.mktemp("served")
    output.write_folder(files, folder / FOLDER)
    return folder


@pytest.fixture(scope="session")
def address(root):
    with chromium.serving(root) as served:
        yield served + FOLDER


@pytest.fixture
def visitor(browser, address):
    """Makes someone with a browser of their own. No page of theirs may fail, or ask elsewhere."""
    made = []

    def make(device="laptop", address=address, **options):
        options = chromium.DEVICES[device] | {"service_workers": "block"} | options
        made.append(Visitor(browser.new_context(**options), address))
        return made[-1]

    yield make
    for it in made:
        it.context.close()
        assert it.errors == []
        assert [url for url in it.asked if not url.startswith((it.address, "blob:"))] == []
