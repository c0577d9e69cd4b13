"""From the plan's `judge` section to a judge."""

from pathlib import Path

from assure.judges.protocol import Judge
from assure.judges.settings import JudgeSettings
from assure.models.loader import Models


def open_judge(settings: JudgeSettings, home: Path, transcript: Path | None = None) -> tuple[Judge, Models]:
    """Make the plan's judge. It loads and contacts nothing until it is first asked."""
    models = models_for(settings, home)
    if settings.kind == "llm":
        from assure.judges.llm.judge import LlmJudge

        return LlmJudge(settings, transcript), models

    from assure.judges.local.judge import LocalJudge

    return LocalJudge(models), models


def models_for(settings: JudgeSettings, home: Path) -> Models:
    if settings.kind == "llm":
        return Models(settings.embeddings, home=home)
    return Models(settings.embeddings, settings.entailment, home)
