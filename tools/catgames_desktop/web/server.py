"""Serves a built site to this computer alone."""

import errno
import functools
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from catgames_desktop.errors import UserError

#: A browser keeps saves by address, so the port is always the same unless it is asked for.
PORT = 8228


class _Handler(SimpleHTTPRequestHandler):
    """A quiet one, which does not trust Windows to know what a script is."""

    extensions_map = {
        ".css": "text/css",
        ".html": "text/html",
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".wasm": "application/wasm",
        ".webmanifest": "application/manifest+json",
    }

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        pass


class _Server(ThreadingHTTPServer):
    """One with room for all that a page asks for at once."""

    request_queue_size = 64


def open_server(folder: Path, port: int) -> ThreadingHTTPServer:
    """A server that is ready to `serve_forever`. Port 0 is any free one."""
    try:
        return _Server(("127.0.0.1", port), functools.partial(_Handler, directory=folder))
    except OSError as error:
        if error.errno in (errno.EADDRINUSE, errno.EACCES):
            raise UserError(f"port {port} is taken or not allowed: give --port another") from None
        raise
