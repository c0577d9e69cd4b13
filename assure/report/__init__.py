"""The PDF and the workbook."""
