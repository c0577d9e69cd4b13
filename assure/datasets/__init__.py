"""Spreadsheets in and out: the ground truth and the captured replies."""
