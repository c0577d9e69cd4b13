"""Checks the answer key against the document, where replies fail against the key."""
