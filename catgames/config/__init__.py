"""What the owner of a board decides: settings.toml, and the teacher's lock."""
