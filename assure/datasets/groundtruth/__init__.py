"""Reads the experts' file: finds its rows, joins them into one an item, and normalises their answers."""

from assure.datasets.groundtruth.reading import read_ground_truth

__all__ = ["read_ground_truth"]
