"""The parts of a question that a complete reply attempts: its questions, follow-ups and enumerations."""
