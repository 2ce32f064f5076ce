"""Opens the web page in a real Chromium, for the tests and the benchmark."""

import contextlib
import importlib.util
import os
import shutil
import threading
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

from catgames_desktop.web import server

if TYPE_CHECKING:
    from playwright.sync_api import Browser, Page

VARIABLE = "CATGAMES_CHROMIUM"
_NAMES = ("chromium", "google-chrome", "chromium-browser")
_OWN_CLOCK = """{
  let [now, waiting] = [0, []];
  performance.now = () => now;
  window.requestAnimationFrame = (frame) => waiting.push(frame);
  window.runFor = (ms) => {
    for (const end = now + ms; now < end; ) {
      now = Math.min(end, now + 1000 / 60);
      for (const frame of waiting.splice(0)) frame(now);
    }
  };
}"""


def _screen(width: int, height: int, **more: object) -> dict[str, Any]:
    size = {"width": width, "height": height}
    return {"viewport": size, "screen": size} | more


#: The options of a browser's context, for each kind of device.
DEVICES = {
    "laptop": _screen(1366, 660),
    "phone": _screen(390, 760, is_mobile=True, has_touch=True, device_scale_factor=2),
    "phone-sideways": _screen(844, 390, is_mobile=True, has_touch=True, device_scale_factor=2),
    "tablet": _screen(1180, 760, is_mobile=True, has_touch=True, device_scale_factor=2),
}


def program() -> str | None:
    """Where Chromium or Chrome is."""
    names = [os.environ[VARIABLE]] if os.environ.get(VARIABLE) else _NAMES
    return next(filter(None, map(shutil.which, names)), None)


def why_not() -> str:
    """What is missing, or ""."""
    if not program():
        return f"no Chromium: install it or Chrome, or set {VARIABLE} to its program"
    if not importlib.util.find_spec("playwright"):
        return "no Playwright: run this by tools/dev.py"
    return "" if shutil.which("npm") else "no npm, with which the page is built: install Node.js"


@contextlib.contextmanager
def launched() -> Iterator["Browser"]:
    """A browser with no window."""
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program())
        yield browser
        browser.close()


@contextlib.contextmanager
def serving(folder: Path) -> Iterator[str]:
    """The address at which a folder is served meanwhile."""
    with server.open_server(folder, 0) as opened:
        threading.Thread(target=opened.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{opened.server_port}/"
        finally:
            opened.shutdown()


def stop_the_clock(page: "Page") -> None:
    """From its next load on, the page gets its frames only from `run_for`."""
    page.add_init_script(_OWN_CLOCK)


def run_for(page: "Page", ms: float) -> None:
    """Let so much of the page's time pass, as fast as it can."""
    page.evaluate("(ms) => runFor(ms)", ms)


def await_the_first_screen(page: "Page") -> None:
    """Wait until the board has painted."""
    page.wait_for_selector("#cover", state="hidden")
