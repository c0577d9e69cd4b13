"""Reads the logs of other evaluation tools. Their scores are never read."""
