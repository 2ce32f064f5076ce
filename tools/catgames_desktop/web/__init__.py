"""Builds and serves the web page (docs/site.md). The Python that runs inside it is in `browser`."""
