"""Reads and writes an audit's sheets: the ground truth, the captured replies and the conversations."""
