"""Bounds, verdicts and the correction for a judge's errors."""
