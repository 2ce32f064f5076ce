"""The web page's figures, beside their budgets (docs/site.md)."""

import gzip
import random
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from catgames_desktop import games
from catgames_desktop.bundler import output
from catgames_desktop.errors import UserError
from catgames_desktop.lab import chromium
from catgames_desktop.lab.bench.budgets import Figure
from catgames_desktop.lab.bench.measure import KB, percentile
from catgames_desktop.web import site

if TYPE_CHECKING:
    from playwright.sync_api import Browser, Page

FIRST_SCREEN_KB = 600
INSTALLER_KB = 7 * KB
_MINUTES = 15
_STARTS = 5
_KEYS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "a", "a", "a", "b"]
#: Notes the WebAssembly's memory, and the ms from each key to the picture that it brings.
_WATCH = """
for (const name of ['instantiate', 'instantiateStreaming']) {
  const real = WebAssembly[name];
  WebAssembly[name] = async (...given) => {
    const made = await real(...given);
    window.memory = (made.instance ?? made).exports.memory;
    return made;
  };
}
window.delays = [];
addEventListener('keydown', () => { window.pressed = performance.now(); }, true);
const put = CanvasRenderingContext2D.prototype.putImageData;
CanvasRenderingContext2D.prototype.putImageData = function (...given) {
  put.apply(this, given);
  if (window.pressed) delays.push(performance.now() - pressed);
  window.pressed = 0;
};
"""


def _page(browser: "Browser", device: str = "laptop") -> "Page":
    options: dict[str, Any] = chromium.DEVICES[device] | {"service_workers": "block"}
    page = browser.new_context(**options).new_page()
    page.add_init_script(_WATCH)
    return page


def _gzipped_kb(page: "Page", address: str, files: Mapping[str, bytes], names: list[str]) -> float:
    paths = {name.removeprefix(address).partition("?")[0] or "index.html" for name in names}
    page.context.close()
    return sum(len(gzip.compress(files[path], 6)) for path in paths) / KB


def first_screen_kb(
    browser: "Browser", address: str, files: Mapping[str, bytes], device: str
) -> float:
    """All that the page has asked for when its first picture is up, gzipped, with a language."""
    page = _page(browser, device)
    page.goto(f"{address}?language=de")
    chromium.await_the_first_screen(page)
    asked = page.evaluate(
        """() => {
          const [up] = performance.getEntriesByName('first screen');
          const all = performance.getEntriesByType('resource');
          return all.filter((it) => it.startTime < up.startTime).map((it) => it.name);
        }"""
    )
    return _gzipped_kb(page, address, files, [address, *asked])


def installer_kb(browser: "Browser", address: str, files: Mapping[str, bytes]) -> float:
    """All that the teacher's page needs to install a PyBadge, gzipped."""
    page, asked = _page(browser), ["bundles/catgames-pybadge.zip"]
    page.on("request", lambda request: asked.append(request.url))
    page.goto(f"{address}setup.html")
    page.wait_for_selector("#zip:enabled", state="attached")
    return _gzipped_kb(page, address, files, asked)


def _start_ms(browser: "Browser", address: str) -> float:
    page = _page(browser)
    tools = page.context.new_cdp_session(page)
    tools.send("Performance.enable", {"timeDomain": "threadTicks"})
    page.goto(address)
    chromium.await_the_first_screen(page)
    metrics = {it["name"]: it["value"] for it in tools.send("Performance.getMetrics")["metrics"]}
    page.context.close()
    return 1000 * float(metrics["TaskDuration"])


def _cursor_ms(browser: "Browser", address: str) -> float:
    """At the home menu, and on the first game's table."""
    delays = []
    table = f"?start={games.ids()[0]}&deal=1&pace=instant&lessons=off&seats=human,hard"
    for query in ("", table):
        page = _page(browser)
        page.goto(address + query)
        chromium.await_the_first_screen(page)
        page.wait_for_timeout(500)
        for _ in range(100):
            page.keyboard.press("ArrowRight")
            page.wait_for_timeout(30)
        delays += page.evaluate("delays")
        page.context.close()
    return percentile(delays, 95)


def _memory_mb(browser: "Browser", address: str) -> float:
    """After seeded presses, two a second, in the page's own time."""
    page, chance = _page(browser), random.Random(1)
    chromium.stop_the_clock(page)
    page.goto(address)
    chromium.await_the_first_screen(page)
    for _ in range(_MINUTES * 120):
        page.keyboard.press(chance.choice(_KEYS))
        chromium.run_for(page, 500)
    if page.is_visible("#notice"):
        raise UserError(f"the page failed: {page.inner_text('#notice-words')}")
    return int(page.evaluate("memory.buffer.byteLength")) / KB / KB


def figures(out: Path) -> Iterator[Figure]:
    """Build the site, and measure it."""
    if reason := chromium.why_not():
        raise UserError(reason)
    files = site.build()
    output.write_folder(files, out / "site")
    with chromium.serving(out / "site") as address, chromium.launched() as browser:
        for device in ("laptop", "phone", "tablet"):
            size = first_screen_kb(browser, address, files, device)
            yield Figure(f"the first screen on a {device}, gzipped", size, "KB", FIRST_SCREEN_KB)
        size = installer_kb(browser, address, files)
        yield Figure("the teacher's page with a bundle, gzipped", size, "KB", INSTALLER_KB)
        slowest = max(_start_ms(browser, address) for _ in range(_STARTS))
        yield Figure(f"main thread to the home menu, slowest of {_STARTS}", slowest, "ms", 700)
        yield Figure("cursor key to picture, 95th of 200", _cursor_ms(browser, address), "ms", 20)
        memory = _memory_mb(browser, address)
        yield Figure(f"WebAssembly's memory after {_MINUTES} minutes", memory, "MB", 32)
