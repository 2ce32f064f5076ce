"""Builds and serves the web page (docs/web.md). The Python that runs inside it is in `browser`."""
