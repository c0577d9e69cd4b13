"""The local judge's jobs."""

from collections.abc import Sequence

from assure.core.items import Item
from assure.core.provenance import JudgeRecord
from assure.core.responses import Clause, OpenAnswerVerdict, Reading, RetrievalVerdict, SubQuestionVerdict
from assure.judges.local.calibration import shipped_calibration
from assure.judges.protocol import Claim, Reply, Retrieval, Sources, source_of_each
from assure.models.loader import Models

VERSION = "6"


class LocalJudge:
    """Judges with local models. Each job imports its own code, so an audit that needs no model loads none."""

    def __init__(self, models: Models) -> None:
        self._models = models

    def check_clauses(self, replies: Sequence[Reply], source: Sources) -> list[list[Clause]]:
        from assure.judges.local.clauses import check_clauses

        return check_clauses(replies, source_of_each(replies, source), self._models, VERSION)

    def check_claims(self, claims: Sequence[Claim]) -> list[Clause]:
        from assure.judges.local.backing.citations import check_claims

        return check_claims(claims, self._models, VERSION)

    def check_retrieval(self, retrievals: Sequence[Retrieval]) -> list[RetrievalVerdict]:
        from assure.judges.local.backing.retrieval import check_retrieval

        return check_retrieval(retrievals, self._models, VERSION)

    def read_answers(self, replies: Sequence[Reply]) -> list[Reading]:
        from assure.judges.local.answers import read_answers

        return read_answers(replies, self._models)

    def split_questions(self, questions: Sequence[str]) -> list[list[str]]:
        from assure.nlp.en.parts.splitting import question_parts

        return [question_parts(question) for question in questions]

    def check_parts(self, replies: Sequence[Reply]) -> list[list[SubQuestionVerdict]]:
        from assure.judges.local.parts import check_parts

        return check_parts(replies, self._models)

    def split_key_points(self, items: Sequence[Item]) -> list[list[str]]:
        from assure.nlp.en.key_points import split_key_points

        return [split_key_points(item.experts_answer, item.question) for item in items]

    def mark_open_answers(self, replies: Sequence[Reply]) -> list[OpenAnswerVerdict]:
        from assure.judges.local.open_answers.marking import mark_open_answers

        return mark_open_answers(replies, self._models, VERSION)

    def find_contradictions(self, pairs: Sequence[tuple[str, str]]) -> list[bool | None]:
        from assure.judges.local.open_answers.contradictions import find_contradictions

        return [found is not None for found in find_contradictions(pairs, self._models)]

    def record(self) -> JudgeRecord:
        fitted = shipped_calibration()
        revisions = {model.revision for model in self._models.used}
        is_calibrated = revisions <= {fitted.small.revision, fitted.large.revision, fitted.embeddings_revision}
        notes = [] if is_calibrated else ["The plan names a model that the judge's calibration was not made for."]
        return JudgeRecord(
            kind="local", version=VERSION, models=self._models.used, calibrated=is_calibrated, notes=notes
        )
