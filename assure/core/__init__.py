"""The records that `results.json` stores, and the errors, cache and file helpers that every layer uses."""
