"""One protocol, with the local judge and the LLM judge behind it."""
