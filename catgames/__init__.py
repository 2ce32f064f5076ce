"""Cat Games: everything that goes onto the board."""
