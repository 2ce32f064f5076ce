"""The limits of a setting that both settings.toml and the device's own settings can change."""

# How long the cursor may stay on a choice with one switch, in tenths of a second.
QUICKEST_STEP = 5
SLOWEST_STEP = 100
