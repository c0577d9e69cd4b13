"""Arithmetic is done here by rule and written into the evidence, so that the model only has to read."""
