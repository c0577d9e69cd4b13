"""The audit plan: its schema, loading and locking."""
