"""The shell, one screen a module. Each is imported when opened and dropped on leaving."""
