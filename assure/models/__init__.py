"""The embedding and entailment models."""
