"""The failures that the report shows in full: which, and how."""
