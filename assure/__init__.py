"""Audit a RAG chatbot, from the plan to a signed report."""
