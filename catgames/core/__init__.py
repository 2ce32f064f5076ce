"""The game contract, chance, the match and the save format. No screen, no pins."""
