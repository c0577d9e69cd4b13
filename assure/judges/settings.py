"""The plan's `judge` section."""

from typing import Annotated, Literal

from pydantic import Field

from assure.core.record import Record
from assure.judges.llm.settings import LlmJudgeSettings
from assure.models.weights import DEFAULT_EMBEDDINGS, DEFAULT_ENTAILMENT


class LocalJudgeSettings(Record):
    kind: Literal["local"] = "local"
    embeddings: str = DEFAULT_EMBEDDINGS
    """A hub name, or a folder relative to the plan."""
    entailment: str = DEFAULT_ENTAILMENT
    """A hub name, or a folder relative to the plan."""
    effort: Literal["standard"] = "standard"
    """There is one level: more reading by the large model was measured, and was no better."""


JudgeSettings = Annotated[LocalJudgeSettings | LlmJudgeSettings, Field(discriminator="kind")]
