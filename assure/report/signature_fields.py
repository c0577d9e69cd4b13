"""The fields that a report leaves for its signers."""

ROLES = ("preparer", "reviewer", "approver")

Box = tuple[int, tuple[float, float, float, float]]
"""A page's index, and a rectangle on it in PDF points."""
