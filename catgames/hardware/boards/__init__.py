"""One description for each `board.board_id`: a WIRING dict, with pins by name (docs/boards.md)."""
