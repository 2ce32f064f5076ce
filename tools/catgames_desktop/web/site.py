"""Builds the whole site: static files that work from any folder of any server."""

import hashlib
import json
from collections.abc import Mapping

from catgames_desktop import games, paths
from catgames_desktop.bundler import bundle, compiler, contents, descriptions, downloads, output
from catgames_desktop.web import images, packs, pages, runtimes, words

Files = dict[str, bytes]

WORKER = "offline-worker.js"
_WORKERS_LIST = b'{ version: "", play: [""], setUp: [""] }'


def _own_files() -> Files:
    found = {
        path.relative_to(paths.PAGE).as_posix(): path.read_bytes()
        for path in sorted(paths.PAGE.rglob("[!.]*.*"))
        if not path.name.endswith(".part.html")
    }
    return {name: pages.filled(it) if name.endswith(".html") else it for name, it in found.items()}


def _bundles() -> Files:
    """What the installer would build for each board, and for each screen that one can name."""
    made = {}
    kinds = [(it.id, screen) for it in descriptions.every() for screen in ("", *it.screens)]
    for board, screen in [("", ""), *kinds]:
        settings = downloads.settings_for(None, screen)
        files = bundle.build(board or None, settings, source=not compiler.available())
        files.pop("settings.toml", None)
        name = downloads.stem(board or downloads.ANY_BOARD, screen)
        made[f"bundles/{name}.zip"] = output.zipped(contents.languages() | files)
    return made


def _licences() -> bytes:
    others = [it.credit for it in (runtimes.MICROPYTHON, runtimes.PYODIDE)]
    ours = bundle.build("pybadge", source=True)["catgames/LICENSE.txt"]
    return (
        ours + "\nThe folder runtime/ has, unchanged:\n\n{}.\n".format(".\n".join(others)).encode()
    )


def _worker(source: bytes, play: Mapping[str, bytes], set_up: Mapping[str, bytes]) -> bytes:
    """The worker with its list of files. It changes with any of them, so that browsers renew."""
    digest = hashlib.sha256()
    for name, data in sorted({**play, **set_up}.items()):
        digest.update(name.encode() + hashlib.sha256(data).digest())
    listed = {"version": digest.hexdigest()[:16], "play": sorted(play), "setUp": sorted(set_up)}
    assert _WORKERS_LIST in source
    return source.replace(_WORKERS_LIST, json.dumps(listed).encode())


def build() -> Files:
    """The site's files by path. Raises `runtimes.NotFetched` before any slow work."""
    play, set_up = runtimes.files_of(runtimes.MICROPYTHON), runtimes.files_of(runtimes.PYODIDE)
    workshops = [it for game in games.ids() if (it := games.part(game, "workshop"))]
    modules = [it.__name__ for it in workshops]
    play |= _own_files() | images.own() | {"LICENSE.txt": _licences()}
    for workshop in workshops:
        play |= images.listed(workshop.pictures(paths.DRIVE))
    play |= {f"packs/{name}.pack": data for name, data in packs.for_play().items()}
    play |= words.files()
    play["packs/workshop.pack"] = packs.for_workshops(modules)
    set_up |= _bundles() | {"packs/installer.pack": packs.for_setting_up(modules)}
    worker = _worker(play.pop(WORKER), play, set_up)
    return play | set_up | {WORKER: worker}
