"""Reads the testers' files: splits each grid into tables, finds each table's layout, and parses its rows."""

from assure.datasets.captures.reading import read_entries

__all__ = ["read_entries"]
