"""The notes file: the parts of the report that people write. It is plain text, so prose needs no quoting."""

from assure.report.notes.reading import PROSE_SECTIONS, heading_of, notes_path, parse_notes, read_notes

__all__ = ["PROSE_SECTIONS", "heading_of", "notes_path", "parse_notes", "read_notes"]
