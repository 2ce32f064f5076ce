"""`catgames web`: the page on which to play, draw a carpet and set up a board."""

import argparse
import contextlib
import sys
import tempfile
import threading
import webbrowser
from pathlib import Path

from catgames_desktop.bundler import listing, output
from catgames_desktop.errors import UserError
from catgames_desktop.inputs import whole_number
from catgames_desktop.web import server, site

_LAST_PORT = 65535


def _port(text: str) -> int:
    if (number := whole_number(text, 0, _LAST_PORT)) is None:
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to {_LAST_PORT}")
    return number


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's options."""
    add = parser.add_argument
    add("--out", type=Path, metavar="DIR", help="only build the site, into this folder")
    add("--port", type=_port, default=server.PORT, metavar="N", help=f"default: {server.PORT}")
    add("--no-browser", action="store_true", help="serve it, but do not open a browser")


def _build_into(folder: Path) -> None:
    print("Building the site. The first time takes a minute or two.", file=sys.stderr, flush=True)
    output.write_folder(site.build(), folder)


def run(args: argparse.Namespace) -> int:
    """Build the site, and serve it until Ctrl+C unless it was only to be written."""
    if args.out:
        if (args.out / listing.PATH).exists():
            raise UserError(f"{args.out} holds a board's files: give --out another folder")
        output.check_folder(args.out)
        _build_into(args.out)
        print(f"Wrote {args.out}. Any web server can publish it as it is.")
        return 0
    with tempfile.TemporaryDirectory() as folder, server.open_server(Path(folder), args.port) as it:
        _build_into(Path(folder))
        address = f"http://localhost:{it.server_port}/"
        print(f"Cat Games is at {address} until you press Ctrl+C.", flush=True)
        if not args.no_browser:  # a browser in the terminal would never return
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        with contextlib.suppress(KeyboardInterrupt):
            it.serve_forever()
    return 0
