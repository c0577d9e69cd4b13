"""Cutting a reply into clauses that can each be judged alone."""
