"""The experts' file: its rows are found, joined into one an item, and their answers spelt one way."""

from assure.datasets.groundtruth.reading import read_ground_truth

__all__ = ["read_ground_truth"]
