"""Lets `python -m catgames_desktop` stand for the `catgames` command."""

import sys

from catgames_desktop.cli import main

sys.exit(main())
