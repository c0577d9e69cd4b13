"""The LLM judge's jobs."""

from collections.abc import Sequence
from pathlib import Path

from assure.core.items import Item
from assure.core.provenance import JudgeRecord, ModelRecord
from assure.core.responses import Clause, OpenAnswerVerdict, Reading, RetrievalVerdict, SubQuestionVerdict
from assure.judges.llm import answers, backing, open_answers, parts, prompts
from assure.judges.llm.asking import JobRunner
from assure.judges.llm.settings import LlmJudgeSettings
from assure.judges.llm.splitting import split_replies
from assure.judges.llm.transcript import Transcript
from assure.judges.llm.verdicts import judge_clauses
from assure.judges.protocol import Claim, Reply, Retrieval, Sources, source_of_each


class LlmJudge:
    """Judges by asking an LLM. It contacts nothing until it is asked something."""

    def __init__(self, settings: LlmJudgeSettings, transcript: Path | None = None) -> None:
        self._settings = settings
        self._transcript = Transcript(transcript)
        self._runner = JobRunner(settings, self._transcript)

    def check_clauses(self, replies: Sequence[Reply], source: Sources) -> list[list[Clause]]:
        drafts = split_replies(replies, self._runner)
        judge_clauses(replies, drafts, source_of_each(replies, source), self._runner)
        return [[draft.clause for draft in found] for found in drafts]

    def check_claims(self, claims: Sequence[Claim]) -> list[Clause]:
        return backing.check_claims(claims, self._runner)

    def check_retrieval(self, retrievals: Sequence[Retrieval]) -> list[RetrievalVerdict]:
        return backing.check_retrieval(retrievals, self._runner)

    def read_answers(self, replies: Sequence[Reply]) -> list[Reading]:
        return answers.read_answers(replies, self._runner)

    def split_questions(self, questions: Sequence[str]) -> list[list[str]]:
        return parts.split_questions(questions, self._runner)

    def check_parts(self, replies: Sequence[Reply]) -> list[list[SubQuestionVerdict]]:
        return parts.check_parts(replies, self._runner)

    def split_key_points(self, items: Sequence[Item]) -> list[list[str]]:
        return open_answers.split_key_points(items, self._runner)

    def mark_open_answers(self, replies: Sequence[Reply]) -> list[OpenAnswerVerdict]:
        return open_answers.mark_open_answers(replies, self._runner)

    def find_contradictions(self, pairs: Sequence[tuple[str, str]]) -> list[bool | None]:
        return open_answers.find_contradictions(pairs, self._runner)

    def record(self) -> JudgeRecord:
        usage = self._runner.usage
        return JudgeRecord(
            kind="llm",
            version=prompts.VERSION,
            models=[
                ModelRecord(role="llm", name=self._settings.model, revision=", ".join(self._runner.served_as) or None)
            ],
            endpoint=self._settings.base_url,
            calls=usage.calls,
            cached_calls=self._runner.cached_calls,
            retries=usage.retries + self._runner.repairs,
            input_tokens=usage.input_tokens,
            output_tokens=usage.output_tokens,
            notes=[*self._runner.notes(), *self._transcript.notes()],
        )
