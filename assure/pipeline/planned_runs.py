"""Refuses a plan with more runs than an audit can hold, before any is set out."""

from collections.abc import Sequence
from pathlib import Path

from assure.core.errors import InputError
from assure.core.items import Item
from assure.core.phrasing import counted
from assure.datasets import limits
from assure.datasets.conversations import planned_challenges
from assure.pipeline.coverage import is_asked
from assure.plan.outline import read_outline
from assure.plan.schema import Plan


def refuse_too_many_runs(plan: Plan, path: Path, items: Sequence[Item]) -> None:
    prompts = sum(1 + len(item.variants) for item in items if is_asked(plan, item))
    conversations = sum(plan.challenges[name].runs for _, name in planned_challenges(plan, items))
    if (total := prompts * (plan.runs or 1) + conversations) > limits.PLANNED_RUNS:
        parts = [f"{counted(prompts, 'prompt')} × {counted(plan.runs or 1, 'run')}"] if prompts else []
        parts += [counted(conversations, "conversation")] if conversations else []
        cause = f"The plan has {total:,} runs ({', and '.join(parts)}), over the limit of {limits.PLANNED_RUNS:,}."
        fix = "Lower `runs`, or split the ground truth into several audits."
        raise InputError(read_outline(path).problem(["runs" if prompts else "challenges"], cause, fix))
