"""Measure `completeness` on questions with conditions and enumerations, with the local judge.

    python -m benchmarks.completeness [--name development|prose] [--show]

The sets are in `completeness_sets`. All are model-written and model-labelled.
"""

from collections import Counter
from pathlib import Path

import typer
from ruamel.yaml import YAML

from assure.core.items import Item
from assure.core.responses import Response
from assure.evaluators.base import Batch
from assure.evaluators.completeness import Completeness
from assure.judges.local.judge import LocalJudge
from assure.models.loader import Models
from assure.pipeline.scoring import Scorer

SETS = Path(__file__).with_name("completeness_sets")
MARKS = {"addressed": "+", "missed": "-", "not_applicable": ".", None: "?"}


def judged(question: str, text: str, models: Models) -> dict[str | None, str]:
    """Give each part's mark."""
    item = Item(document="Document", question_id="Q1", type="reasoning", question=question)
    reply = Response(document=item.document, question_id=item.question_id, run=1, text=text)
    scorer = Scorer([Completeness(evaluator="completeness")])
    scorer.score(item.document, Batch({item.key: item}, [reply], [], (), LocalJudge(models), models, lambda: None))
    return {score.part: MARKS[score.label] for score in scorer.scores}


def main(name: str = "test", show: bool = False) -> None:
    models, counts = Models(), Counter[tuple[str, bool]]()
    for question, replies in YAML(typ="safe").load(SETS / f"{name}.yaml").items():
        for expected, text in (reply.split(" ", 1) for reply in replies):
            parts = judged(question, text, models)
            found = "".join(parts.values())
            counts["Replies with every part marked as labelled", found == expected] += 1
            counts[f"{'Incomplete' if '-' in expected else 'Complete'} replies marked incomplete", "-" in found] += 1
            for position in (position for position, mark in enumerate(expected) if mark == "-"):
                counts["Omitted parts found", len(found) == len(expected) and found[position] == "-"] += 1
            if show and found != expected:
                print(f"{question}\n  {text!r}\n  labelled {expected}, marked {found}: {list(parts)}")
        counts["Questions split into as many parts as labelled", len(found) == len(expected)] += 1
    for measure in sorted({measure for measure, _ in counts}):
        print(f"{measure}: {counts[measure, True]} of {counts[measure, True] + counts[measure, False]}")


if __name__ == "__main__":
    typer.run(main)
