"""An OpenAI-compatible model as the judge."""
