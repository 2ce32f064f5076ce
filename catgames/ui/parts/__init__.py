"""Parts that the games share. They are loaded with a game, and dropped with it."""
