"""Asks live systems, rewords their questions and challenges their answers."""
