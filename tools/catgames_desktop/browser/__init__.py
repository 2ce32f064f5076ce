"""The Python that runs inside the web page (docs/web.md). `web` builds the page."""
