"""Calling an endpoint that the plan names, and checking what an LLM sends back."""
