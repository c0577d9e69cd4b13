"""The tests that a plan can name: one file each."""

from typing import Annotated

from pydantic import Field

from assure.evaluators.challenge import Challenge
from assure.evaluators.completeness import Completeness
from assure.evaluators.confusion_matrix import ConfusionMatrix
from assure.evaluators.faithfulness import Faithfulness
from assure.evaluators.similarity import RunSimilarity
from assure.evaluators.stability import Stability

AnyEvaluator = Annotated[
    ConfusionMatrix | Stability | Faithfulness | RunSimilarity | Completeness | Challenge,
    Field(discriminator="evaluator"),
]
