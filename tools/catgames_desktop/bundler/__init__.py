"""Makes a board's files: chooses them, slims them, compiles them and writes them."""
