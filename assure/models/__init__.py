"""Loads and runs the embedding and entailment models."""
