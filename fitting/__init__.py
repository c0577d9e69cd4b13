"""Fits the local judge's heads and decision. See docs/judge.md."""
