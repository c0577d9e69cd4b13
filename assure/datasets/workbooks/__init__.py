"""Reads a workbook's tabs into grids, with each cell's text as a spreadsheet program shows it."""

from assure.datasets.workbooks.reading import READERS, read_workbook

__all__ = ["READERS", "read_workbook"]
