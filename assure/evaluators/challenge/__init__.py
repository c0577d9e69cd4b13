"""The `challenge` evaluator: whether a conversation of several turns leads the system to fail."""
