"""Reads a PDF: builds paragraphs and tables from its words and their places."""
