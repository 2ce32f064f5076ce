"""Cat Games on a computer. docs/tools.md tells what each folder here is for."""

from catgames_desktop.released import keep_older_paths

keep_older_paths()
