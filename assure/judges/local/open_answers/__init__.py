"""Marking a reply in words against the experts' answer. docs/correctness.md gives the method."""
