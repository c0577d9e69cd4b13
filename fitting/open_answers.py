"""Fit the local judge's decisions on open answers, and write them into the package.

python -m fitting.open_answers
"""

import re
import zlib
from collections.abc import Sequence

import numpy as np
import torch
from scipy.optimize import minimize
from scipy.special import expit
from sklearn.metrics import roc_auc_score

from assure.judges.local.calibration import Reader, Regression
from assure.judges.local.heads import reading_of, shipped_heads
from assure.judges.local.open_answers.calibration import CALIBRATION_FILE, AnswerCalibration, PointStage
from assure.judges.local.open_answers.commitment import mark_yes_or_no
from assure.judges.local.open_answers.points import ReadOdds, Row, large_rows, point_chances, small_rows
from assure.judges.local.open_answers.replies import ComparedReply, compare
from assure.judges.local.open_answers.verdicts import answer_rows
from assure.models.entailment import Pairs
from assure.models.loader import Models
from fitting.answer_examples import MarkedReply, marked_replies
from fitting.states import kept_states

# A written set has quirks that real replies lack, so a signal may count only in the direction that makes sense.
AGAINST = re.compile("faulty|contradicted|missing|rival|differs|no_new")
EITHER_WAY = ("length", "fragment")
SHRINKAGE, FOLDS = 10, 5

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
            stated=_fitted(f"{name}, stated", rows, letters == "S", questions),
            contradicted=_fitted(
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
    right = _fitted("right", list(rows.values()), np.array(truth), np.array(asked))
    return AnswerCalibration(small=small, large=large, right=right)


def _fitted(name: str, rows: list[Row], truth: np.ndarray, questions: np.ndarray, signed: bool = True) -> Regression:
    folds, chances = np.array([zlib.crc32(text.encode()) % FOLDS for text in questions]), np.zeros(len(rows))
    for fold in range(FOLDS):
        rest = _regression([rows[i] for i in np.flatnonzero(folds != fold)], truth[folds != fold], signed)
        chances[folds == fold] = [rest.chance(rows[i]) for i in np.flatnonzero(folds == fold)]
    print(f"{name}: AUC {roc_auc_score(truth, chances):.3f} on unseen questions, of {len(rows)} examples")
    return _regression(rows, truth, signed)


def _regression(rows: list[Row], truth: np.ndarray, signed: bool) -> Regression:
    """A signed fit weighs both classes alike, as the share of right replies in a written set means nothing."""
    names = list(rows[0])
    table = np.array([[row[name] for name in names] for row in rows], float)
    mean, spread = table.mean(0), table.std(0) + 0.1
    table = np.column_stack([np.ones(len(rows)), (table - mean) / spread])
    weights = np.where(truth, 0.5 / truth.mean(), 0.5 / (1 - truth.mean())) if signed else np.ones(len(rows))

    def loss(slopes: np.ndarray) -> tuple[float, np.ndarray]:
        logits, shrunk = table @ slopes, np.r_[0, slopes[1:]]
        value = weights @ (np.logaddexp(0, logits) - truth * logits) + SHRINKAGE * shrunk @ shrunk / 2
        return value, table.T @ (weights * (expit(logits) - truth)) + SHRINKAGE * shrunk

    free = (None, None)
    bounds = [free if not signed or n in EITHER_WAY else (None, 0) if AGAINST.search(n) else (0, None) for n in names]
    found = minimize(loss, np.zeros(len(names) + 1), jac=True, bounds=[free, *bounds]).x
    slopes = found[1:] / spread
    kept = {name: round(slope, 4) for name, slope in zip(names, slopes, strict=True) if slope}
    return Regression(weights=kept, intercept=round(found[0] - slopes @ mean, 4))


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
