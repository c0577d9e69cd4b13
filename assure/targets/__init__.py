"""Live systems: asking them, rewording questions and challenging answers."""
