"""The laboratory: the tools with which we measure the firmware, picture it and try to break it."""
