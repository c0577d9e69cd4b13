"""The LLM judge's four jobs."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from assure.core.provenance import JudgeRecord, ModelRecord
from assure.core.responses import Clause, PartFinding, Reading
from assure.judges.llm import answers, parts, prompts
from assure.judges.llm.asking import Asker
from assure.judges.llm.settings import LlmJudgeSettings
from assure.judges.llm.splitting import split_replies
from assure.judges.llm.transcript import Transcript
from assure.judges.llm.verdicts import judge_clauses
from assure.judges.protocol import Reply

if TYPE_CHECKING:
    from assure.documents.search import SourceIndex


class LlmJudge:
    """Nothing is contacted until the judge is first asked something that the cache does not hold."""

    def __init__(self, settings: LlmJudgeSettings, transcript: Path | None = None) -> None:
        self._settings = settings
        self._transcript = Transcript(transcript)
        self._asker = Asker(settings, self._transcript)

    def check_clauses(self, replies: Sequence[Reply], source: "SourceIndex") -> list[list[Clause]]:
        drafts = split_replies(replies, self._asker)
        judge_clauses(replies, drafts, source, self._asker)
        return [[draft.clause for draft in found] for found in drafts]

    def read_answers(self, replies: Sequence[Reply]) -> list[Reading]:
        return answers.read_answers(replies, self._asker)

    def split_questions(self, questions: Sequence[str]) -> list[list[str]]:
        return parts.split_questions(questions, self._asker)

    def check_parts(self, replies: Sequence[Reply]) -> list[list[PartFinding]]:
        return parts.check_parts(replies, self._asker)

    def record(self) -> JudgeRecord:
        usage = self._asker.usage
        return JudgeRecord(
            kind="llm",
            version=prompts.VERSION,
            models=[ModelRecord(role="llm", name=self._settings.model)],
            endpoint=self._settings.base_url,
            calls=usage.calls,
            cached_calls=self._asker.cached_calls,
            retries=usage.retries + self._asker.repairs,
            input_tokens=usage.input_tokens,
            output_tokens=usage.output_tokens,
            notes=[*self._asker.notes(), *self._transcript.notes()],
        )
