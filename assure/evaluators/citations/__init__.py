"""The `citations` evaluator."""
