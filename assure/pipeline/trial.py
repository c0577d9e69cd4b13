"""Judging a true and a false clause for real, to show that an installation can score."""

from pathlib import Path

from assure.core.cache import temporary_cache
from assure.core.checks import Fact
from assure.core.items import Item
from assure.core.phrasing import excerpt, listed

_NAME = "Judge"
_SOURCE = "The company has four depots. Its board oversees climate risk. Revenue was $120 million in 2023."
_REPLY = "The board oversees climate risk. Revenue was $450 million in 2023."
_FIX = "Install assure again, with the versions in its constraints.txt."


def try_judge(has_models: bool) -> Fact:
    """Without the models, only the steps that come before them are tried."""
    try:
        with temporary_cache() as folder:
            return _judge(folder) if has_models else _split()
    except Exception as error:
        cause = f"No reply could be scored ({type(error).__name__}: {excerpt(str(error), 200)})."
        return Fact(_NAME, "failed", f"{cause}\n  Fix: {_FIX}")


def _split() -> Fact:
    from assure.nlp.en.refusals import is_refusal
    from assure.nlp.en.words import terms

    if is_refusal(_REPLY) or not terms(_REPLY):
        return Fact(_NAME, "failed", f"A plain reply was misread.\n  Fix: {_FIX}")
    return Fact(_NAME, "noted", "Replies can be read. No clause was judged, since that needs the models.")


def _judge(home: Path) -> Fact:
    from assure.judges.local.judge import LocalJudge
    from assure.judges.protocol import Reply
    from assure.models.loader import Models
    from assure.pipeline.documents import index_source

    (file := home / "Example.txt").write_text(_SOURCE)
    models = Models(home=home)
    item = Item(document=file.stem, question_id="Q1", type="reasoning", question="Describe the company.")
    (clauses,) = LocalJudge(models).check_clauses([Reply(item, _REPLY)], index_source(file.stem, [file], home, models))
    # The judge asks the large model only when in doubt.
    models.large_entailment.probabilities([(_SOURCE, _REPLY)])
    verdicts = [clause.verdict for clause in clauses]
    if verdicts not in (["supported", "contradicted"], ["supported", "unsupported"]):
        return Fact(_NAME, "failed", f"A true and a false clause were judged {listed(verdicts)}.\n  Fix: {_FIX}")
    return Fact(_NAME, "passed", f"A true clause was judged {verdicts[0]}, and a false one {verdicts[1]}.")
