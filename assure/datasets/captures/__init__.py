"""The testers' files: a grid is cut into tables, each gets a layout, and its rows are walked for entries."""

from assure.datasets.captures.reading import read_entries

__all__ = ["read_entries"]
