"""The Python that runs inside the web page (docs/site.md). `web` builds the page."""
