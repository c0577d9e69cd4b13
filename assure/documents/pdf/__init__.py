"""PDF: from words and their places to paragraphs and tables."""
