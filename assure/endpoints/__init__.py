"""Calls HTTP and OpenAI-compatible endpoints, with retries and checks on what they return."""
