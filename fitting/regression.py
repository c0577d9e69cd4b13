"""A logistic regression whose signals may count only in the direction that makes sense."""

import re
import zlib

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit
from sklearn.metrics import roc_auc_score

from assure.judges.local.calibration import Regression
from assure.judges.local.open_answers.points import Row

# A written set has quirks that real replies lack, so a signal may count only in the direction that makes sense.
AGAINST = re.compile("faulty|contradicted|missing|rival|differs|no_new|unseen|lacking|other_year")
EITHER_WAY = ("length", "mean_length", "fragment")
SHRINKAGE, FOLDS = 10, 5


def fit_regression(
    name: str, rows: list[Row], truth: np.ndarray, questions: np.ndarray, signed: bool = True
) -> Regression:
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
