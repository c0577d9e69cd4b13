"""The plan's `judge` section for an LLM."""

from typing import Literal

from pydantic import Field

from assure.endpoints.settings import EndpointSettings
from assure.models.weights import DEFAULT_EMBEDDINGS


class LlmJudgeSettings(EndpointSettings):
    kind: Literal["llm"]
    concurrency: int = Field(4, ge=1, le=256)
    """Calls in flight at once."""
    max_retries: int = Field(2, ge=0, le=10)
    """How often an output that fails a check is asked for again."""
    max_calls: int = Field(20_000, ge=1)
    """Requests in one run, retries included. What is left is unscored, and the next run goes on from there."""
    max_tokens: int = Field(2048, ge=1)
    """The longest output, a reasoning model's thinking included."""
    embeddings: str = DEFAULT_EMBEDDINGS
    """For search and similarity, which stay on this machine. A hub name, or a folder relative to the plan."""
