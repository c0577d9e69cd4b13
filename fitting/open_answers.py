"""Fit the local judge's decisions on open answers, and write them into the package.

python -m fitting.open_answers
"""

from collections.abc import Sequence

import numpy as np
import torch

from assure.judges.local.calibration import Reader
from assure.judges.local.heads import reading_of, shipped_heads
from assure.judges.local.open_answers.calibration import CALIBRATION_FILE, AnswerCalibration, PointStage
from assure.judges.local.open_answers.commitment import mark_yes_or_no
from assure.judges.local.open_answers.points import ReadOdds, Row, large_rows, point_chances, small_rows
from assure.judges.local.open_answers.replies import ComparedReply, compare
from assure.judges.local.open_answers.verdicts import answer_rows
from assure.models.entailment import Pairs
from assure.models.loader import Models
from fitting.answer_examples import MarkedReply, marked_replies
from fitting.regression import fit_regression
from fitting.states import kept_states

Examples = Sequence[tuple[MarkedReply, ComparedReply]]


def fit(examples: Examples, read: ReadOdds) -> AnswerCalibration:
    marked = [
        (point, letter) for m, c in examples if m.points for point, letter in zip(c.points, m.points, strict=True)
    ]
    points, letters = [point for point, _ in marked], np.array([letter for _, letter in marked])
    questions = np.array([m.reply.item.question for m, _ in examples for _ in m.points])

    def stage(name: str, rows: list[Row]) -> PointStage:
        unstated = np.flatnonzero(letters != "S")
        return PointStage(
            stated=fit_regression(f"{name}, stated", rows, letters == "S", questions),
            contradicted=fit_regression(
                f"{name}, contradicted",
                [rows[i] for i in unstated],
                letters[unstated] == "C",
                questions[unstated],
                False,
            ),
        )

    small, large = stage("small", small_rows(points, read)), stage("large", large_rows(points, read))
    # A reply to a question of several parts does not show which part it got wrong.
    judged = [(m, c) for m, c in examples if m.correct or (m.correct is False and len(c.answers) == 1)]
    judged = [(m, c) for m, c in judged if not any(mark_yes_or_no(answer, m.reply) for answer in c.answers)]
    chances = point_chances([point for _, c in judged for point in c.points], read, small, large)
    rows = answer_rows([c for _, c in judged], chances, read)
    truth, asked = zip(*((m.correct, m.reply.item.question) for m, c in judged for _ in c.answers), strict=True)
    right = fit_regression("right", list(rows.values()), np.array(truth), np.array(asked))
    return AnswerCalibration(small=small, large=large, right=right)


def main() -> None:
    models, examples = Models(), list(marked_replies())

    @torch.no_grad()
    def read(reader: Reader, pairs: Pairs) -> list[Row]:
        model = models.entailment if reader == "small" else models.large_entailment
        return [reading_of(shipped_heads(reader), states).odds for states in kept_states(model, pairs)]

    compared = compare([example.reply for example in examples], models.embedder)
    fitted = fit(list(zip(examples, compared, strict=True)), read)
    CALIBRATION_FILE.write_text(fitted.model_dump_json(indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
