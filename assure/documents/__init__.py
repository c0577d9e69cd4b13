"""Reads source documents into passages, and searches them."""
