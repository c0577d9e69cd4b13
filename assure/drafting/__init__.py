"""Drafts a ground truth from a document's tables and sentences, for an expert to check."""
