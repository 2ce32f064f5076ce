"""Runs once at power-on, before USB starts."""

import supervisor

# A computer that writes to the drive must not restart a game in play.
supervisor.runtime.autoreload = False
